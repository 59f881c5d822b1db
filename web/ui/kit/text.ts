/** About the width of a character of small SVG text, in pixels. */
const CHARACTER_WIDTH = 6;

/**
 * Shortens a label to fit a width. It falls back to a row's or column's number, then to the label's start, then to
 * nothing.
 */
export function fitLabel(label: string, width: number): string {
  const room = Math.floor((width - 3) / CHARACTER_WIDTH);
  if (label.length <= room) return label;
  const number = /^(?:row|column)(\d+)$/.exec(label)?.[1];
  if (number) return number.length <= room ? number : '';
  return room >= 4 ? `${label.slice(0, room - 1)}…` : '';
}

/** Shortens a long string of digits to its first and last `keep` digits. */
export const abbreviate = (digits: string, keep = 8): string =>
  digits.length <= 2 * keep + 1 ? digits : `${digits.slice(0, keep)}…${digits.slice(-keep)}`;

export const formatDateTime = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
