/** The three ideas of the Reduction picture, as tables. */
import { signedHex, toHex } from '../../lib/bigint';
import { listed, type Table } from '../../lib/table';
import { nameOf } from '../dataflow/origin';
import type { Clearing } from './clearing';
import type { Correction } from './correction';
import type { Folding } from './folding';
import { formatPower, formatPowers } from './prime';

export const foldingTables = ({ journeys, wordBits, isTraced }: Folding): Table[] => [
  listed('Each word, and where it lands', journeys, {
    Word: nameOf,
    Value: ({ value }) => `0x${toHex(value, wordBits / 8)}`,
    'Place value': ({ bit }) => formatPower(bit),
    'Lands at': ({ landings }) => (isTraced ? formatPowers(landings) : undefined),
    'Congruent modulo p': ({ isCongruent }) => (isTraced ? (isCongruent ? 'yes' : 'no') : undefined),
  }),
];

export const clearingTables = ({ steps, wordBits }: Clearing): Table[] => [
  listed('Each word of Q, and the word that it clears', steps, {
    'Word of Q': ({ index }) => `q${index}`,
    Cycle: ({ cycle }) => cycle,
    'Word of the sum': ({ before, index }) =>
      `0x${toHex(BigInt.asUintN(wordBits, before >> BigInt(wordBits * index)), wordBits / 8)}`,
    Value: ({ q }) => `0x${toHex(q, wordBits / 8)}`,
    'Lands at': ({ copies }) =>
      copies.map((copy) => `${formatPowers([copy])}${copy.isTimesU ? '·u' : ''}`).join(', '),
    'Leaves 0': ({ clears }) => (clears ? 'yes' : 'no'),
  }),
];

export function correctionTables({ a, b, sign, value, multiple, result }: Correction): Table[] {
  const rows: [string, string][] = [
    ['a', signedHex(a)],
    ['b', signedHex(b)],
    [sign > 0 ? 'a + b' : 'a − b', signedHex(value)],
    [
      'Multiple of p added',
      multiple === undefined ? 'none gives this result' : `${multiple}`.replace('-', '−'),
    ],
    ['r', signedHex(result)],
  ];
  return [
    listed('The sum and its correction', rows, { Number: ([name]) => name, Value: ([, text]) => text }),
  ];
}
