/** Tests a kernel's results against the reference, on as many cases as its budget allows. */
import { programOf } from '../../analysis/program/values';
import type { EngineName } from '../../avr/sim/engine/choice';
import type { Vector } from '../../catalog/user/vectors';
import { finish, type Pausable } from '../../lib/pausable';
import type { Run } from '../../run/run';
import type { Allowance, Budget } from './budget';
import { droppedCarryOf } from './carries/blame';
import { LONGEST_TAPED_CALL } from './carries/recorder';
import { aimedCases, casesNearRare, searchedCases } from './carries/search';
import { type CarryCoverage, CarryTracker } from './carries/tracker';
import { type Case, CASE_KINDS, type CaseKind } from './cases';
import { type Failure, failureOn } from './failure';
import { FedBack } from './inputs/fed-back';
import { generatedCases } from './inputs/generated';
import { ownCases, specialCases } from './inputs/required';
import { type Overlap, overlapsOf } from './overlap';
import { shrink } from './shrink';
import { costOf, slowAfter, type Trial, tryCase } from './trial';

/** So many generated cases are run even if the budget is too small for them. */
const LEAST_GENERATED = 7;

/** The first so many right calls are kept, to be run again for the overlaps and the calling convention. */
const KEPT_TRIALS = 10_000;

export interface Results {
  seed: number;
  tried: Record<CaseKind, number>;
  /** How many other calls were cut off, because the budget for slow ones was spent. They are not judged. */
  unfinished: number;
  /** The range of cycles over the cases that passed. */
  cycles?: { min: number; max: number };
  /** The largest field element that those cases stored. */
  largestResult?: bigint;
  failure?: Failure;
  /** Only a kernel that passes its cases has its carries counted, and only a short one. */
  carries?: CarryCoverage;
  overlaps: Overlap[];
}

export interface Settings {
  seed: number;
  engine: EngineName;
  budget: Budget;
  vectors: readonly Vector[];
  /** Cases that are likely to fail. They are run first, whatever the budget. */
  suspects?: readonly Case[];
  /** A further search aims at the carries of these instructions, and at the branches and equalities that no case reached. */
  aim?: { pcs: readonly number[]; allowance: Allowance };
  /** With this, the cases that gave a rare carry are then run again, with one byte changed at a time. */
  nearRare?: Allowance;
}

export interface Tested {
  results: Results;
  passed: Trial[];
}

class Tester {
  readonly results: Results;
  readonly passed: Trial[] = [];
  private readonly carries: CarryTracker;
  private readonly fedBack: FedBack;

  constructor(
    private readonly run: Run,
    private readonly settings: Settings,
  ) {
    const tried = Object.fromEntries(CASE_KINDS.map((kind) => [kind, 0])) as Results['tried'];
    this.results = { seed: settings.seed, tried, unfinished: 0, overlaps: [] };
    this.carries = new CarryTracker(run, settings.budget.carries, settings.aim && new Set(settings.aim.pcs));
    this.fedBack = new FedBack(run.kernel);
  }

  /** A curve program's carries are those of the field kernels and the compiler, and none is its author's. */
  private get tracksCarries(): boolean {
    return this.run.cycles <= LONGEST_TAPED_CALL && !programOf(this.run);
  }

  /** Each case, with the allowance that pays for it. A case that has none is run to its end, whatever that takes. */
  private *cases(): Generator<[Case, Allowance?]> {
    const { kernel, reference } = this.run;
    const { seed, budget, vectors, suspects = [], aim, nearRare } = this.settings;
    function* within(allowance: Allowance, cases: Iterator<Case>, least = 0): Generator<[Case, Allowance]> {
      for (let n = 0; n < least || !allowance.isSpent; n++) {
        const { done, value } = cases.next();
        if (done) return;
        yield [value, allowance];
      }
    }

    const own = ownCases(kernel, vectors);
    yield [{ kind: 'random', inputs: kernel.example, raw: false }];
    for (const one of [...own, ...suspects, ...specialCases(kernel, reference)]) yield [one];
    const generated = generatedCases(kernel, seed, reference);
    yield* within(budget.cases, generated, LEAST_GENERATED);
    yield* within(budget.fedBack, this.fedBack.cases(seed));
    if (!this.tracksCarries) return yield* within(budget.carries, generated);
    // The search spends from the same allowance, and a case that it has found must still be run.
    for (const one of searchedCases(kernel, this.carries, seed)) yield [one, budget.carries];
    if (!aim) return;
    this.carries.allowance = aim.allowance;
    for (const one of aimedCases(kernel, this.carries, seed)) yield [one, aim.allowance];
    if (nearRare) yield* within(nearRare, casesNearRare(kernel, this.carries));
  }

