/** A lesson's Markdown as tokens, with mathematics between `$` or `$$`. */
import { Marked, type Token, type TokenizerExtension } from 'marked';

export interface MathsToken {
  type: 'maths';
  raw: string;
  tex: string;
  isBlock: boolean;
}

const maths: TokenizerExtension = {
  name: 'maths',
  level: 'inline',
  start: (source) => source.indexOf('$'),
  tokenizer(source): MathsToken | undefined {
    // As in Pandoc, a dollar with a space on its inner side is only a dollar.
    const [raw, block, inline] = /^\$\$([^$]+)\$\$|^\$(?!\s)([^$]*[^$\s])\$/.exec(source) ?? [];
    if (!raw) return undefined;
    // TeX would set a space after each comma of a figure.
    const tex = (block ?? inline).replace(/(?<=\d),(?=\d{3}\b)/g, '{,}');
    return { type: 'maths', raw, tex, isBlock: block !== undefined };
  },
};

const reader = new Marked({ extensions: [maths] });

export const tokensOf = (markdown: string): Token[] => reader.lexer(markdown);
