import { type JSX, memo } from 'react';
import { lazyComponent } from '../kit/lazy';
import type { Saved } from './download';
import { Dropdown } from './Dropdown';

const SaveChoices = lazyComponent(async () => (await import('./SavePanel')).SaveChoices);

/** Saves the nearest element around it that has `data-saved`: as a picture, and each of its tables. */
export const SaveMenu = memo(function SaveMenu(saved: Saved): JSX.Element {
  return (
    <Dropdown label="Save" className="quiet small">
      {(anchor) => <SaveChoices element={anchor.closest('[data-saved]') as HTMLElement} {...saved} />}
    </Dropdown>
  );
});
