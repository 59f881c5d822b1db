import type { Span } from '../../run/replay';

export type CursorPosition = 'is-pending' | 'is-current' | 'is-done';

/** As a class name: where something stands at the cursor. */
export const progressOf = ({ start, end }: Span, cursor: number): CursorPosition =>
  cursor < start ? 'is-pending' : cursor < end ? 'is-current' : 'is-done';
