/** The division steps of one batch, one at a time, read from the registers at each pass of their loop. */
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { callsIn } from '../base/calls';
import { phasesOf } from '../base/phases';
import { divstepHintsOf, inversionOf } from './divsteps';

/** A step halves an even g, adds f to an odd g first, or subtracts f and makes the old g the new f. */
export type StepCase = 'even' | 'add' | 'swap';

export interface StepState {
  delta: number;
  f: bigint;
  g: bigint;
}

export interface Divstep extends Span {
  /** The step's number in the whole inversion, from 1. */
  number: number;
  /** The case that the kernel took. */
  kind: StepCase;
  /** The kernel holds only the low bits of f and g during a batch. The rest follow from the batch's start in RAM. */
  before: StepState;
  after: StepState;
  /** The kernel took the case that the rule demands, and its registers then held δ and the low bits of f and g. */
  matches: boolean;
}

/** The registers hold this many low bits when a batch begins. Each halving leaves one fewer that is valid. */
const REGISTER_BITS = 16;

const caseFor = ({ delta, g }: StepState): StepCase => (g % 2n === 0n ? 'even' : delta > 0 ? 'swap' : 'add');

/** The even number that a step halves. */
export const sumOf = (kind: StepCase, { f, g }: StepState): bigint =>
  ({ even: g, add: g + f, swap: g - f })[kind];

const stateAfter = (kind: StepCase, state: StepState): StepState => ({
  delta: kind === 'swap' ? 1 - state.delta : 1 + state.delta,
  f: kind === 'swap' ? state.g : state.f,
  g: sumOf(kind, state) >> 1n,
});

/** The registers at the start of each pass, and after the last. */
function passesOf(run: Run, call: Call): (StepState & { cycle: number })[] {
  const { loop, registers } = divstepHintsOf(run);
  const symbol = run.program.functionAt(call.target);
  const phase = symbol && phasesOf(run, symbol).find(({ path }) => path === loop);
  const passes: (StepState & { cycle: number })[] = [];
  run.timeline.replay(call, {
    before({ pc, cycle, data }) {
      if (pc !== phase?.firstPc && pc !== phase?.endPc) return;
      const [zeta, f, g] = [registers.delta, registers.f, registers.g].map(
        (at) => data[at] | (data[at + 1] << 8),
      );
      passes.push({ cycle, delta: -((zeta << 16) >> 16) - 0.5, f: BigInt(f), g: BigInt(g) });
    },
  });
  return passes;
}

/** The steps of a batch of the inversion `call`. There are none if the listing does not name their loop. */
export const divstepsIn = memoize((run: Run, call: Call, index: number): Divstep[] => {
  const { a, modulus, batches } = inversionOf(run, call);
  const [, inner] = callsIn(run, batches[index]);
  const passes = passesOf(run, inner);
  const first = index * divstepHintsOf(run).stepsPerBatch + 1;
  const { f, g } = batches[index - 1] ?? { f: modulus, g: a };
  let state: StepState = { delta: passes.at(0)?.delta ?? 0, f, g };
  return passes.slice(1).map((next, i): Divstep => {
    const [pass, before] = [passes[i], state];
    const kind = next.delta === 1 - pass.delta ? 'swap' : pass.g % 2n === 0n ? 'even' : 'add';
    state = stateAfter(kind, before);
    const agrees = (name: 'f' | 'g'): boolean =>
      BigInt.asUintN(Math.max(0, REGISTER_BITS - 1 - i), next[name] - state[name]) === 0n;
    const matches = kind === caseFor(before) && next.delta === state.delta && agrees('f') && agrees('g');
    return { number: first + i, start: pass.cycle, end: next.cycle, kind, before, after: state, matches };
  });
}, 4);
