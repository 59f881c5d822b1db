/** Groups a run of operands and operators by their precedence, and compiles it. */
import type { Expression, Token } from '../syntax/tree';
import type { Builder } from './builder';
import { asElement } from './convert';
import { applyOperator, applySign } from './operators';
import { isLiteral, leaf, type Value } from './values';

/** The binary operators, from the loosest to the tightest. Signs and powers bind tighter still. */
const LEVELS = [['|'], ['^'], ['&'], ['<<', '>>'], ['+', '-'], ['*', '/', '//', '%']];

class Arithmetic {
  private at = 0;

  constructor(
    private readonly b: Builder,
    private readonly tokens: readonly Token[],
    private readonly evaluate: (expression: Expression) => Value,
  ) {}

  private take(operators: readonly string[]): string | undefined {
    const token = this.tokens[this.at];
    if (typeof token !== 'string' || !operators.includes(token)) return undefined;
    this.at++;
    return token;
  }

  level(level = 0): Value {
    if (level === LEVELS.length) return this.signed();
    let left = this.level(level + 1);
    for (let operator; (operator = this.take(LEVELS[level]));)
      left = applyOperator(this.b, operator, left, this.level(level + 1));
    return left;
  }

  private signed(): Value {
    const sign = this.take(['+', '-', '~']);
    if (sign) return applySign(this.b, sign, this.signed());
    const operand = this.tokens[this.at++] as Expression;
    const base = this.evaluate(operand);
    if (this.take(['**'])) return applyOperator(this.b, '**', base, this.signed());
    if (this.tokens[this.at] !== '^' || !this.isPower(operand, base)) return base;
    this.at++;
    return applyOperator(this.b, '**', leaf(asElement(this.b, base, 'the base')), this.signed());
  }

  /**
   * After an element, `^` is a power. A variable that holds a literal, as Z does after `Z = 1`, is taken for an element
   * too if a literal above 1 follows. Between two literals, `^` is refused: Python and Sage read it differently.
   */
  private isPower(operand: Expression, base: Value): boolean {
    if (base.kind === 'element') return true;
    const next = this.tokens[this.at + 1];
    const isExponent = typeof next !== 'string' && next.type === 'number' && next.value > 1n;
    const isPowerOfTwo = operand.type === 'number' && operand.value === 2n;
    if (isPowerOfTwo || (operand.type === 'number' && isExponent))
      throw this.b.error(
        `"${operand.value}^" may be a power or an exclusive or; write "**" for a power, or put the left operand of an exclusive or in brackets`,
      );
    return isExponent && isLiteral(base);
  }
}

export const compileArithmetic = (
  b: Builder,
  tokens: readonly Token[],
  evaluate: (expression: Expression) => Value,
): Value => new Arithmetic(b, tokens, evaluate).level();
