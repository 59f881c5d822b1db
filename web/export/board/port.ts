/** Repeats a run with the program as a board will hold it: for the board's chip, and with a reset vector of its own. */
import { HARNESS_STACK_BYTES } from '../../../avr-src/board/harness';
import { assemble } from '../../avr/assembler/assemble';
import { splitLines } from '../../avr/assembler/comments';
import { outlineFrom } from '../../avr/formats/outline';
import { Program } from '../../avr/formats/program';
import { type Chip, flashText, ramText } from '../../avr/isa/chips';
import { BUILT_IN } from '../../catalog/catalog';
import { RunError } from '../../catalog/model/errors';
import type { Kernel } from '../../catalog/model/kernel';
import type { AssemblySource } from '../../catalog/user/build';
import { kernelOfBuild } from '../../catalog/user/kernel';
import { count } from '../../lib/format';
import type { AssetLoader } from '../../run/asset-loader';
import { layOut, statusOf } from '../../run/call';
import { callerPcOf, withCaller } from '../../run/caller';
import { executeOn } from '../../run/execute';
import type { Run } from '../../run/run';
import { Timeline } from '../../run/timeline';
import { standaloneLines } from '../assembly';
import { withCodeMoved, withTarget } from './move';

const JMP_OPCODE = 0x940c;
const VECTOR_WORDS = 2;
const ROOM_FOR_VECTOR = {
  name: 'reset vector.S',
  text: `.section .vectors, "ax"\n.space ${2 * VECTOR_WORDS}\n`,
};

/** The harness follows the program. */
export const harnessAddressOf = ({ parts }: Program): number =>
  2 * Math.max(VECTOR_WORDS, Math.ceil(parts.flashBytes / 2));

export const doesNotFit = ({ build, id, symbol }: Kernel, { title }: Chip, reason: string): RunError =>
  new RunError('refused', `${build ? symbol : id} does not fit the ${title}: ${reason}`);

function checkRam(kernel: Kernel, program: Program, stackBytes: number): void {
  const { chip } = program;
  const [data, stack] = [
    layOut(kernel, program).end - chip.ramStart,
    Math.max(stackBytes, HARNESS_STACK_BYTES),
  ];
  if (chip.ramStart + data + stack <= chip.ramEnd) return;
  const needs = `${count(data)} bytes for data and operands, and ${count(stack)} for the stack`;
  throw doesNotFit(kernel, chip, `it needs ${needs}, which is more than ${ramText(chip)}`);
}

/** The same request on another program, whose reset vector is made to lead to the harness. Throws if it traps. */
function runAgain(run: Run, unpatched: Program, sources = run.sources): Run {
  const { chip } = unpatched;
  const flash = unpatched.flash.slice();
  flash.set(withTarget(JMP_OPCODE, harnessAddressOf(unpatched) / 2));
  const parts = { ...unpatched.parts, flash };
  const { build, symbol } = run.kernel;
  // An argument may be the address of a symbol, so a user's kernel is described anew.
  const kernel = build ? kernelOfBuild({ ...build, parts }) : run.kernel;
  if (parts.flashBytes > 2 * callerPcOf(chip)) throw doesNotFit(kernel, chip, `it fills ${flashText(chip)}`);
  const program = withCaller(new Program(parts), symbol);
  checkRam(kernel, program, run.recording.stackBytes);
  // Code that has been moved may loop for ever. On another chip the source may choose slower code, so that gets longer.
  const budget = chip === run.program.chip ? 2 * run.cycles : undefined;
  const result = executeOn(program, run.reference, run.request, { catalog: BUILT_IN.with(kernel), budget });
  return { ...run, ...result, kernel, program, sources, timeline: new Timeline(program, result.recording) };
}

const hasSameResult = (one: Run, other: Run): boolean =>
  one.kernel.outputs.every(({ name }) => one.outputs.stored[name] === other.outputs.stored[name]) &&
  statusOf(one.kernel, one.recording.final.data) === statusOf(other.kernel, other.recording.final.data);

const isTrap = (error: unknown): error is RunError => error instanceof RunError && error.code === 'fault';

/** The run on a program that should do just the same, if it does. */
function sameRunOn(run: Run, program: Program | undefined): Run | undefined {
  try {
    const again = program && runAgain(run, program);
    return again?.cycles === run.cycles && hasSameResult(run, again) ? again : undefined;
  } catch (error) {
    if (isTrap(error)) return undefined;
    throw error;
  }
}

async function assemblyOfKernel(assets: AssetLoader, kernel: Kernel): Promise<AssemblySource | undefined> {
  if (kernel.build) return kernel.build.assembly;
  const lines = await standaloneLines(assets, kernel);
  return { files: [{ name: `${kernel.symbol}.S`, text: lines.join('\n') }] };
}

function relinkedRun(run: Run, { files, ...options }: AssemblySource, chip: Chip): Run {
  const { kernel } = run;
  const units = [ROOM_FOR_VECTOR.name, ...(options.units ?? [files[0].name])];
  const { parts, problems } = assemble([...files, ROOM_FOR_VECTOR], { ...options, units, chip: chip.id });
  if (problems) throw doesNotFit(kernel, chip, problems[0].message);
  const entry = [...parts.functions, ...parts.labels].find(({ name }) => name === kernel.symbol);
  if (!entry) throw doesNotFit(kernel, chip, `its source then has no symbol called ${kernel.symbol}`);
  const { functions } = outlineFrom(new Program(parts), entry);
  const sources = new Map(files.map(({ name, text }) => [name, splitLines(text)]));
  let ported: Run;
  try {
    ported = runAgain(run, new Program({ ...parts, functions }), sources);
  } catch (error) {
    if (!isTrap(error)) throw error;
    const isOutOfRam = error.message.includes('the stack runs into data');
    throw doesNotFit(
      kernel,
      chip,
      `${isOutOfRam ? `it needs more than ${ramText(chip)}` : 'it faults'}, as ${error.message}`,
    );
  }
  if (hasSameResult(run, ported)) return ported;
  throw doesNotFit(kernel, chip, `it gives another result than on the ${run.program.chip.title}`);
}

/** Throws a RunError that says why, if the kernel cannot run on that chip. */
export async function portRun(assets: AssetLoader, run: Run, chip: Chip): Promise<Run> {
  const { kernel, program, trap } = run;
  if (trap) throw new RunError('fault', trap);
  const isSameChip = chip === program.chip;
  const unchanged = isSameChip && sameRunOn(run, program);
  if (unchanged) return unchanged;

  const assembly = await assemblyOfKernel(assets, kernel);
  if (assembly) return relinkedRun(run, assembly, chip);
  if (!isSameChip)
    throw doesNotFit(
      kernel,
      chip,
      `it is a binary for the ${program.chip.title}; build it with -mmcu=${chip.id}`,
    );
  // A program without start-up code has its own code where the reset vector must go.
  for (const distance of [VECTOR_WORDS, harnessAddressOf(program) / 2]) {
    const moved = sameRunOn(run, withCodeMoved(run, distance));
    if (moved) return moved;
  }
  throw new RunError(
    'refused',
    `${kernel.symbol} needs the first 4 bytes of flash, where a board has its reset vector; link it without -nostartfiles, or with -Wl,-Ttext=4`,
  );
}
