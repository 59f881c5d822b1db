import { type JSX, memo } from 'react';
import { lazyComponent } from '../kit/lazy';
import type { Exportable } from './download';
import { Dropdown } from './Dropdown';

const SavePanel = lazyComponent(async () => (await import('./SavePanel')).SavePanel);

/** Saves the nearest ancestor that has `data-export` as a picture, or any of its tables as data. */
export const SaveMenu = memo(function SaveMenu(saved: Exportable): JSX.Element {
  return (
    <Dropdown label="Save" className="quiet small">
      {(anchor) => <SavePanel element={anchor.closest('[data-export]') as HTMLElement} {...saved} />}
    </Dropdown>
  );
});
