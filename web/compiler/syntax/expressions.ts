/** Turns the parser's nodes into expressions, and names those that are outside the language. */
import type { SyntaxNode } from '@lezer/common';
import { quoted } from '../../avr/assembler/problems';
import { LIMITS, ProgramError } from '../error';
import { isOutside, outsideMessage, outsideText } from './outside';
import { childNodes, type Source } from './source';
import type { Expression, Position, Range, Token } from './tree';

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
const INTEGER = /^(0x[\da-f]+|0o[0-7]+|0b[01]+|0+|[1-9]\d*)$/i;

const isPunctuation = ({ name }: SyntaxNode): boolean => /^[()[\],]$/.test(name);

function numberOf(source: Source, node: SyntaxNode): bigint {
  const text = source.textOf(node).replaceAll('_', '');
  if (text.length > LIMITS.constantBits) throw source.error(node, `${quoted(text)} is too large`);
  if (INTEGER.test(text)) return BigInt(text);
  const advice = /^\d+$/.test(text)
    ? 'leave out its leading 0'
    : 'write a fraction as a division, such as 1/2';
  throw source.error(node, `${quoted(text)} is not a whole number as Python writes it; ${advice}`);
}

/** The operands and operators of an expression, in the order written. The parser's grouping is dropped. */
function tokensOf(source: Source, node: SyntaxNode): Token[] {
  if (!/^(Binary|Unary)Expression$/.test(node.name)) return [expressionOf(source, node)];
  return childNodes(node).flatMap((child) => {
    if (!/Op$|^(and|or|not|in|is)$/.test(child.name)) return tokensOf(source, child);
    const operator = source.textOf(child);
    if (/^(@|<>|in|is)$/.test(operator)) throw source.error(child, outsideMessage(operator));
    return [operator];
  });
}

/** Groups the operators that bind more loosely than arithmetic. */
function grouped(tokens: Token[], at: Position): Expression {
  const around = (i: number): Expression[] =>
    [tokens.slice(0, i), tokens.slice(i + 1)].map((part) => grouped(part, at));
  for (const type of ['or', 'and'] as const) {
    const i = tokens.lastIndexOf(type);
    if (i < 0) continue;
    const [left, right] = around(i);
    return { ...at, type, left, right };
  }
  if (tokens[0] === 'not') return { ...at, type: 'not', operand: grouped(tokens.slice(1), at) };
  if (tokens.includes('not')) throw new ProgramError(at.line, 'put this "not" and its operand in brackets');
  const comparisons = tokens.flatMap((token, i) => (COMPARISONS.some((one) => one === token) ? [i] : []));
  if (comparisons.length > 1)
    throw new ProgramError(at.line, outsideText('a chain of comparisons', 'join two with "and" or "&"'));
  if (comparisons.length === 1) {
    const [left, right] = around(comparisons[0]);
    return { ...at, type: 'comparison', operator: tokens[comparisons[0]] as string, left, right };
  }
  const [first, operator, ...rest] = tokens;
  if (typeof first === 'string') return { ...at, type: 'arithmetic', tokens };
  if (tokens.length === 1) return first;
  const isOneFactor = rest.every((token) => typeof token !== 'string' || token === '**');
  if (first.type === 'list' && !first.repeat && operator === '*' && isOneFactor)
    return { ...first, repeat: grouped(rest, at) };
  return { ...at, type: 'arithmetic', tokens };
}

const itemsOf = (source: Source, nodes: SyntaxNode[]): Expression[] =>
  nodes.filter((node) => !isPunctuation(node)).map((node) => expressionOf(source, node));

/** One expression, or several with commas between them, which form a tuple. */
export function sequenceOf(source: Source, nodes: SyntaxNode[]): Expression {
  const items = itemsOf(source, nodes);
  const isTuple = nodes.some(({ name }) => name === ',');
  return isTuple ? { ...source.positionOf(nodes[0]), type: 'tuple', items } : items[0];
}

