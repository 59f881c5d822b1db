/**
 * Register coalescing: renames registers so that more pair moves become one MOVW and more single moves vanish.
 *
 * Two registers can be swapped over any stretch of code at whose ends neither holds a live value. Simulated annealing
 * searches among such swaps. It is seeded, so the same input always gives the same code.
 */
import { formNamed } from '../../../web/avr/isa/instructions';
import { type AsmLine, isMove, type LiveRange, liveRangesOf, movesNeeded } from './code';

const START_TEMPERATURE = 0.5;

/** A live range with its start and end times. Line n reads at time 2n and writes at time 2n + 1. */
interface Interval {
  /** Its index among all intervals, counted from 1. */
  number: number;
  liveRange: LiveRange;
  start: number;
  end: number;
  moves: AsmLine[];
  /** The commutative additions that read or write it. Their sum may use the register of either operand. */
  ties: Tie[];
  /** The last search that visited it. A set of visited intervals would dominate the running time. */
  visitedIn: number;
}

interface Tie {
  operands: Interval[];
  sum: Interval;
}

export function alignPairs(lines: readonly AsmLine[], trialsPerMove: number): void {
  const intervals = intervalsOf(lines);
  const occupancy = new Occupancy([...intervals.values()], 2 * lines.length);
  const moves = lines.filter(isMove);
  const random = xorshift();
  const trials = trialsPerMove * moves.length;

  for (let trial = 0; trial < trials; trial++) {
    if (trial % moves.length === 0 && moves.every(isOptimal)) break;
    const move = moves[Math.floor(random() * moves.length)];
    const [first, second] = (move.operands as LiveRange[]).map(
      (liveRange) => intervals.get(liveRange) as Interval,
    );
    const isForward = random() < 0.5;
    const [moved, other] = isForward ? [first, second] : [second, first];
    const base = 2 * Math.floor(random() * 16);
    // Half the time a pair is placed where one of its bytes already is, and otherwise at random.
    const low = random() < 0.5 ? other.liveRange.register & ~1 : base;
    const targets: [Interval, number][] =
      move.mnemonic === 'mov'
        ? [[moved, other.liveRange.register]]
        : [
            [first, low],
            [second, low + 1],
          ];
    const tolerance = -START_TEMPERATURE * (1 - trial / trials) * Math.log(random());
    occupancy.attempt(targets, tolerance);
  }
  for (const line of lines) {
    const [target] = line.operands as LiveRange[];
    if (line.sum && line.sum.register !== target.register) line.operands.reverse();
  }
}

const isOptimal = (move: AsmLine): boolean => movesNeeded(move) === (move.mnemonic === 'mov' ? 0 : 1);

function intervalsOf(lines: readonly AsmLine[]): Map<LiveRange, Interval> {
  const intervals = new Map<LiveRange, Interval>();
  lines.forEach((line, n) => {
    const implied = line.sum ? [line.sum] : line.clobbers;
    const isWritten = (liveRange: LiveRange, i: number): boolean =>
      implied ? implied.includes(liveRange) : i < (line.mnemonic === 'movw' ? 2 : 1);
    liveRangesOf(line).forEach((liveRange, i) => {
      const written =
        isWritten(liveRange, i) && !['store', 'compare'].includes(formNamed(line.mnemonic).effect);
      // A value that is read before it is written is an argument, so it is live from time 0.
      const interval = intervals.get(liveRange) ?? {
        number: intervals.size + 1,
        liveRange,
        start: written ? 2 * n + 1 : 0,
        end: 0,
        moves: [],
        ties: [],
        visitedIn: 0,
      };
      // The sources of a pair move stay live through its write, in case it is printed as two moves.
      interval.end = Math.max(interval.end, written || line.mnemonic === 'movw' ? 2 * n + 1 : 2 * n);
      if (isMove(line)) interval.moves.push(line);
      intervals.set(liveRange, interval);
    });
    if (!line.sum) return;
    const members = liveRangesOf(line).map((liveRange) => intervals.get(liveRange) as Interval);
    const tie = { operands: members.slice(0, 2), sum: members[2] };
    for (const member of members) member.ties.push(tie);
  });
  return intervals;
}

