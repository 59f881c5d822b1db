/** Escapes text so that LaTeX prints it literally, with no extra package and under any engine. */

const SPECIAL: Record<string, string | undefined> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // After the \\ that ends a row, these two would be read as its options.
  '[': '{[}',
  '*': '{*}',
  '−': '$-$',
  '·': '$\\cdot$',
  '×': '$\\times$',
  '±': '$\\pm$',
  '≤': '$\\leq$',
  '≥': '$\\geq$',
  '→': '$\\rightarrow$',
  '′': "$'$",
  '²': '$^2$',
  '³': '$^3$',
  µ: '$\\mu$',
  β: '$\\beta$',
  λ: '$\\lambda$',
  φ: '$\\varphi$',
  '∞': '$\\infty$',
  '…': '\\dots{}',
  '’': "'",
  '“': '``',
  '”': "''",
  '–': '--',
  ß: '\\ss{}',
  ä: '\\"a',
  ü: '\\"u',
  ó: "\\'o",
};

/** An exponent such as 2^160 becomes a superscript. A character that LaTeX may not know is written as its code point. */
export const escapeLatex = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/\^(\d+)|[^ -~]|[\\^~<>|[*#$%&_{}]/gu, (found, exponent?: string) => {
    if (exponent) return `$^{${exponent}}$`;
    const code = found.codePointAt(0) as number;
    return (
      SPECIAL[found] ??
      (code > 0x20 && code < 0x7f ? `\\${found}` : `(U+${code.toString(16).toUpperCase().padStart(4, '0')})`)
    );
  });