/** The variable and the range of `for NAME in range(…)`, given the nodes from `for` up to the end of the range. */
export function iterationOf(source: Source, nodes: SyntaxNode[]): { variable: string; range: Range } {
  const [keyword, variable, , over] = nodes;
  const refusal = source.error(
    keyword,
    'a loop must have the form "for i in range(…)" or "for i in reversed(range(…))"',
  );
  if (nodes.length !== 4 || variable.name !== 'VariableName') throw refusal;
  const outer = expressionOf(source, over);
  const isReversed = outer.type === 'call' && outer.name === 'reversed' && outer.args.length === 1;
  const call = isReversed ? outer.args[0] : outer;
  if (call.type !== 'call' || call.name !== 'range') throw refusal;
  if (call.args.length < 1 || call.args.length > 3)
    throw source.error(over, 'range takes a stop, a start and a stop, or a start, a stop and a step');
  return { variable: source.textOf(variable), range: { args: call.args, isReversed } };
}

function callOf(source: Source, [callee, list]: SyntaxNode[]): Expression {
  const name = source.textOf(callee).replace(/\s/g, '');
  if (callee.name !== 'VariableName' && !/^curve\.\w+$/.test(name)) {
    const instead = name.endsWith('.append') ? 'a list has a fixed length, as in "T = [0] * 8"' : undefined;
    throw source.error(
      callee,
      callee.name === 'MemberExpression'
        ? outsideText(`the method ${quoted(name)}`, instead)
        : `${quoted(name)} is not a function; write "*" for a product`,
    );
  }
  const args = childNodes(list);
  if (args.some((node) => node.name === 'AssignOp'))
    throw source.error(list, outsideText('an argument with a name', 'give the arguments in order'));
  if (args.some((node) => node.name === 'for'))
    throw source.error(list, outsideMessage('ComprehensionExpression'));
  return { ...source.positionOf(callee), type: 'call', name, args: itemsOf(source, args) };
}

function memberOf(source: Source, [object, ...rest]: SyntaxNode[]): Expression {
  const at = source.positionOf(object);
  const last = rest[rest.length - 1];
  if (last.name !== 'PropertyName') {
    const inside = rest[0].name === 'Subscript' ? childNodes(rest[0]) : rest;
    if (inside.some(({ name }) => name === ':')) throw source.error(object, outsideMessage('Slice'));
    return { ...at, type: 'index', of: expressionOf(source, object), index: sequenceOf(source, inside) };
  }
  if (source.textOf(object) === 'curve') return { ...at, type: 'property', name: source.textOf(last) };
  const instead = 'take a point apart as in "X, Y, Z = P"';
  throw source.error(object, outsideText(`the attribute ${quoted(`.${source.textOf(last)}`)}`, instead));
}

export function expressionOf(source: Source, node: SyntaxNode): Expression {
  const at = source.positionOf(node);
  const children = childNodes(node);
  switch (node.name) {
    case 'Number':
      return { ...at, type: 'number', value: numberOf(source, node) };
    case 'Boolean':
      return { ...at, type: 'number', value: BigInt(source.textOf(node) === 'True') };
    case 'VariableName':
      return { ...at, type: 'name', name: source.textOf(node) };
    case 'ParenthesizedExpression':
      return itemsOf(source, children)[0];
    case 'TupleExpression':
      return { ...at, type: 'tuple', items: itemsOf(source, children) };
    case 'ArrayExpression':
      return { ...at, type: 'list', items: itemsOf(source, children) };
    case 'ArrayComprehensionExpression': {
      const item = expressionOf(source, children[1]);
      return { ...at, type: 'comprehension', item, ...iterationOf(source, children.slice(2, -1)) };
    }
    case 'CallExpression':
      return callOf(source, children);
    case 'MemberExpression':
      return memberOf(source, children);
    case 'BinaryExpression':
    case 'UnaryExpression':
      return grouped(tokensOf(source, node), at);
    default: {
      const text = source.textOf(node);
      throw source.error(node, outsideMessage(isOutside(node.name) ? node.name : text, quoted(text)));
    }
  }
}
