import type { JSX, ReactNode } from 'react';
import { type ExportMenuProps, ExportMenu } from './ExportMenu';
import '../kit/cards.css';

interface Props {
  title: string;
  /** One sentence on how to read it. */
  caption?: ReactNode;
  /** Left out while there is nothing to save, or only a part of it. */
  exportOptions?: ExportMenuProps;
  children: ReactNode;
}

/** A picture or a table that can be taken away. */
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