  /** Slow calls have an allowance of their own, so that they leave time for the other cases. */
  private call(one: Case, allowance?: Allowance): Trial {
    const { run, settings } = this;
    const { slow } = settings.budget;
    const usual = slowAfter(run);
    // A special case takes a rare way out, on which a kernel may forget to set something.
    const leftovers = one.kind === 'special' ? run.recording.final.data : undefined;
    const trial = tryCase(run, one, settings.engine, allowance && slow.isSpent ? usual : Infinity, leftovers);
    allowance?.spend(Math.min(costOf(trial), usual));
    if (allowance && trial.outcome !== 'unfinished') slow.spend(Math.max(0, trial.cycles - usual));
    return trial;
  }

  private note(trial: Trial): void {
    const { results, run, settings } = this;
    const { one, cycles, inputs, outputs } = trial;
    const { min = cycles, max = cycles } = results.cycles ?? {};
    results.cycles = { min: Math.min(min, cycles), max: Math.max(max, cycles) };
    for (const { name, role } of run.kernel.outputs)
      if (role === 'element' && outputs[name] > (results.largestResult ?? -1n))
        results.largestResult = outputs[name];
    if (this.passed.length < KEPT_TRIALS) this.passed.push(trial);
    this.fedBack.note(outputs);
    // Half of the allowance is kept for the search.
    const { spent, left } = settings.budget.carries;
    if (this.tracksCarries && (spent < left || one.kind === 'searched')) this.carries.note(one, inputs);
  }

  /** A case that has a name is left as it is, so that the name stays true. */
  private simplest(failed: Trial): Trial {
    const { run, settings } = this;
    const { shrinking } = settings.budget;
    let simplest = failed;
    const fails = (smaller: Case): boolean => {
      const trial = tryCase(run, smaller, settings.engine, Math.min(slowAfter(failed), shrinking.left));
      shrinking.spend(costOf(trial));
      if (trial.outcome === 'wrong') simplest = trial;
      return trial.outcome === 'wrong';
    };
    if (!failed.one.name) shrink(run.kernel, failed.one, fails, shrinking);
    return simplest;
  }

  private failureOf(failed: Trial): Failure {
    const { run, settings, carries } = this;
    if (failed.outcome === 'trap') return failureOn(run, failed.one, settings.engine);
    const simplest = this.simplest(failed);
    return {
      ...failureOn(run, simplest.one, settings.engine),
      isShrunk: simplest !== failed,
      droppedCarry: programOf(run)
        ? undefined
        : droppedCarryOf(run, simplest, (sum) => carries.wasSeenSet(sum), settings.budget.blame),
    };
  }

  /** Stops at the first case that fails. */
  private *firstFailure(): Pausable<Failure | undefined> {
    const { run, results, settings } = this;
    for (const [one, allowance] of this.cases()) {
      yield;
      // The example comes first, and has already been run.
      const trial = run.trap ? undefined : this.call(one, allowance);
      if (trial?.outcome === 'unfinished') {
        results.unfinished++;
        continue;
      }
      results.tried[one.kind]++;
      if (!trial) return failureOn(run, one, settings.engine);
      if (trial.outcome !== 'right') return this.failureOf(trial);
      this.note(trial);
    }
    return undefined;
  }

  *test(): Pausable<void> {
    const { run, results, settings } = this;
    results.failure = yield* this.firstFailure();
    if (!results.failure) results.carries = this.carries.coverage;
    // A kernel that fails only on its own results is right with a narrower range, so its overlaps are worth knowing.
    if (results.failure && !results.failure.fedBack) return;
    results.overlaps = overlapsOf(run, this.passed, settings.engine, settings.budget.overlaps);
    const overlap = results.overlaps.find(({ failure }) => failure);
    if (overlap?.failure && run.kernel.mayOverlap) results.failure ??= { ...overlap.failure.one, overlap };
  }
}

/** @param run the kernel's run on its example */
export function* tryCasesPausably(run: Run, settings: Settings): Pausable<Tested> {
  const tester = new Tester(run, settings);
  yield* tester.test();
  return { results: tester.results, passed: tester.passed };
}

export const tryCases = (run: Run, settings: Settings): Tested => finish(tryCasesPausably(run, settings));
