import { Download } from 'lucide-react';
import type { JSX } from 'react';
import { several } from '../../../../lib/format';
import { IconButton } from '../../../kit/IconButton';
import { formatDateTime } from '../../../kit/text';
import { exportWork } from '../../../save/export-works';
import { useWorks, works } from '../../../state/user-kernels/saved-works';

/** Deleted works and replaced versions. They stay until the user empties the trash. */
export function Trash(): JSX.Element | null {
  const { trash } = useWorks();
  if (trash.length === 0) return null;
  const empty = (): void => {
    if (confirm(`Erase the ${several(trash.length, 'kernel')} in the trash? This cannot be undone.`))
      void works.erase(trash.map(({ id }) => id));
  };
  return (
    <details className="trash">
      <summary>Trash ({trash.length})</summary>
      <ul>
        {trash.map((entry) => {
          const { id, work, filing } = entry;
          return (
            <li key={id}>
              <div>
                {work.name}
                <p className="muted">
                  {filing.versionOf ? 'Replaced' : 'Deleted'} {formatDateTime(filing.trashedAt ?? 0)}
                </p>
              </div>
              <IconButton
                icon={Download}
                label={`Export ${work.name}`}
                onClick={() => void exportWork(entry)}
              />
              <button
                type="button"
                className="button small"
                aria-label={`Restore ${work.name}`}
                onClick={() => works.restore(id)}
              >
                Restore
              </button>
            </li>
          );
        })}
      </ul>
      <button type="button" className="button small" onClick={empty}>
        Empty the trash
      </button>
    </details>
  );
}
