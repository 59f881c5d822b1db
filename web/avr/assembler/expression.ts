/** Expressions of the GNU assembler, and of the preprocessor's `#if`, which ranks its operators as C does. */
import { SourceError, quoted } from './problems';
import { applyOperator, offsetBy, type ExpressionValue } from './values';

type Operator = (a: bigint, b: bigint) => bigint;

export interface Dialect {
  /** The binary operators, from the weakest to the strongest. */
  ranks: string[][];
  /** The value of a true comparison. */
  truth: bigint;
  shiftsSigned: boolean;
}

const ranked = (text: string): string[][] => text.split(', ').map((rank) => rank.split(' '));

/** Unlike in C, `1 + 2 & 4` is `1 + (2 & 4)`, and a shift binds as a product does. */
const GNU: Dialect = {
  ranks: ranked('||, &&, == != <> < <= > >=, + -, | & ^ !, * / % << >>'),
  truth: -1n,
  shiftsSigned: false,
};

export const C: Dialect = {
  ranks: ranked('||, &&, |, ^, &, == !=, < <= > >=, << >>, + -, * / %'),
  truth: 1n,
  shiftsSigned: true,
};

function divisor(value: bigint): bigint {
  if (value === 0n) throw new SourceError('division by zero');
  return value;
}

function places(value: bigint): bigint {
  if (value < 0n || value > 63n) throw new SourceError(`a shift is by 0 to 63 places, not ${value}`);
  return value;
}

const ARITHMETIC: Record<string, Operator | undefined> = {
  '*': (a, b) => a * b,
  '/': (a, b) => a / divisor(b),
  '%': (a, b) => a % divisor(b),
  '<<': (a, b) => a << places(b),
  '|': (a, b) => a | b,
  '&': (a, b) => a & b,
  '^': (a, b) => a ^ b,
  '!': (a, b) => a | ~b,
  '&&': (a, b) => (a && b ? 1n : 0n),
  '||': (a, b) => (a || b ? 1n : 0n),
};

const COMPARISONS: Record<string, (a: bigint, b: bigint) => boolean> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<>': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

const UNARY = new Map<string, (a: bigint) => bigint>([
  ['-', (a) => -a],
  ['+', (a) => a],
  ['~', (a) => ~a],
  ['!', (a) => (a ? 0n : 1n)],
]);

const byteAt =
  (shift: bigint) =>
  (a: bigint): bigint =>
    (a >> shift) & 0xffn;

/** The `pm` functions and `gs` turn a byte address in flash into a word address. */
const FUNCTIONS = new Map<string, (a: bigint) => bigint>([
  ['lo8', byteAt(0n)],
  ['hi8', byteAt(8n)],
  ['hlo8', byteAt(16n)],
  ['hh8', byteAt(16n)],
  ['hhi8', byteAt(24n)],
  ['pm_lo8', byteAt(1n)],
  ['pm_hi8', byteAt(9n)],
  ['pm_hh8', byteAt(17n)],
  ['pm', (a) => a >> 1n],
  ['gs', (a) => a >> 1n],
]);

export const CHARACTER = /'(?:\\.|[^\\])'?/;
const TOKEN = new RegExp(`${CHARACTER.source}|[\\w.]+|<<|>>|<>|[<>=!]=|&&|\\|\\||\\S`, 'g');
const MAX_TOKENS = 900;

export const ESCAPES: Record<string, string | undefined> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

function characterOf(token: string): bigint {
  const character = token[1] === '\\' ? (ESCAPES[token[2]] ?? token[2]) : token[1];
  if (/^'\\\d|[^\0-~]/.test(token))
    throw new SourceError(`${token} is not supported: write this character as a number`);
  return BigInt(character.charCodeAt(0));
}

function numberOf(token: string): bigint {
  const digits = token.replace(/u?l{0,2}$/i, '');
  if (!/^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i.test(digits)) {
    const hint = /^0\d+$/.test(digits) ? ': a leading 0 means octal' : '; write one as 42, 0x2a or 0b101010';
    throw new SourceError(`${quoted(token)} is not a number${hint}`);
  }
  const value = BigInt(digits.replace(/^0(?=\d)/, '0o'));
  if (value >> 64n) throw new SourceError(`${quoted(token)} has more than 64 bits`);
  return BigInt.asIntN(64, value);
}

/** @param lookUp gives the value of a symbol, of `.`, or of a local label such as `1b` */
export function evaluate(
  text: string,
  lookUp: (name: string) => ExpressionValue,
  dialect = GNU,
): ExpressionValue {
  const tokens = text.match(TOKEN) ?? [];
  if (tokens.length > MAX_TOKENS) throw new SourceError(`an expression may have ${MAX_TOKENS} parts at most`);
  let at = 0;

  function enclosed(): ExpressionValue {
    const value = from(0);
    if (tokens[at++] !== ')') throw new SourceError(`a closing parenthesis is missing in ${quoted(text)}`);
    return value;
  }

  function operand(): ExpressionValue {
    const token = tokens.at(at++);
    if (token === undefined)
      throw new SourceError(`a value is missing${text ? ` after ${quoted(text)}` : ''}`);
    if (token === '(') return enclosed();
    const unary = UNARY.get(token);
    if (unary) return applyOperator(unary, operand());
    if (/^'./.test(token)) return characterOf(token);
    if (/^\d+[bf]$/.test(token)) return lookUp(token);
    if (/^\d/.test(token)) return numberOf(token);
    if (!/^[\w.]/.test(token)) throw new SourceError(`${quoted(token)} cannot stand in ${quoted(text)}`);
    if (tokens[at] !== '(') return lookUp(token);
    const apply = FUNCTIONS.get(token);
    if (!apply)
      throw new SourceError(`${token}() is not defined; there are ${[...FUNCTIONS.keys()].join(', ')}`);
    at++;
    return applyOperator(apply, enclosed());
  }

  function binary(operator: string, a: ExpressionValue, b: ExpressionValue): ExpressionValue {
    if (operator === '+' || operator === '-') return offsetBy(a, operator === '+' ? 1n : -1n, b);
    if (operator === '>>')
      return applyOperator((x, y) => (dialect.shiftsSigned ? x : BigInt.asUintN(64, x)) >> places(y), a, b);
    return applyOperator(
      ARITHMETIC[operator] ?? ((x, y) => (COMPARISONS[operator](x, y) ? dialect.truth : 0n)),
      a,
      b,
    );
  }

  /** Parses an expression whose operators have at least this precedence. */
  function from(least: number): ExpressionValue {
    let value = operand();
    while (at < tokens.length) {
      const operator = tokens[at];
      if (operator === '!' && tokens[at + 1] === '!')
        throw new SourceError('the operator !! is not supported; write ^');
      const rank = dialect.ranks.findIndex((operators) => operators.includes(operator));
      if (rank < least) break;
      at++;
      value = binary(operator, value, from(rank + 1));
    }
    return value;
  }

  const value = from(0);
  if (at < tokens.length) throw new SourceError(`${quoted(tokens[at])} is not expected in ${quoted(text)}`);
  return value;
}
