/** Tracks which carries have been seen set and clear, and how near the inputs have come to those that have not. */
import type { Moment } from '../../../analysis/dataflow/flow';
import { bothForms } from '../../../catalog/model/encoding';
import type { Values } from '../../../catalog/model/operand';
import type { Vector } from '../../../catalog/user/vectors';
import { groupBy } from '../../../lib/collections';
import type { Run } from '../../../run/run';
import type { Allowance } from '../budget';
import type { Case } from '../cases';
import { slowAfter } from '../trial';
import { recordTape, recordingCostOf } from './recorder';
import type { Sum, Tape } from './tape';

/** A carry is that of one execution of an instruction, so a loop has one for each of its rounds. */
export interface CarryCoverage {
  /** The carries that depend on the inputs, and that the kernel uses. */
  used: number;
  /** How many of those were seen both set and clear. */
  seenBothWays: number;
  /** The instructions that give the others, each with the one value that was seen, and the number of such carries. */
  oneWay: (Moment & { always: 'set' | 'clear'; count: number; seenOn: Vector })[];
  /** The carries that the kernel drops, and that were never seen set. One that can be set may be a fault. */
  droppedNeverSet: number;
}

/** To see one carry with one value. */
export interface Goal {
  value: number;
  /** In how many right calls the carry had that value. */
  seen: number;
  /** It was seen often, or once where the result depends on it. A carry that is then multiplied by 0 tests nothing. */
  isMet: boolean;
  /** The inputs that came nearest, and their distance, which is REACHED if they gave that value. */
  nearest: Case;
  distance: number;
  /** How often the search has tried for it since it last came nearer. */
  tries: number;
}

const REACHED = -Infinity;
const SEEN_OFTEN = 32;

/** Making and checking the inputs for a play takes about as long as this many steps of the tape. */
const PLAY_OVERHEAD = 1000;

const goalOf = (value: number, nearest: Case): Goal => ({
  value,
  seen: 0,
  isMet: false,
  nearest,
  distance: Infinity,
  tries: 0,
});

/** A goal that the search has met stays open until a real call has confirmed it. */
const isOpen = ({ isMet, seen }: Goal): boolean => !isMet || seen === 0;

interface Carry {
  /** The sum as it first ran, and the inputs of that call. */
  sum: Sum;
  seenOn: Vector;
  goals: [clear: Goal, set: Goal];
}

/** A tape, and the goals on it that are not yet met. */
interface View {
  tape: Tape;
  open: { goal: Goal; sum: Sum }[];
}

export class CarryTracker {
  /** By pc, and then by the execution's number. */
  private readonly carries = new Map<number, Carry[]>();
  private unmet: Goal[] = [];
  private general?: View;
  private hasPlayed = false;

  constructor(
    private readonly run: Run,
    private readonly allowance: Allowance,
  ) {}

  get openGoals(): Goal[] {
    this.unmet = this.unmet.filter(({ isMet }) => !isMet);
    return this.unmet;
  }

  get coverage(): CarryCoverage | undefined {
    if (!this.hasPlayed) return undefined;
    const all = [...this.carries.values()].flat().filter(({ goals }) => goals.some(({ seen }) => seen > 0));
    const used = all.filter(({ sum }) => sum.isUsed);
    const oneWay = used.filter(({ goals }) => goals.some(({ seen }) => seen === 0));
    const groups = groupBy(oneWay, ({ sum, goals }) => `${sum.pc} ${goals[0].seen > 0}`);
    return {
      used: used.length,
      seenBothWays: used.length - oneWay.length,
      oneWay: [...groups.values()].map(([{ sum, goals, seenOn }, ...others]) => ({
        pc: sum.pc,
        cycle: sum.cycle,
        always: goals[0].seen > 0 ? 'clear' : 'set',
        count: 1 + others.length,
        seenOn: { inputs: seenOn.inputs, raw: seenOn.raw },
      })),
      droppedNeverSet: all.filter(({ sum, goals }) => !sum.isUsed && goals[1].seen === 0).length,
    };
  }

  /** Whether a right call has had this carry set. */
  wasSeenSet({ pc, nth }: Sum): boolean {
    return (this.carries.get(pc)?.[nth]?.goals[1].seen ?? 0) > 0;
  }

  /** Counts the carries of a call that was right. */
  note(one: Case, stored: Values): void {
    const view = this.play(one, stored);
    if (!view) return;
    this.hasPlayed = true;
    const reached = this.measure(view, one);
    for (const { goal } of reached) if (++goal.seen >= SEEN_OFTEN) goal.isMet = true;
    if (reached.some(({ goal }) => goal.isMet)) view.open = view.open.filter(({ goal }) => isOpen(goal));
  }

  /** Plays inputs that have not been run. True if they are worth a real call, because they show something new. */
  probe(one: Case): boolean {
    const { kernel } = this.run;
    // Decoding the inputs would take as long as playing them.
    const isStored = this.general && one.raw && kernel.inputs.every(({ role }) => role === 'element');
    const stored = isStored ? one.inputs : bothForms(kernel, one.inputs, one.raw).stored;
    const view = this.play(one, stored);
    if (!view) return true;
    let isNew = false;
    for (const { goal, sum } of this.measure(view, one).filter(({ goal }) => !goal.isMet)) {
      goal.isMet = !this.allowance.isSpent && this.decidesResult(view.tape, sum);
      isNew ||= goal.isMet || goal.seen === 0;
    }
    return isNew;
  }

  private play(one: Case, stored: Values): View | undefined {
    const { run, general, allowance } = this;
    if (general) {
      allowance.spend(general.tape.length + PLAY_OVERHEAD);
      general.tape.play(stored);
      return general;
    }
    const tape = recordTape(run, stored, slowAfter(run));
    allowance.spend(recordingCostOf(tape?.parts.cycles ?? slowAfter(run)));
    if (!tape) return undefined;
    const open: View['open'] = [];
    for (const sum of tape.parts.sums)
      for (const goal of this.carryOf(sum, one).goals) if (isOpen(goal)) open.push({ goal, sum });
    if (tape.parts.isGeneral) this.general = { tape, open };
    return this.general ?? { tape, open };
  }

  private carryOf(sum: Sum, seenOn: Case): Carry {
    const atPc = this.carries.get(sum.pc) ?? [];
    this.carries.set(sum.pc, atPc);
    if (!atPc[sum.nth]) {
      atPc[sum.nth] = { sum, seenOn, goals: [goalOf(0, seenOn), goalOf(1, seenOn)] };
      this.unmet.push(...atPc[sum.nth].goals);
    }
    return atPc[sum.nth];
  }

  /** Keeps the inputs for each goal that they come as near as any before. Returns the goals that they reach. */
  private measure({ tape, open }: View, one: Case): View['open'] {
    const reached: View['open'] = [];
    for (const entry of open) {
      const { goal, sum } = entry;
      const distance = tape.carryOf(sum.step) === goal.value ? REACHED : tape.distanceToFlip(sum.step);
      if (distance > goal.distance) continue;
      if (distance < goal.distance) goal.tries = 0;
      goal.distance = distance;
      goal.nearest = one;
      if (distance === REACHED) reached.push(entry);
    }
    return reached;
  }

  /** Whether the outputs change with a carry that is used, or with the byte whose carry is dropped. */
  private decidesResult(tape: Tape, { step, isUsed }: Sum): boolean {
    if (!tape.parts.isGeneral) return true;
    this.allowance.spend(tape.length / 2);
    return tape.changesOutputs(step, isUsed ? 256 : 1);
  }
}
