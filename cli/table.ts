/** Aligns columns for a terminal. Columns of numbers are right-aligned, as are all columns from `rightFrom` on. */
export function table(header: string[], rows: string[][], rightFrom = Infinity): string {
  const columns = header.map((title, i) => {
    const cells = rows.map((row) => row[i]);
    const width = Math.max(title.length, ...cells.map((cell) => cell.length));
    const isRight = i >= rightFrom || cells.every((cell) => /^\d/.test(cell));
    return (text: string): string => (isRight ? text.padStart(width) : text.padEnd(width));
  });
  return [header, ...rows]
    .map((row) =>
      row
        .map((cell, i) => columns[i](cell))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
