import type { JSX, ReactNode } from 'react';
import { type ExportOptions, ExportMenu } from './ExportMenu';
import '../kit/cards.css';

interface Props {
  title: string;
  /** One sentence on how to read it. */
  reading?: ReactNode;
  /** Left out while there is nothing to save, or only a part of it. */
  saved?: ExportOptions;
  children: ReactNode;
}

/** A picture or a table that can be taken away. */
export function Card({ title, reading, saved, children }: Props): JSX.Element {
  return (
    <section className="card" aria-label={title} data-saved>
      <header>
        <h2>{title}</h2>
        {saved && <ExportMenu {...saved} />}
        {reading && <p className="muted">{reading}</p>}
      </header>
      {children}
    </section>
  );
}
