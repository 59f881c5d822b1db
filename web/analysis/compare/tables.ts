/** A comparison as tables. The page, its exports and the command line all read these. */
import { Catalog } from '../../catalog/catalog';
import { nameAmong } from '../../catalog/groups';
import { proofStatusOf } from '../../catalog/model/figures';
import type { Kernel } from '../../catalog/model/kernel';
import { duration, energy, formatRatio, signedCount } from '../../lib/format';
import { type ColumnOf, type Table, tabulate } from '../../lib/table';
import { describeValues } from '../base/describe';
import { verdictOf } from '../leaks/verdict';
import type { Change, Difference } from './difference';
import type { InputChoice } from './inputs';
import { ramOf, typicalCycles } from './metrics';
import { type ComparisonRow, isComplete, isRight, SPREAD_RUNS, type UnrankedKernel } from './survey';

/** Our cycles divided by the published figure. If the time varies, our mean is used. */
function ratioOf(entry: ComparisonRow): number | undefined {
  const { published } = entry;
  return published && isComplete(entry)
    ? typicalCycles(entry, published.counts) / published.cycles
    : undefined;
}

export const leaksOf = ({ leaks, deliberatelyLeaky }: ComparisonRow): string =>
  `${verdictOf(leaks).label}${deliberatelyLeaky ? ', deliberately leaky' : ''}`;

export const SPREAD_COLUMNS: ColumnOf<ComparisonRow>[] = [
  { key: 'mean', title: 'Mean', cell: ({ spread }) => spread?.mean },
  { key: 'min', title: 'Min', cell: ({ spread }) => spread?.min },
  { key: 'max', title: 'Max', cell: ({ spread }) => spread?.max },
];

export const entryColumns = (catalog: Catalog): ColumnOf<ComparisonRow>[] => [
  { key: 'kernel', title: 'Kernel', cell: ({ kernel }) => catalog.labelOf(kernel) },
  { key: 'cycles', title: 'Cycles', cell: ({ cycles }) => cycles },
  ...SPREAD_COLUMNS,
  { key: 'body', title: 'Body', cell: ({ bodyCycles }) => bodyCycles },
  { key: 'published', title: 'Published', cell: ({ published }) => published?.cycles },
  { key: 'ratio', title: 'Ratio', cell: ratioOf, format: formatRatio },
  { key: 'muls', title: 'MULs', cell: ({ muls }) => muls },
  { key: 'loads', title: 'Loads', cell: ({ loads }) => loads },
  { key: 'stores', title: 'Stores', cell: ({ stores }) => stores },
  { key: 'flash', title: 'Flash, B', cell: ({ flashBytes }) => flashBytes },
  { key: 'stack', title: 'Stack, B', cell: ({ stackBytes }) => stackBytes },
  { key: 'ram', title: 'RAM, B', cell: ramOf },
  { key: 'time', title: 'Time', cell: ({ seconds }) => seconds, format: duration },
  { key: 'energy', title: 'Energy', cell: ({ millijoules }) => millijoules, format: energy },
  { key: 'timing', title: 'Timing', cell: ({ timing }) => timing },
  { key: 'reference', title: 'Reference', cell: (entry) => (isRight(entry) ? 'match' : 'mismatch') },
  { key: 'leaks', title: 'Leaks', cell: leaksOf },
  { key: 'proof', title: 'Proof', cell: proofStatusOf },
];

export function describeInputs({ seed, typed }: InputChoice): string {
  const given = describeValues(typed);
  const rest = seed === undefined ? 'each kernel’s example' : `from seed ${seed}`;
  return `Inputs: ${given && `${given}; the rest `}${rest}.`;
}

export const COLUMN_NOTES =
  'Cycles run from the CALL to the end of the RET. Body leaves out the call and the saving of registers. Where the ' +
  `time varies, mean, min and max are of ${SPREAD_RUNS} seeded inputs. Ratio is ours over the published figure, in the count ` +
  'that it uses. RAM is static data and stack. Time and energy are for a MICAz mote: 7.3728 MHz, 8 mA, 3 V. ' +
  'Leaks is what taint tracking found on the kernel’s example; it cannot show safety from power analysis. ' +
  'Proof says whether the kernel is proved right for all inputs. If it reads open or tested, it is only tested.';

/** A kernel that fails has a row at the end with no figures, and the note gives the reason. */
export function entryTable(
  name: string,
  title: string,
  entries: readonly ComparisonRow[],
  setting: InputChoice,
  failures: readonly UnrankedKernel[],
  catalog: Catalog,
): Table {
  const columns = entryColumns(catalog);
  const exceptions = entries.flatMap(({ kernel, notes }) =>
    notes.map((note) => `${catalog.labelOf(kernel)} ${note}.`),
  );
  const note = [
    describeInputs(setting),
    ...failures.map((failure) => unrankedText(failure, catalog)),
    ...exceptions,
    COLUMN_NOTES,
  ].join(' ');
  const table = tabulate({ name, title, note, subject: describeInputs(setting) }, columns, entries);
  const failed = failures.map(({ kernel }) => {
    const cells: Record<string, string> = { kernel: catalog.labelOf(kernel), reference: 'fails' };
    return columns.map(({ key }) => cells[key]);
  });
  return { ...table, rows: [...table.rows, ...failed] };
}

const unrankedText = ({ kernel, reason }: UnrankedKernel, catalog: Catalog): string =>
  `“${catalog.labelOf(kernel)}” is not ranked. ${reason}`;

export function differenceTables(kernels: readonly Kernel[], difference: Difference): Table[] {
  const table = (by: string, changes: Change[]): Table =>
    tabulate<Change>(
      { name: `by-${by}`, title: `Cycles by ${by}`, note: difference.sentence },
      [
        { key: by, title: by[0].toUpperCase() + by.slice(1), cell: ({ name }) => name },
        { key: 'first', title: nameAmong(kernels[0], kernels), cell: ({ cycles }) => cycles[0] },
        { key: 'second', title: nameAmong(kernels[1], kernels), cell: ({ cycles }) => cycles[1] },
        { key: 'difference', title: 'Difference', cell: ({ change }) => change, format: signedCount },
      ],
      changes,
    );
  return [
    table('class', difference.byClass),
    table('opcode', difference.byOpcode),
    table('phase', difference.byPhase),
  ];
}
