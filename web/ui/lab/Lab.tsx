import { type DragEvent, type JSX, useRef, useState } from 'react';
import { sentence } from '../../lab/verdict/wording';
import { classes } from '../shared/classes';
import { useSize } from '../shared/useSize';
import type { LabPlace } from '../../routes/place';
import { Bench } from './Bench';
import './lab.css';
import { NOT_HERE } from './links';
import { openGiven } from './open';
import { Start } from './Start';
import { useWorks, works } from './store/page-works';

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer.types.includes('Files');

export function Lab({ place }: { place: LabPlace }): JSX.Element {
  const { entries, problem } = useWorks();
  const entry = entries?.find(({ id }) => id === place.work);
  const [isDragging, setIsDragging] = useState(false);
  const room = useRef<HTMLElement>(null);
  const { width } = useSize(room);
  // In the capture phase, or the editor would paste a dropped file into the text.
  const onDrag = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    setIsDragging(event.type === 'dragover');
    if (event.type === 'drop') void openGiven([...event.dataTransfer.files]);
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
        <p className="lab-alert" role="alert">
          Your work is not being saved, as {problem}. Export it before you close this page.
          <button type="button" className="button small" onClick={() => void works.save()}>
            Try again
          </button>
        </p>
      )}
      {entries && place.work && !entry && (
        <p className="lab-alert" role="alert">
          {sentence(NOT_HERE)}
        </p>
      )}
      {entries &&
        width > 0 &&
        (entry ? (
          <Bench key={entry.id} id={entry.id} work={entry.work} place={place} width={width} />
        ) : (
          <Start />
        ))}
    </main>
  );
}
