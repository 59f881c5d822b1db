import { type DragEvent, type JSX, useRef, useState } from 'react';
import { sentence } from '../../../lib/format';
import type { LabRoute } from '../../../routes/route';
import { classes } from '../../kit/classes';
import { useSize } from '../../kit/hooks/useSize';
import { NOT_SAVED_HERE } from '../../state/user-kernels/background-builds';
import { openUserFiles } from '../../state/user-kernels/open-in-lab';
import { useWorks, works } from '../../state/user-kernels/saved-works';
import { Workspace } from './Workspace';
import { StartPage } from './start/StartPage';
import './lab.css';

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer.types.includes('Files');

export function Lab({ route }: { route: LabRoute }): JSX.Element {
  const { entries, trash, problem } = useWorks();
  const entry = entries?.find(({ id }) => id === route.work);
  const deleted = trash.find(({ id }) => id === route.work);
  const [isDragging, setIsDragging] = useState(false);
  const room = useRef<HTMLElement>(null);
  const { width } = useSize(room);
  // This runs in the capture phase, since the editor would otherwise paste a dropped file into its text.
  const onDrag = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    setIsDragging(event.type === 'dragover');
    if (event.type === 'drop') void openUserFiles([...event.dataTransfer.files]);
  };
  return (
    <main
      ref={room}
      className={classes('lab', isDragging && 'is-dragged-over')}
      onDragOverCapture={onDrag}
      onDragLeaveCapture={onDrag}
      onDropCapture={onDrag}
    >
      {problem && (
        <p className="banner" role="alert">
          Your work is not being saved, as {problem}. Export it before you close this page.
          <button type="button" className="button small" onClick={() => void works.save()}>
            Try again
          </button>
        </p>
      )}
      {entries && route.work && !entry && (
        <p className="banner" role="alert">
          {deleted ? `“${deleted.work.name}” is in the trash.` : sentence(NOT_SAVED_HERE)}
          {deleted && (
            <button type="button" className="button small" onClick={() => works.restore(deleted.id)}>
              Restore
            </button>
          )}
        </p>
      )}
      {entries &&
        width > 0 &&
        (entry ? <Workspace key={entry.id} entry={entry} route={route} width={width} /> : <StartPage />)}
    </main>
  );
}
