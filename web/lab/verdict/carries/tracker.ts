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
import { distanceOf, type Goal, goalOf, isOpen, REACHED, type Target } from './goal';
import { recordTape, recordingCostOf } from './recorder';
import type { Equality, Sum, Tape } from './tape';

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

const SEEN_OFTEN = 32;

/** Making and checking the inputs for a play takes about as long as this many steps of the tape. */
const PLAY_OVERHEAD = 1000;

interface Carry {
  /** The sum as it first ran, and the inputs of that call. */
  sum: Sum;
  seenOn: Vector;
  goals: [clear: Goal, set: Goal];
}

/** A tape, and the goals on it that are not yet met. */
interface View {
  tape: Tape;
  open: Target[];
}

export class CarryTracker {
  /** By pc, and then by the execution's number. */
  private readonly carries = new Map<number, Carry[]>();
  /** By pc and the execution's number. */
  private readonly equalities = new Map<string, Goal>();
  private unmet: Goal[] = [];
  private general?: View;
  private hasPlayed = false;

  /**
   * @param allowance what pays for the plays. A later search may bring its own.
   * @param aimedPcs with these, it aims at the carries that they give, at those that decide a branch, and at equalities
   */
  constructor(
    private readonly run: Run,
    public allowance: Allowance,
    private readonly aimedPcs?: ReadonlySet<number>,
  ) {}

  get openGoals(): Goal[] {
    this.unmet = this.unmet.filter(({ isMet }) => !isMet);
    return this.unmet;
  }

  /** Inputs that gave a carry or an equality which right calls have seldom had, the rarest first. */
  get rareCases(): Case[] {
    const goals = [
      ...[...this.carries.values()].flat().flatMap(({ goals }) => goals),
      ...this.equalities.values(),
    ];
    const rare = goals.filter(({ seen }) => seen > 0 && seen < SEEN_OFTEN).sort((a, b) => a.seen - b.seen);
    return [...new Set(rare.map(({ nearest }) => nearest))];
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
    const view = this.play(one, this.storedOf(one));
    if (!view) return true;
    let isNew = false;
    for (const { goal, sum } of this.measure(view, one).filter(({ goal }) => !goal.isMet)) {
      goal.isMet = !this.allowance.isSpent && (!sum || this.decidesResult(view.tape, sum));
      isNew ||= goal.isMet || goal.seen === 0;
    }
    return isNew;
  }

  /**
   * A kernel that branches needs a new tape for each probe, which is slow. The tape of a goal's nearest inputs is right
   * for others as long as they take the same branches, so it tells which of them are worth a probe.
   */
  mayComeNearer({ aim, distance }: Goal, one: Case): boolean {
    const target = aim?.target;
    if (!target || this.general) return true;
    this.allowance.spend(target.tape.length + PLAY_OVERHEAD);
    target.tape.play(this.storedOf(one));
    return distanceOf(target) < distance;
  }

  private storedOf({ inputs, raw }: Case): Values {
    const { kernel } = this.run;
    // Decoding the inputs would take as long as playing them.
    const isStored = raw && !kernel.prepared?.length && kernel.inputs.every(({ role }) => role === 'element');
    return isStored ? inputs : bothForms(kernel, inputs, raw).stored;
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
      for (const goal of this.carryOf(sum, one).goals) if (isOpen(goal)) open.push({ goal, tape, sum });
    for (const equality of this.aimedPcs ? tape.parts.equalities() : []) {
      const goal = this.goalOfEquality(equality, one);
      if (isOpen(goal)) open.push({ goal, tape, equality });
    }
    if (tape.parts.isGeneral) this.general = { tape, open };
    return this.general ?? { tape, open };
  }

  private carryOf(sum: Sum, seenOn: Case): Carry {
    const atPc = this.carries.get(sum.pc) ?? [];
    this.carries.set(sum.pc, atPc);
    if (!atPc[sum.nth]) {
      atPc[sum.nth] = { sum, seenOn, goals: [goalOf(0, seenOn), goalOf(1, seenOn)] };
      const { goals } = atPc[sum.nth];
      this.unmet.push(...goals);
      if (this.aimedPcs && (sum.isTested || this.aimedPcs.has(sum.pc)))
        for (const goal of goals) goal.aim = {};
    }
    return atPc[sum.nth];
  }

  private goalOfEquality({ pc, nth }: Equality, seenOn: Case): Goal {
    const key = `${pc} ${nth}`;
    let goal = this.equalities.get(key);
    if (!goal) {
      goal = { ...goalOf(1, seenOn), aim: {} };
      this.equalities.set(key, goal);
      this.unmet.push(goal);
    }
    return goal;
  }

  /** Keeps the inputs for each goal that they come as near as any before. Returns the goals that they reach. */
  private measure({ open }: View, one: Case): View['open'] {
    const reached: View['open'] = [];
    for (const entry of open) {
      const { goal } = entry;
      const distance = distanceOf(entry);
      if (distance > goal.distance) continue;
      if (distance < goal.distance) goal.tries = 0;
      goal.distance = distance;
      goal.nearest = one;
      if (goal.aim) goal.aim.target = entry;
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
