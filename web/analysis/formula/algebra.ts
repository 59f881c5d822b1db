/** The nodes of a formula's graph as text. */
import { toHex } from '../../lib/bigint';
import { listed, type Table } from '../../lib/table';
import type { Run } from '../../run/run';
import { shortName, symbolOf } from '../base/calls';
import type { FormulaGraph, FormulaNode } from './graph';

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

export const formulaTables = (run: Run, { nodes }: FormulaGraph): Table[] => [
  listed('Each value of the formula, in the order of its calls', nodes, {
    Name: ({ name }) => name,
    Algebra: (node) => (node.call ? `${algebraText(node)}${node.isWrong ? ' (wrong)' : ''}` : 'an input'),
    Function: ({ call }) => call && shortName(run, symbolOf(run, call)),
    Cycles: ({ call }) => call && call.end - call.start,
    'Value in RAM': ({ value }) => `0x${toHex(value, run.kernel.family.bytes)}`,
  }),
];
