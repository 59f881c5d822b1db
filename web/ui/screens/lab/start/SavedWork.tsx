import { Download, Trash2 } from 'lucide-react';
import { type JSX, useState } from 'react';
import { several } from '../../../../lib/format';
import { WORK_SUFFIX } from '../../../../lab/work';
import { labRoute } from '../../../../routes/route';
import { download } from '../../../save/download';
import { Card } from '../../../save/Card';
import { ignoreSecondClick } from '../../../kit/clicks';
import { IconButton } from '../../../kit/IconButton';
import { useIsPersistent } from '../../../state/persistence';
import { formatDateTime } from '../../../kit/text';
import { RouteLink } from '../../../state/RouteLink';
import { exportWork, exportWorks, needsExport } from '../../../save/export-works';
import { useWorks, works } from '../../../state/user-kernels/saved-works';
import type { WorkEntry } from '../../../state/user-kernels/work-store';
import { Trash } from './Trash';

const KINDS = { program: 'Curve program', assembly: 'Assembly', generator: 'Generated', binary: 'Loaded' };

function Row({ entry, onDelete }: { entry: WorkEntry; onDelete(): void }): JSX.Element {
  const { id, work, filing, isSaved, savedAt } = entry;
  if (filing.trashedAt)
    return (
      <li>
        <div className="muted">
          “{work.name}”<p>Moved to the trash</p>
        </div>
        <button type="button" className="button small" onClick={() => works.restore(id)}>
          Undo
        </button>
      </li>
    );
  return (
    <li>
      <div>
        <RouteLink to={labRoute(id)}>{work.name}</RouteLink>
        <p className="muted">
          {KINDS[work.source.kind]}, {isSaved ? formatDateTime(savedAt) : 'not saved'}
        </p>
      </div>
      <IconButton icon={Download} label={`Export ${work.name}`} onClick={() => void exportWork(entry)} />
      <IconButton icon={Trash2} label={`Delete ${work.name}`} onClick={onDelete} />
    </li>
  );
}

function ExportReminder({ entries }: { entries: WorkEntry[] }): JSX.Element | null {
  const unexported = entries.filter(needsExport).length;
  if (useIsPersistent() || unexported === 0) return null;
  return (
    <p className="reminder">
      Not exported yet: {several(unexported, 'kernel')}. This browser may clear its storage, and Safari does
      so after a week without a visit.{' '}
      <button type="button" className="link" onClick={() => void exportWorks(entries)}>
        Export all
      </button>
    </p>
  );
}

export function SavedWork(): JSX.Element {
  const { entries = [], trash, unreadable } = useWorks();
  // A work that was just deleted keeps its row, so that no other row moves under the pointer.
  const [justDeleted, setJustDeleted] = useState<string[]>([]);
  const rows = [...entries, ...trash.filter(({ id }) => justDeleted.includes(id))].sort(
    (a, b) => b.savedAt - a.savedAt || a.id.localeCompare(b.id),
  );
  const remove = (id: string): void => {
    setJustDeleted([...justDeleted, id]);
    works.moveToTrash(id);
  };
  return (
    <Card
      title="Your work"
      caption={
        rows.length === 0
          ? 'What you make is saved in this browser as you type, and listed here.'
          : 'Saved in this browser. Export what you want to keep elsewhere.'
      }
    >
      <div className="saved" onClickCapture={ignoreSecondClick}>
        <ul>
          {rows.map((entry) => (
            <Row key={entry.id} entry={entry} onDelete={() => remove(entry.id)} />
          ))}
          {unreadable.map(({ id, work, problem }) => (
            <li key={id}>
              <div className="muted">One saved kernel cannot be opened: {problem}.</div>
              <IconButton
                icon={Download}
                label="Export it as it is"
                onClick={() => void download(id + WORK_SUFFIX, undefined, () => JSON.stringify(work))}
              />
            </li>
          ))}
        </ul>
        <ExportReminder entries={entries} />
        <Trash />
      </div>
    </Card>
  );
}
