/** The variables at the cursor as the debugger lists them: one row for each number. */
import { toHex } from '../../lib/bigint';
import { lastAtOrBefore } from '../../lib/collections';
import type { Run } from '../../run/run';
import { callingPcOf, ownLineOf } from './lines';
import { eventsAt, traceOf } from './trace';
import { curveOf, infoOf, type NumberValue, type ProgramValue, sizeOf } from './values';
import { type Frame, type Variable, variablesAt } from './variables';

export interface NumberRow extends NumberValue {
  /** The variable's name, with the indices that lead to this number, as in `T[3][0]`. */
  name: string;
  /** The innermost frame's last statement to have assigned anything gave it this value. */
  isChanged: boolean;
}

export interface FrameRows {
  name: string;
  /** The line that the function is at. It is undefined before its first instruction and after its last. */
  line?: number;
  variables: (Pick<Variable, 'name' | 'line' | 'cycle'> & { rows: NumberRow[] })[];
}

const numbersOf = (name: string, value: ProgramValue): (NumberValue & { name: string })[] =>
  'items' in value
    ? value.items.flatMap((item, i) => numbersOf(`${name}[${i}]`, item))
    : [{ ...value, name }];

/** The cycle at which the frame's last statement to have assigned anything started. */
function lastAssignmentStart(run: Run, { call, function: { start, end }, variables }: Frame): number {
  const { cycles } = traceOf(run);
  const latest = Math.max(...variables.map(({ cycle }) => cycle));
  let since = call.start;
  for (const { pc } of infoOf(run).statements) {
    const events = start <= pc && pc < end ? eventsAt(run, pc) : [];
    since = Math.max(since, cycles[events[lastAtOrBefore(events, latest - 1, (one) => cycles[one])]] ?? 0);
  }
  return since;
}

/** @param since what was assigned after this cycle counts as changed */
function variableRowsOf(run: Run, frame: Frame, since: number): FrameRows['variables'] {
  return frame.variables.map(({ name, line, cycle, value }) => {
    const isAssigned = cycle > since;
    // A statement most often stores one entry of a list, so only those that differ count as changed.
    const earlier =
      isAssigned && value.kind === 'list'
        ? variablesAt(run, since)
            .find(({ call }) => call === frame.call)
            ?.variables.find((one) => one.name === name)
        : undefined;
    const before = earlier ? numbersOf(name, earlier.value) : [];
    const rows = numbersOf(name, value).map((row, i) => ({
      ...row,
      isChanged: isAssigned && row.value !== before[i]?.value,
    }));
    return { name, line, cycle, rows };
  });
}

/** The frames at the cursor, innermost first. @param pc that of the instruction at the cursor */
export function frameRowsAt(run: Run, cursor: number, pc: number): FrameRows[] {
  // On a CALL, the function has not started yet.
  const frames = variablesAt(run, cursor).filter(({ call }) => call.parent < 0 || call.start < cursor);
  const innermostPc = callingPcOf(run, pc, cursor) ?? pc;
  return frames
    .map((frame, i) => ({
      name: frame.function.name,
      line: ownLineOf(run, frames.at(i + 1)?.call.site ?? innermostPc),
      variables: variableRowsOf(
        run,
        frame,
        i === frames.length - 1 ? lastAssignmentStart(run, frame) : Infinity,
      ),
    }))
    .reverse();
}

/** Numbers below this are written in decimal. */
const SMALL = 65_536n;

/** A small number in decimal, an element just below a large p as in `p − 3`, and any other number in hex. */
export function numberText(run: Run, { kind, value }: NumberValue): string {
  if (kind === 'integer' || value < SMALL) return `${value}`.replace('-', '−');
  const belowP = curveOf(run).p - value;
  return kind === 'element' && belowP < SMALL ? `p − ${belowP}` : `0x${value.toString(16)}`;
}

/** How a number is kept in RAM, and its bytes there as one hex number. */
export function storedFormOf(run: Run, { kind, stored }: NumberValue): { how: string; hex?: string } {
  if (stored === undefined) return { how: 'A constant, known without running.' };
  const { shift } = infoOf(run);
  const isUnreduced = kind === 'element' && stored >= curveOf(run).p;
  const how = {
    element: `A field element v, stored as v${shift ? `·2^${shift} mod p` : ''}${isUnreduced ? ', with p added' : ''}:`,
    integer: 'A small integer, stored in two’s complement:',
    scalar: 'A scalar, stored as it is:',
  }[kind];
  return { how, hex: `0x${toHex(stored, sizeOf(run, kind))}` };
}
