import { Download, Trash2 } from 'lucide-react';
import { type JSX, useState } from 'react';
import { OWN_KERNELS } from '../../catalog/catalog';
import { WORK_SUFFIX } from '../../lab/work';
import { download } from '../save/download';
import { Card } from '../shared/Card';
import { IconButton } from '../shared/IconButton';
import { forgetPlacesOf } from '../shell/navigation';
import { labPlace } from '../../routes/place';
import { PlaceLink } from '../shell/PlaceLink';
import { useWorks, works } from './store/page-works';
import type { Entry } from './store/works';
import { exportWork } from './WorkHeader';

const KINDS = { assembly: 'Assembly', generator: 'Generated', binary: 'Loaded' };

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function SavedWork(): JSX.Element {
  const { entries = [], unreadable } = useWorks();
  const [removed, setRemoved] = useState<Entry[]>([]);
  const remove = (entry: Entry): void => {
    setRemoved([...removed, entry]);
    forgetPlacesOf(entry.id);
    OWN_KERNELS.delete(entry.id);
    void works.remove(entry.id);
  };
  const restore = (entry: Entry): void => {
    setRemoved(removed.filter((other) => other !== entry));
    works.add(entry.work);
  };
  return (
    <Card
      title="Your work"
      reading={
        entries.length === 0
          ? 'What you make is saved in this browser as you type, and listed here.'
          : 'Saved in this browser. Export what you want to keep elsewhere.'
      }
    >
      <ul className="saved">
        {entries.map((entry) => (
          <li key={entry.id}>
            <div>
              <PlaceLink to={labPlace(entry.id)}>{entry.work.name}</PlaceLink>
              <p className="muted">
                {KINDS[entry.work.source.kind]}, {entry.isSaved ? when.format(entry.savedAt) : 'not saved'}
              </p>
            </div>
            <IconButton
              icon={Download}
              label={`Export ${entry.work.name}`}
              onClick={() => exportWork(entry.work)}
            />
            <IconButton icon={Trash2} label={`Delete ${entry.work.name}`} onClick={() => remove(entry)} />
          </li>
        ))}
        {removed.map((entry) => (
          <li key={`removed ${entry.id}`}>
            <div className="muted">Deleted “{entry.work.name}”.</div>
            <button type="button" className="button small" onClick={() => restore(entry)}>
              Undo
            </button>
          </li>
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
    </Card>
  );
}
