/** The search for a proof. It guides the execution, and proposes the arguments that the checker confirms. */
import type { Program } from '../../../avr/formats/program';
import type { Instruction } from '../../../avr/isa/decode';
import type { Values } from '../../../catalog/model/operand';
import { sum } from '../../../lib/collections';
import type { Budget } from '../budget';
import type { CarryLog } from '../carry-log';
import type { Sum } from '../trusted/alu';
import type { Argument, Claim } from '../trusted/checker';
import type { Destination } from '../trusted/execution';
import { type Variable, variablesOf } from '../trusted/polynomial';
import type { State } from '../trusted/state';
import type { Input } from '../trusted/statement';
import { type Fork, Obstacle } from '../trusted/stops';
import type { SystemView } from '../trusted/system';
import { lift } from '../trusted/table';
import type { Path, Prover } from '../trusted/verify';
import { Case, type Knowledge } from './case';
import { byCases, contradictionAt } from './cases';
import { Cone } from './cone';
import { argueBounds, argueCongruence } from './goals';
import { postDominatorOf } from './joins';
import { Lemmas } from './lemmas';
import { SAMPLES, Samples } from './samples';

/** Branches are merged while they lie within at most this many others. A loop on data never ends otherwise. */
const MOST_NESTING = 4;

export interface Strategy {
  mergesArms: boolean;
  /** Lemmas that the proof may not need are sought with as much effort as the others. */
  isThorough: boolean;
  /** The search ends as soon as a sample breaks a claim, without looking at the carries. */
  stopsAtSuspect: boolean;
}

interface PathState {
  within: Case;
  tried: Set<Variable>;
}

export class Search implements Prover {
  /** The stored inputs of the samples that break a claim. */
  suspects: Values[] = [];
  hasMerged = false;
  private readonly samples: Samples;
  private readonly forked = new WeakMap<Path, PathState>();
  private readonly joins = new Map<number, number | undefined>();
  private readonly unmergeable = new Set<number>();

  constructor(
    private readonly program: Program,
    private readonly system: SystemView,
    private readonly inputs: readonly Input[],
    private readonly strategy: Strategy,
    private readonly budget: Budget,
    private readonly log: CarryLog,
  ) {
    this.samples = new Samples(system, inputs);
  }

  onInstruction(): void {
    this.budget.spendInstruction(this.system);
  }

  onSum(instruction: Instruction, result: Sum): () => void {
    return this.log.add(instruction, result);
  }

  joinOf({ pc }: Instruction, { calls }: State, nesting: number): Destination | undefined {
    if (!this.strategy.mergesArms || nesting >= MOST_NESTING || this.unmergeable.has(pc)) return undefined;
    this.hasMerged = true;
    if (!this.joins.has(pc)) this.joins.set(pc, postDominatorOf(this.program, pc));
    const join = this.joins.get(pc);
    if (join !== undefined) return { pc: join, depth: calls.length };
    return calls.length > 0 ? { pc: calls[calls.length - 1], depth: calls.length - 1 } : undefined;
  }

  onFailedMerge({ pc }: Instruction): void {
    this.unmergeable.add(pc);
  }

  onFork(path: Path, { bit }: Fork): void {
    this.budget.spendPath();
    const held = path.state.written.flatMap((byte) =>
      typeof byte === 'object' ? variablesOf(lift(byte.value)) : [],
    );
    const state = this.enter(path, held, [bit]);
    new Lemmas(state.within, state.tried).proveAll();
    this.forked.set(path, state);
  }

  dismiss(path: Path): Argument | undefined {
    this.log.path = path;
    const within = this.inherit(path);
    if (!within || within.samples.length > 0) return undefined;
    return byCases(within, contradictionAt(within.assumed[within.assumed.length - 1]), { isOptional: true })
      ?.argument;
  }

  argue(path: Path, claims: readonly Claim[]): Argument[] {
    const roots = claims.flatMap(({ polynomial }) => variablesOf(polynomial));
    const { within, tried } = this.enter(path, roots, []);
    const { knowledge } = within;
    const breaking = claims.map((claim) => this.samplesThatBreak(claim, within));
    this.suspects = [...new Set(breaking.flat())].map((sample) => this.samples.inputs[sample]);
    knowledge.isRefuted = this.suspects.length > 0;
    if (knowledge.isRefuted && this.strategy.stopsAtSuspect)
      throw new Obstacle('A sample input breaks the claim.');

    const notes = this.log.addEnding(within);
    new Lemmas(within, tried).proveAll();
    this.budget.size.lemmas = Math.max(this.budget.size.lemmas, knowledge.settled.size);
    return claims.map((claim, i) => {
      const isHopeless = breaking[i].length > 0;
      if (!claim.modulus) {
        const argument = isHopeless ? undefined : argueBounds(within, claim);
        if (argument) return argument;
        throw new Obstacle(
          'The result has the right value, but it could not be shown to lie in the promised range.',
        );
      }
      const { argument, remainder } = argueCongruence(within, claim.polynomial, claim.modulus, {
        isHopeless,
      });
      Object.assign(notes, { remainder, isProved: argument !== undefined });
      if (argument) return argument;
      throw new Obstacle(
        'The equations of the code could not be shown to give the result that is specified.',
      );
    });
  }

  private samplesThatBreak({ polynomial, modulus, least, most }: Claim, { samples }: Case): number[] {
    const values = this.samples.evaluate(polynomial);
    return samples.filter((sample) => {
      const value = values[sample];
      return modulus ? value % modulus !== 0n : value < (least ?? value) || value > (most ?? value);
    });
  }

  /** The case of the path's parent, with the outcome that leads to the path. */
  private inherit({ parent, literals }: Path): Case | undefined {
    return parent && this.forked.get(parent)?.within.assume(literals[literals.length - 1]);
  }

  /** What is known on a path that has stopped: what its parent knew, and the equations that now matter. */
  private enter(path: Path, roots: Variable[], conditions: Variable[]): PathState {
    const { system, samples, budget } = this;
    const { context, parent } = path;
    const before = parent && this.forked.get(parent);
    const inherited = this.inherit(path);
    const assumed = inherited?.assumed ?? [];
    const sizes = this.inputs.map(({ bytes }) => bytes.length);
    const knowledge: Knowledge = {
      system,
      samples,
      cone: new Cone(system, roots, [...assumed, ...conditions]),
      settled: new Map(inherited?.knowledge.settled),
      summaries: new Map(inherited?.knowledge.summaries),
      precision: BigInt(8 * Math.max(sum(sizes), 2 * sizes[0]) + 64),
      shortReach: 64 + 6 * Math.max(...sizes),
      isThorough: this.strategy.isThorough,
      isRefuted: false,
      work: 0,
      checkLimits: () => budget.check(system),
    };
    const within = new Case(knowledge, context, inherited?.samples ?? SAMPLES, assumed);
    return { within, tried: new Set(before?.tried) };
  }
}
