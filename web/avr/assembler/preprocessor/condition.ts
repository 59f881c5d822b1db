/** The condition of `#if`, which is an expression of C on 64 bits. Its macros have been expanded. */
import { BINARY, CHARACTER, characterOf, numberOf, tokensIn } from '../expression';
import { SourceError, quoted } from '../problems';

interface Integer {
  value: bigint;
  isUnsigned: boolean;
}

/** An operand is evaluated only if it is needed, so that `N != 0 && 8/N > 1` never divides by zero. */
interface Operand {
  isUnsigned: boolean;
  value(): bigint;
}

const RANKS = [',', '?', '||', '&&', '|', '^', '&', '== !=', '< <= > >=', '<< >>', '+ -', '* / %'].map(
  (rank) => rank.split(' '),
);

const TOKEN = new RegExp(`'\\\\[0-7]{1,3}'|${CHARACTER.source}|\\w+|<<|>>|[<>=!]=|&&|\\|\\||\\S`, 'g');

const wrap = ({ value, isUnsigned }: Integer): bigint =>
  isUnsigned ? BigInt.asUintN(64, value) : BigInt.asIntN(64, value);

const typed = (isUnsigned: boolean, value: () => bigint): Operand => ({
  isUnsigned,
  value: () => wrap({ value: value(), isUnsigned }),
});

const truth = (holds: () => unknown): Operand => typed(false, () => (holds() ? 1n : 0n));

/** A name that is no macro counts as 0. */
function literal(token: string): Operand {
  if (/^'\\[0-7]/.test(token)) return typed(false, () => BigInt.asIntN(8, BigInt(`0o${token.slice(2, -1)}`)));
  const value = token.startsWith("'") ? characterOf(token) : /^\d/.test(token) ? numberOf(token) : 0n;
  return typed(value < 0n || /^\d.*u/i.test(token), () => value);
}

function shifted(value: bigint, places: bigint): bigint {
  return value << (places > 64n ? 64n : places < -64n ? -64n : places);
}

function binary(operator: string, a: Operand, b: Operand): Operand {
  if (operator === ',') return b;
  if (operator === '&&') return truth(() => a.value() && b.value());
  if (operator === '||') return truth(() => a.value() || b.value());
  if (operator === '<<' || operator === '>>')
    return typed(a.isUnsigned, () => shifted(a.value(), operator === '<<' ? b.value() : -b.value()));
  const isUnsigned = a.isUnsigned || b.isUnsigned;
  const compute = (): bigint =>
    BINARY[operator](wrap({ value: a.value(), isUnsigned }), wrap({ value: b.value(), isUnsigned }));
  return /[<>=]/.test(operator) ? truth(compute) : typed(isUnsigned, compute);
}

function unary(operator: string, a: Operand): Operand {
  if (operator === '!') return truth(() => !a.value());
  return typed(a.isUnsigned, () => (operator === '~' ? ~a.value() : BINARY[operator](0n, a.value())));
}

export function conditionHolds(text: string): boolean {
  const tokens = tokensIn(text, TOKEN);
  let at = 0;

  function before(closer: string): Operand {
    const value = from(0);
    if (tokens[at++] !== closer) throw new SourceError(`"${closer}" is missing in ${quoted(text)}`);
    return value;
  }

  function operand(): Operand {
    const token = tokens.at(at++);
    if (token === undefined)
      throw new SourceError(`a value is missing${text ? ` after ${quoted(text)}` : ''}`);
    if (token === '(') return before(')');
    if (/^[-+~!]$/.test(token)) return unary(token, operand());
    if (!/^(\w|'.)/.test(token)) throw new SourceError(`${quoted(token)} cannot stand in ${quoted(text)}`);
    if (tokens[at] === '(') throw new SourceError(`${token}() is not a macro`);
    return literal(token);
  }

  /** Parses an expression whose operators have at least this precedence. */
  function from(least: number): Operand {
    let left = operand();
    for (;;) {
      const operator = tokens[at];
      const rank = RANKS.findIndex((operators) => operators.includes(operator));
      if (rank < least) return left;
      at++;
      if (operator === '?') {
        const [test, yes, no] = [left, before(':'), from(rank)];
        left = typed(yes.isUnsigned || no.isUnsigned, () => (test.value() ? yes : no).value());
      } else left = binary(operator, left, from(rank + 1));
    }
  }

  const condition = from(0);
  if (at < tokens.length) throw new SourceError(`${quoted(tokens[at])} is not expected in ${quoted(text)}`);
  return condition.value() !== 0n;
}
