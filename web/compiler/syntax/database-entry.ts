/**
 * The Explicit-Formulas Database keeps each formula as an entry with lines such as "assume Z2 = 1" and
 * "compute U2 = X2 Z1Z1", where a product has no sign.
 */

const FACTORS = /([\w)]) +(?=[\w(])|([\w)])(?=\()|(\))(?=[A-Za-z])/g;

function statementIn(line: string): string {
  const [, keyword, rest] = /^(source|unified|appliesto|parameter|assume|compute)\b *(.*)$/.exec(line) ?? [];
  if (!keyword) return line;
  // The constants that other assumptions define are built in.
  const isStatement = keyword === 'compute' || (keyword === 'assume' && /^[XYZ]\d *=/i.test(rest));
  return isStatement ? rest.replace(FACTORS, '$1$2$3*') : '';
}

/** The lines of an entry as Python, line for line. Any other text stays as it is. */
export const withoutDatabaseSyntax = (lines: string[]): string[] =>
  lines.some((line) => /^\s*compute +\w+ *=/.test(line)) && !lines.some((line) => /^\s*def /.test(line))
    ? lines.map((line) => statementIn(line.trim()))
    : lines;
