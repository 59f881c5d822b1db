import type { MouseEvent } from 'react';

/**
 * For the `onClickCapture` of a list whose rows change on a click. It drops the second click of a double click,
 * which would land on whichever button has moved under the pointer.
 */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
