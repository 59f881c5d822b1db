/** What stands in a lesson's `{{ holes }}`: arithmetic on facts about runs. It is interpreted here, and can reach nothing else. */
import jsep from 'jsep';
import { FormatError, messageOf } from '../lib/errors';
import { count, duration, energy, hex, percent, shortCount } from '../lib/format';

export type Value = number | string | boolean;

/** What can be asked about one run, by name. */
export type Facts = Record<string, (...args: Value[]) => Value>;

/** Runs the run of this name. */
export type Bindings = (name: string) => Promise<Facts>;

const unbroken = (text: string): string => text.replace(' ', '\u00a0');

const FUNCTIONS: Record<string, (...args: number[]) => Value> = {
  round: Math.round,
  floor: Math.floor,
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
  hex: (value, digits = 2) => `0x${hex(value, digits)}`,
  binary: (value) => value.toString(2),
  percent,
  millions: (value) => unbroken(shortCount(value)),
  duration: (seconds) => unbroken(duration(seconds)),
  energy: (millijoules) => unbroken(energy(millijoules)),
};

const OPERATORS: Record<string, (a: number, b: number) => Value> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** One of a table's own entries, and never something that all objects have. */
export function entryOf<T>(what: string, name: Value, table: Record<string, T>): T {
  if (Object.hasOwn(table, `${name}`)) return table[`${name}`];
  throw new FormatError(
    `there is no ${what} called "${name}"; choose from: ${Object.keys(table).join(', ')}`,
  );
}

export function asNumber(value: Value | undefined): number {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw new FormatError(`${value ?? 'nothing'} stands where a number should`);
}

function asTruth(value: Value): boolean {
  if (typeof value === 'boolean') return value;
  throw new FormatError(`${value} stands where a comparison should`);
}

function combined(operator: string, a: Value, b: Value): Value {
  if (operator === '==' || operator === '!=') return (a === b) === (operator === '==');
  if (operator === '&&') return asTruth(a) && asTruth(b);
  if (operator === '||') return asTruth(a) || asTruth(b);
  return entryOf('operator', operator, OPERATORS)(asNumber(a), asNumber(b));
}

const isName = (node: jsep.Expression): node is jsep.Identifier => node.type === 'Identifier';

async function valueOf(expression: jsep.Expression, scope: Bindings, args?: Value[]): Promise<Value> {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'MemberExpression' && !node.computed && isName(node.object) && isName(node.property))
    return entryOf('fact', node.property.name, await scope(node.object.name))(...(args ?? []));
  if (node.type === 'Identifier' && args)
    return entryOf('function', node.name, FUNCTIONS)(...args.map(asNumber));
  if (node.type === 'Identifier')
    throw new FormatError(`"${node.name}" needs a fact, as in ${node.name}.cycles`);
  if (args) throw new FormatError('only a fact or a function takes arguments');
  if (node.type === 'Literal' && ['number', 'string', 'boolean'].includes(typeof node.value))
    return node.value as Value;
  if (node.type === 'UnaryExpression' && node.operator === '-')
    return -asNumber(await valueOf(node.argument, scope));
  if (node.type === 'BinaryExpression')
    return combined(node.operator, await valueOf(node.left, scope), await valueOf(node.right, scope));
  if (node.type === 'CallExpression')
    return valueOf(node.callee, scope, await Promise.all(node.arguments.map((one) => valueOf(one, scope))));
  throw new FormatError('an expression takes only numbers, facts, functions, arithmetic and comparisons');
}

async function evaluated<T>(source: string, scope: Bindings, convert: (value: Value) => T): Promise<T> {
  try {
    return convert(await valueOf(jsep(source), scope));
  } catch (error) {
    throw new FormatError(`in "${source.trim()}", ${messageOf(error)}`, { cause: error });
  }
}

export const numberOf = (source: string, scope: Bindings): Promise<number> =>
  evaluated(source, scope, asNumber);

export const holds = (source: string, scope: Bindings): Promise<boolean> => evaluated(source, scope, asTruth);

/** Whole, or else to three digits. */
export const written = (value: number): string =>
  Number.isInteger(value) || Math.abs(value) >= 100 ? count(value) : value.toPrecision(3).replace('-', '−');

export const HOLE = /\{\{([^{}]+)\}\}/g;

/** @param write how numbers are written; a link needs them bare */
export async function filled(text: string, scope: Bindings, write = written): Promise<string> {
  const parts = text.split(HOLE);
  let isInLink = false;
  const textOf = (value: Value): string =>
    typeof value === 'number' ? (isInLink ? String : write)(asNumber(value)) : `${value}`;
  for (let i = 1; i < parts.length; i += 2) {
    // The target of a link in Markdown runs from "](" to ")".
    const mark = parts[i - 1].match(/\]\(|[)\s]/g)?.at(-1);
    if (mark) isInLink = mark === '](';
    parts[i] = await evaluated(parts[i], scope, textOf);
  }
  return parts.join('');
}
