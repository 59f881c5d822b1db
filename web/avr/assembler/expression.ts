/** Expressions of the GNU assembler. */
import { SourceError, quoted } from './problems';
import { applyOperator, type ExpressionValue } from './values';

type Operator = (a: bigint, b: bigint) => bigint;

/** From the weakest to the strongest. Unlike in C, `1 + 2 & 4` is `1 + (2 & 4)`, and a shift binds as a product does. */
const RANKS = ['||', '&&', '== != <> < <= > >=', '+ -', '| & ^ !', '* / % << >>'].map((rank) =>
  rank.split(' '),
);

function divisor(value: bigint): bigint {
  if (value === 0n) throw new SourceError('division by zero');
  return value;
}

function places(value: bigint): bigint {
  if (value < 0n || value > 63n) throw new SourceError(`a shift is by 0 to 63 places, not ${value}`);
  return value;
}

const truth = (holds: boolean): bigint => (holds ? -1n : 0n);

/** The operators on numbers. A true comparison gives −1. */
export const BINARY: Record<string, Operator> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / divisor(b),
  '%': (a, b) => a % divisor(b),
  '<<': (a, b) => a << places(b),
  '>>': (a, b) => BigInt.asUintN(64, a) >> places(b),
  '|': (a, b) => a | b,
  '&': (a, b) => a & b,
  '^': (a, b) => a ^ b,
  '!': (a, b) => a | ~b,
  '&&': (a, b) => (a && b ? 1n : 0n),
  '||': (a, b) => (a || b ? 1n : 0n),
  '==': (a, b) => truth(a === b),
  '!=': (a, b) => truth(a !== b),
  '<>': (a, b) => truth(a !== b),
  '<': (a, b) => truth(a < b),
  '<=': (a, b) => truth(a <= b),
  '>': (a, b) => truth(a > b),
  '>=': (a, b) => truth(a >= b),
};

/** Each is applied with 0 on its left. */
const UNARY = new Map<string, Operator>([
  ['-', BINARY['-']],
  ['+', BINARY['+']],
  ['~', (_, a) => ~a],
  ['!', (_, a) => (a ? 0n : 1n)],
]);

const MODIFIERS = ['lo8', 'hi8', 'hlo8', 'hh8', 'hhi8', 'pm_lo8', 'pm_hi8', 'pm_hh8', 'pm', 'gs'];

/** The error for `name(…)` inside an expression. */
function misplacedCall(name: string): SourceError {
  if (!MODIFIERS.includes(name))
    return new SourceError(`${name}() is not defined; there are ${MODIFIERS.join(', ')}`);
  const place = name.endsWith('8')
    ? `${/^(pm|hhi)/.test(name) ? '' : '.byte or '}an instruction such as ldi`
    : '.word, of lo8() or of hi8()';
  return new SourceError(`${name}() can only be the whole operand of ${place}`);
}

export const CHARACTER = /'(?:\\.|[^\\])'?/;
const TOKEN = new RegExp(`${CHARACTER.source}|[\\w.]+|<<|>>|<>|[<>=!]=|&&|\\|\\||\\S`, 'g');
const MAX_TOKENS = 900;

export function tokensIn(text: string, pattern = TOKEN): string[] {
  const tokens = text.match(pattern) ?? [];
  if (tokens.length > MAX_TOKENS) throw new SourceError(`an expression may have ${MAX_TOKENS} parts at most`);
  return tokens;
}

export const ESCAPES: Record<string, string | undefined> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

export function characterOf(token: string): bigint {
  const character = token[1] === '\\' ? (ESCAPES[token[2]] ?? token[2]) : token[1];
  if (/^'\\\d|[^\0-~]/.test(token))
    throw new SourceError(`${token} is not supported: write this character as a number`);
  return BigInt(character.charCodeAt(0));
}

/** The value is signed, and has 64 bits. */
export function numberOf(token: string): bigint {
  const digits = token.replace(/(u?l{0,2}|l{1,2}u)$/i, '');
  if (!/^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i.test(digits)) {
    const hint = /^0\d+$/.test(digits) ? ': a leading 0 means octal' : '; write one as 42, 0x2a or 0b101010';
    throw new SourceError(`${quoted(token)} is not a number${hint}`);
  }
  const value = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  if (value >> 64n) throw new SourceError(`${quoted(token)} has more than 64 bits`);
  return BigInt.asIntN(64, value);
}

/** @param lookUp gives the value of a symbol, of `.`, or of a local label such as `1b` */
export function evaluate(text: string, lookUp: (name: string) => ExpressionValue): ExpressionValue {
  const tokens = tokensIn(text);
  let at = 0;

  function enclosed(closer: string): ExpressionValue {
    const value = from(0);
    if (tokens[at++] !== closer) throw new SourceError(`a closing parenthesis is missing in ${quoted(text)}`);
    return value;
  }

  function operand(): ExpressionValue {
    const token = tokens.at(at++);
    if (token === undefined)
      throw new SourceError(`a value is missing${text ? ` after ${quoted(text)}` : ''}`);
    if (token === '(' || token === '[') return enclosed(token === '(' ? ')' : ']');
    const unary = UNARY.get(token);
    if (unary) return applyOperator(token, unary, 0n, operand());
    if (/^'./.test(token)) return characterOf(token);
    if (/^\d+[bf]$/.test(token)) return lookUp(token);
    if (/^\d/.test(token)) return numberOf(token);
    if (!/^[\w.]/.test(token)) throw new SourceError(`${quoted(token)} cannot stand in ${quoted(text)}`);
    if (tokens[at] === '(') throw misplacedCall(token);
    return lookUp(token);
  }

  /** Parses an expression whose operators have at least this precedence. */
  function from(least: number): ExpressionValue {
    let value = operand();
    while (at < tokens.length) {
      const operator = tokens[at];
      if (operator === '!' && tokens[at + 1] === '!')
        throw new SourceError('the operator !! is not supported; write ^');
      const rank = RANKS.findIndex((operators) => operators.includes(operator));
      if (rank < least) break;
      at++;
      value = applyOperator(operator, BINARY[operator], value, from(rank + 1));
    }
    return value;
  }

  const value = from(0);
  if (at < tokens.length) throw new SourceError(`${quoted(tokens[at])} is not expected in ${quoted(text)}`);
  return value;
}
