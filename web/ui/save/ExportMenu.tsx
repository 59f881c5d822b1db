import { Table2 } from 'lucide-react';
import { type JSX, Suspense, useState } from 'react';
import type { Table } from '../../lib/table';
import { lazyComponent } from '../kit/lazy';
import type { Saved } from './download';
import { SaveMenu } from './SaveMenu';

const TableDialog = lazyComponent(async () => (await import('./TableDialog')).TableDialog);

export interface ExportOptions extends Saved {
  /** What a picture draws, where that is not its `tables`. */
  asTables?(): Table[];
}

/** The buttons at the corner of a picture: Table, which gives it as text, and Save. */
export function ExportMenu({ asTables, ...saved }: ExportOptions): JSX.Element {
  const [shown, setShown] = useState<Table[]>();
  const hasTables = asTables || (saved.tables && saved.isPicture !== false);
  return (
    <div className="takeaways screen-only">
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
