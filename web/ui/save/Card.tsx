import type { JSX, ReactNode } from 'react';
import { type ExportMenuProps, ExportMenu } from './ExportMenu';
import '../kit/cards.css';

interface Props {
  title: string;
  /** One sentence on how to read the content. */
  caption?: ReactNode;
  /** What the export menu saves. Leave it out while the content is missing or incomplete. */
  exportOptions?: ExportMenuProps;
  children: ReactNode;
}

/** A titled box around a chart or a table, with an export menu. */
export function Card({ title, caption, exportOptions, children }: Props): JSX.Element {
  return (
    <section className="card" aria-label={title} data-export>
      <header>
        <h2>{title}</h2>
        {exportOptions && <ExportMenu {...exportOptions} />}
        {caption && <p className="muted">{caption}</p>}
      </header>
      {children}
    </section>
  );
}
