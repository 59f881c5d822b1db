import type { JSX, ReactNode } from 'react';
import type { Saved } from '../save/download';
import { SaveMenu } from '../save/SaveMenu';
import './cards.css';

interface Props {
  title: string;
  /** One sentence on how to read it. */
  reading?: ReactNode;
  /** Left out while there is nothing to save, or only a part of it. */
  saved?: Saved;
  children: ReactNode;
}

/** A picture or a table that can be taken away. */
export function Card({ title, reading, saved, children }: Props): JSX.Element {
  return (
    <section className="card" aria-label={title} data-saved>
      <header>
        <h2>{title}</h2>
        {saved && <SaveMenu {...saved} />}
        {reading && <p className="muted">{reading}</p>}
      </header>
      {children}
    </section>
  );
}
