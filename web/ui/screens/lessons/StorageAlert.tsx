import type { JSX } from 'react';
import { useStorage } from './store/storage';

export function StorageAlert(): JSX.Element | null {
  if (!useStorage((state) => state.isFailing)) return null;
  return (
    <p className="lesson-problem" role="alert">
      The browser is not saving your answers: its storage is full or blocked. Export your hand-in, in the list
      of lessons, before you close this page.
    </p>
  );
}
