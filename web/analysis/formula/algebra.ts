/** The nodes of a formula's graph as text. */
import { toHex } from '../../lib/bigint';
import { count } from '../../lib/format';
import { listed, type Table } from '../../lib/table';
import type { Run } from '../../run/run';
import { costInWords, isProgram, shortName, symbolOf } from '../base/calls';
import type { Formula, FormulaGraph, FormulaNode } from './formula';

/** What a node computes from its sources, as in `X1·t2`. */
export const algebraText = (node: FormulaNode): string => node.write(node.sources.map(({ name }) => name));

const LONGEST_EXPANSION = 44;

/** The same from the formula's inputs, as in `X1·(X2 − X1)²`, if that is short enough to read. */
export function expandedText(node: FormulaNode): string | undefined {
  const parts: string[] = [];
  for (const source of node.sources) {
    const text = expandedText(source);
    if (text === undefined) return undefined;
    const bindsTighter =
      source.kind === 'sqr' ? node.kind !== 'sqr' : source.kind === 'mul' && node.kind !== 'sqr';
    const needsNone = source.kind === 'input' || (bindsTighter && node.kind !== 'other');
    parts.push(needsNone ? text : `(${text})`);
  }
  const text = node.write(parts);
  return text.length <= LONGEST_EXPANSION ? text : undefined;
}

/** As in `4 mul + 2 sqr + 7 add`, where any linear step counts as an addition. */
export function operationCounts({ nodes }: FormulaGraph): string {
  const words = { mul: 'mul', sqr: 'sqr', linear: 'add', other: 'other', unknown: 'unknown' };
  return Object.entries(words)
    .map(([kind, word]) => ({ word, many: nodes.filter((node) => node.kind === kind).length }))
    .flatMap(({ word, many }) => (many > 0 ? [`${many} ${word}`] : []))
    .join(' + ');
}

/** What the formula is, what it computes with, and how long it takes. */
export function formulaTitle(run: Run, formula: Formula, graph: FormulaGraph): string {
  const { call, isWhole, loopLine, start, end } = formula;
  const name = shortName(run, symbolOf(run, call));
  const subject = loopLine
    ? `A pass of ${name}’s loop at line ${loopLine}`
    : isWhole
      ? name
      : `Part of ${name}`;
  const counts = isProgram(run) ? costInWords(run, formula) : operationCounts(graph);
  return `${subject}: ${counts}, in ${count(end - start)} cycles`;
}

/** The toy curve's elements have one byte, and read best in decimal. */
export const hasSmallValues = (run: Run): boolean => isProgram(run) && run.kernel.family.bytes === 1;

export const valueText = (run: Run, value: bigint): string =>
  hasSmallValues(run) ? `${value}` : `0x${toHex(value, run.kernel.family.bytes)}`;

export const formulaTables = (run: Run, { nodes }: FormulaGraph): Table[] => [
  listed('Each value of the formula, in the order of its calls', nodes, {
    Name: ({ name }) => name,
    Algebra: (node) =>
      node.call
        ? `${algebraText(node)}${node.isWrong ? ' (wrong)' : ''}`
        : node.isConstant
          ? 'a constant'
          : 'an input',
    ...(isProgram(run) && { Line: ({ line }: FormulaNode) => line }),
    Function: ({ call }) => call && shortName(run, symbolOf(run, call)),
    Cycles: ({ call }) => call && call.end - call.start,
    [isProgram(run) ? 'Value' : 'Value in RAM']: ({ value }) => valueText(run, value),
  }),
];