function costOfSwap(group: Interval[], swapMask: number): number {
  const moves = new Set<AsmLine>();
  for (const interval of group) for (const move of interval.moves) moves.add(move);
  let cost = 0;
  for (const sign of [-1, 1]) {
    for (const move of moves) cost += sign * movesNeeded(move);
    for (const { liveRange } of group) liveRange.register ^= swapMask;
  }
  return cost;
}

/** Records which interval occupies each register at each time. */
class Occupancy {
  /**
   * An interval's number, or 0 where the register is free. Typed arrays, because filling them is most of the search.
   */
  private readonly rows: Uint16Array[];
  private searches = 0;

  constructor(
    private readonly intervals: Interval[],
    duration: number,
  ) {
    if (intervals.length > 0xffff) throw new RangeError('the routine is too long to align');
    this.rows = Array.from({ length: 32 }, () => new Uint16Array(duration));
    for (const interval of intervals) this.fill(interval, interval.number);
  }

  /** Moves each interval to its target register, unless that costs more than `tolerance` cycles. */
  attempt(targets: [Interval, number][], tolerance: number): void {
    const done: { group: Interval[]; swapMask: number }[] = [];
    let cost = 0;
    for (const [n, [interval, register]] of targets.entries()) {
      const swapMask = interval.liveRange.register ^ register;
      if (swapMask === 0) continue;
      const group = this.swapGroup(interval, swapMask);
      if (!group) break;
      cost += costOfSwap(group, swapMask);
      if (cost > tolerance && n === targets.length - 1) break;
      this.swap(group, swapMask);
      done.unshift({ group, swapMask });
    }
    if (cost > tolerance) for (const { group, swapMask } of done) this.swap(group, swapMask);
  }

  /** The intervals that must be swapped along with `first`. `swapMask` is the XOR of the two register numbers. */
  private swapGroup(first: Interval, swapMask: number): Interval[] | undefined {
    const search = ++this.searches;
    const group: Interval[] = [];
    /** Adds an interval to the group. Returns false if it is pinned, in which case the group cannot move. */
    const tryAdd = (interval: Interval): boolean => {
      if (interval.visitedIn !== search) group.push(interval);
      interval.visitedIn = search;
      return !interval.liveRange.pinned;
    };
    if (!tryAdd(first)) return undefined;
    for (const interval of group) {
      const { register } = interval.liveRange;
      for (const { operands, sum } of interval.ties) {
        // If the swap is of the two operands' registers, the sum is in one of them whether it is swapped or not.
        if ((operands[0].liveRange.register ^ operands[1].liveRange.register) === swapMask) continue;
        if (sum.liveRange.register !== register) continue;
        if (!tryAdd(sum) || !tryAdd(operands[operands[0].liveRange.register === register ? 0 : 1]))
          return undefined;
      }
      const row = this.rows[register ^ swapMask];
      for (let time = interval.start; time <= interval.end; time++) {
        if (row[time] === 0) continue;
        const other = this.intervals[row[time] - 1];
        if (!tryAdd(other)) return undefined;
        time = other.end;
      }
    }
    return group;
  }

  private swap(group: Interval[], swapMask: number): void {
    for (const interval of group) this.fill(interval, 0);
    for (const interval of group) {
      interval.liveRange.register ^= swapMask;
      this.fill(interval, interval.number);
    }
  }

  private fill({ liveRange, start, end }: Interval, value: number): void {
    this.rows[liveRange.register].fill(value, start, end + 1);
  }
}

/** Marsaglia's 32-bit xorshift, giving numbers in (0, 1). */
function xorshift(): () => number {
  let state = 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
