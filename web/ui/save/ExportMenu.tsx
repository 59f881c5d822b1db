import { Table2 } from 'lucide-react';
import { type JSX, Suspense, useState } from 'react';
import type { Table } from '../../lib/table';
import { lazyComponent } from '../kit/lazy';
import type { Exportable } from './download';
import { SaveMenu } from './SaveMenu';

const TableDialog = lazyComponent(async () => (await import('./TableDialog')).TableDialog);

export interface ExportMenuProps extends Exportable {
  /** Builds the tables that the Table button shows. The default is `tables`. */
  asTables?(): Table[];
}

/** The two buttons at the corner of a picture. Table shows its data as text, and Save downloads it. */
export function ExportMenu({ asTables, ...saved }: ExportMenuProps): JSX.Element {
  const [shown, setShown] = useState<Table[]>();
  const hasTables = asTables || (saved.tables && saved.isPicture !== false);
  return (
    <div className="export-menu no-export">
      {hasTables && (
        <button
          type="button"
          className="button quiet small"
          onClick={() => setShown(asTables?.() ?? saved.tables)}
        >
          <Table2 size={14} /> Table
        </button>
      )}
      <SaveMenu {...saved} />
      <Suspense>{shown && <TableDialog tables={shown} onClose={() => setShown(undefined)} />}</Suspense>
    </div>
  );
}
