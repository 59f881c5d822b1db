import type { Span } from '../../run/replay';

export type CursorPosition = 'is-pending' | 'is-current' | 'is-done';

/** The class name that says whether a span is before, at or after the cursor. */
export const progressOf = ({ start, end }: Span, cursor: number): CursorPosition =>
  cursor < start ? 'is-pending' : cursor < end ? 'is-current' : 'is-done';
