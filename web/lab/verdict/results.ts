/** Tests a kernel against the reference, and finds where it first goes wrong. */
import type { Moment } from '../../analysis/dataflow/flow';
import type { EngineName } from '../../avr/sim/engine/choice';
import { BUILT_IN } from '../../catalog/catalog';
import { bothForms, definiteOutputs, storedFormsOf } from '../../catalog/model/encoding';
import type { Kernel } from '../../catalog/model/kernel';
import { toLittleEndian } from '../../lib/bigint';
import { range } from '../../lib/collections';
import { byteAddressesOf, layOut } from '../../run/call';
import { checkResult } from '../../run/check';
import { executeOn, type Result } from '../../run/execute';
import type { Run } from '../../run/run';
import { Timeline } from '../../run/timeline';
import { budgetOf, engineAtCall, trapOf } from '../../run/unrecorded';
import { type Case, CASE_KINDS, type CaseKind, casesOf } from './cases';
import { shrink } from './shrink';

/** As many cases are tried as fit in these cycles, within these bounds. */
const TRIALS = { cycles: 12_000_000, least: 8, most: 2000 };

export interface WrongByte {
  output: string;
  index: number;
  address: number;
  found: number;
  expected: number;
  /** The instruction that last wrote the byte. It is undefined if nothing wrote it. */
  lastWrite?: Moment;
}

export interface Failure extends Case {
  /** The run trapped, at this instruction or after it. */
  trap?: Moment & { message: string };
  /** Without a trap, either the kernel refuses or accepts the wrong inputs (`status`), or an output is wrong. */
  status?: string;
  wrongByte?: WrongByte;
}

export interface Results {
  seed: number;
  tried: Record<CaseKind, number>;
  /** The range of cycles over the cases that passed. */
  cycles?: { min: number; max: number };
  failure?: Failure;
}

type Outcome = { kind: 'right' | 'wrong' | 'trap'; cycles: number };

function outcomeOf({ kernel, program, reference }: Run, { inputs, raw }: Case, name: EngineName): Outcome {
  const { values, stored } = bothForms(kernel, inputs, raw);
  const engine = engineAtCall(kernel, program, stored, name);
  const trap = trapOf(engine, budgetOf(kernel));
  const { cycle: cycles, data } = engine.machine;
  if (trap) return { kind: 'trap', cycles };
  const { matches } = checkResult(kernel, reference, values, layOut(kernel, program).pointers, data);
  return { kind: matches ? 'right' : 'wrong', cycles };
}

/** An output need not be below p, so it may have several right forms. Its bytes are compared with the nearest form. */
function wrongByteOf({ kernel, program }: Run, result: Result, engine: EngineName): WrongByte | undefined {
  const { outputs, expected, inputs, recording } = result;
  const output = definiteOutputs(kernel).find(
    ({ name }) => name in expected && outputs.values[name] !== expected[name],
  );
  if (!output || result.refusal) return undefined;
  const found = toLittleEndian(outputs.stored[output.name], output.size);
  const [nearest] = storedFormsOf(kernel, output, expected[output.name], outputs.stored, inputs.values)
    .map((form) => toLittleEndian(form, output.size))
    .map((bytes) => ({ bytes, wrong: range(output.size).filter((i) => bytes[i] !== found[i]) }))
    .sort((a, b) => a.wrong.length - b.wrong.length);
  const index = nearest.wrong.at(0);
  if (index === undefined) return undefined;
  const address = byteAddressesOf(output, layOut(kernel, program).pointers)[index];
  const timeline = new Timeline(program, recording);
  const cycle = timeline.findStop(
    recording.cycles,
    -1,
    { breakpoints: [], watchpoints: [address] },
    { engine },
  );
  const lastWrite = cycle === undefined ? undefined : { cycle, pc: timeline.stateAt(cycle).pc };
  return {
    output: output.name,
    index,
    address,
    found: found[index],
    expected: nearest.bytes[index],
    lastWrite,
  };
}

function statusProblem({ outputs }: Kernel, { refusal }: Result): string {
  if (refusal) return `it refuses them: ${refusal.message}`;
  return outputs.some(({ role }) => role === 'z')
    ? 'its Z is 0, so it gives no point'
    : 'it accepts them, and should not';
}

function failureOn(run: Run, one: Case, engine: EngineName): Failure {
  const { kernel, program, reference } = run;
  const result = executeOn(
    program,
    reference,
    { kernel: kernel.id, inputs: one.inputs, raw: one.raw },
    { engine, catalog: BUILT_IN.with(kernel), keepsTrap: true },
  );
  const { final, lastPc } = result.recording;
  if (result.trap) {
    const pc = program.at(final.pc) ? final.pc : lastPc;
    return { ...one, trap: { message: result.trap, cycle: final.cycle, pc } };
  }
  const wrongByte = wrongByteOf(run, result, engine);
  return {
    ...one,
    wrongByte,
    status: wrongByte ? undefined : statusProblem(kernel, result),
  };
}

/**
 * Runs the test cases, and stops at the first that fails.
 * @param run the kernel's run on its example
 */
export function tryCases(run: Run, seed: number, engine: EngineName): Results {
  const { kernel, reference } = run;
  const count = Math.min(TRIALS.most, Math.max(TRIALS.least, Math.floor(TRIALS.cycles / run.cycles)));
  const results: Results = {
    seed,
    tried: Object.fromEntries(CASE_KINDS.map((kind) => [kind, 0])) as Results['tried'],
  };
  for (const one of casesOf(kernel, seed, count, reference)) {
    const { kind, cycles } = run.trap ? { kind: 'trap', cycles: 0 } : outcomeOf(run, one, engine);
    results.tried[one.kind]++;
    if (kind !== 'right') {
      const isWrong = (smaller: Case): boolean => outcomeOf(run, smaller, engine).kind === 'wrong';
      return {
        ...results,
        failure: failureOn(run, kind === 'wrong' ? shrink(kernel, one, isWrong, count) : one, engine),
      };
    }
    const { min = cycles, max = cycles } = results.cycles ?? {};
    results.cycles = { min: Math.min(min, cycles), max: Math.max(max, cycles) };
  }
  return results;
}
