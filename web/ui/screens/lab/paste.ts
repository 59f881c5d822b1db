/** A web page raises its exponents, and the clipboard's plain text loses that: Z1² becomes Z12. */

const [RAISED, LOWERED] = ['\u{f0000}', '\u{f0001}'];

/**
 * The clipboard's text with a `^` before each exponent that its HTML raises, or undefined if there is none. The plain
 * text is kept for its line breaks and indents. A parsed document runs no script, and loads nothing.
 */
export function textWithPowers(clipboard: DataTransfer | null): string | undefined {
  const { body } = new DOMParser().parseFromString(clipboard?.getData('text/html') ?? '', 'text/html');
  const exponents = body.querySelectorAll('sup');
  if (!clipboard || exponents.length === 0) return undefined;
  for (const exponent of exponents) exponent.textContent = RAISED + exponent.textContent.trim() + LOWERED;
  const characters =
    body.textContent.match(new RegExp(`${RAISED}?[^\\s${RAISED}${LOWERED}]${LOWERED}?`, 'gu')) ?? [];
  const plain = clipboard.getData('text/plain');
  // Some browsers write the `^` themselves.
  if (characters.length !== plain.match(/\S/gu)?.length) return undefined;
  let next = 0;
  return plain
    .replace(/\S/gu, () => characters[next++])
    .replace(new RegExp(`${RAISED}(.*?)${LOWERED}`, 'gu'), (_, exponent: string) =>
      /^\w+$/.test(exponent) ? `^${exponent}` : `^(${exponent})`,
    )
    .replace(new RegExp(`[${RAISED}${LOWERED}]`, 'gu'), '');
}
