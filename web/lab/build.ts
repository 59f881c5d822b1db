/** Builds a user's kernel from an image and its description. The result runs wherever a built-in kernel does. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Tracking, trackSecretsPausably } from '../analysis/leaks/tracking';
import { countsOf } from '../analysis/leaks/verdict';
import { quoted } from '../avr/assembler/problems';
import { withRoomForVariables } from '../avr/formats/hex';
import { HOW_TO_NAME_CHIP } from '../avr/formats/identify';
import { addressText, type Execution, outlineFrom } from '../avr/formats/outline';
import { type CodeSymbol, onChip, type ProgramParts } from '../avr/formats/program';
import { isIndirect } from '../avr/formats/reach';
import { findSymbol } from '../avr/formats/symbols';
import { CHIPS, ramText } from '../avr/isa/chips';
import type { Instruction } from '../avr/isa/decode';
import type { EngineChoice } from '../avr/sim/engine/choice';
import { BUILT_IN } from '../catalog/catalog';
import type { KernelFigures } from '../catalog/model/figures';
import type { Build } from '../catalog/user/build';
import { describedKernel } from '../catalog/user/description';
import { DescriptionError } from '../catalog/user/error';
import { kernelOfBuild } from '../catalog/user/kernel';
import { hex } from '../lib/format';
import { finishUnlessAborted } from '../lib/pausable';
import type { AssetLoader } from '../run/asset-loader';
import { layOut } from '../run/call';
import { callerPcOf } from '../run/caller';
import { execute, type Result } from '../run/execute';
import { openRun, type Run } from '../run/run';
import { entriesOf } from './image';
import type { Image } from './image-parts';
import type { Work } from './work';

/** The least RAM that must be left for the stack: the return address, and a few bytes for the kernel. */
const MIN_STACK = 16;

const MAX_LISTED = 8;

type Entry = Omit<CodeSymbol, 'end'>;

function symbolNamed({ program }: Image, entry: string): CodeSymbol | undefined {
  const found = findSymbol(program, entry);
  if (found.length <= 1) return found.at(0);
  const choices = found.slice(0, MAX_LISTED).map(({ name, start }) => `${name} at ${addressText(start)}`);
  throw new DescriptionError(
    `${quoted(entry)} may mean ${choices.join(', or ')}; give the whole name or the address of one`,
  );
}

function entryIn(image: Image, entry: string): Entry {
  const { program } = image;
  const symbols = [...program.parts.functions, ...program.parts.labels];
  const address = /^0x[\da-f]+$/i.test(entry) ? Number(entry) : undefined;
  const symbol =
    address === undefined ? symbolNamed(image, entry) : symbols.find(({ start }) => 2 * start === address);
  if (!symbol && address === undefined) {
    const entries = entriesOf(image);
    const choices =
      entries.slice(0, MAX_LISTED).join(', ') + (entries.length > MAX_LISTED ? ' and more' : '');
    const problem = entry
      ? `there is no symbol called ${quoted(entry)}`
      : 'the kernel’s symbol or address must be given';
    throw new DescriptionError(
      `${problem}${choices && `; there ${choices.includes(',') ? 'are' : 'is'} ${choices}`}`,
    );
  }
  const start = symbol?.start ?? (address as number) / 2;
  if (!Number.isInteger(start))
    throw new DescriptionError(`${entry} is odd, and an instruction’s byte address is even`);
  if (start >= program.chip.flashWords || !program.at(start))
    throw new DescriptionError(`there is no instruction at ${quoted(entry)}`);
  return { name: symbol?.name ?? `code_${hex(2 * start, 4)}`, linkName: symbol?.linkName, start };
}

export type Sizes = Pick<KernelFigures, 'flashBytes' | 'staticRamBytes'>;

function kernelIn(
  { program, isHex }: Image,
  entry: Entry,
  execution?: Execution,
): { parts: ProgramParts; sizes: Sizes } {
  const { functions, reached, codeBytes } = outlineFrom(program, entry, execution);
  const parts = { ...(isHex ? withRoomForVariables(program, reached) : program.parts), functions };
  const flashBytes = codeBytes + (parts.constantBytes ?? 0);
  return { parts, sizes: { flashBytes, staticRamBytes: parts.initialRam.length } };
}

/** The flash and RAM that a kernel takes. A built-in kernel is measured by the same rule, as its copy in the Lab. */
export const sizesOf = (image: Image, entry: string): Sizes => kernelIn(image, entryIn(image, entry)).sizes;

export interface Built {
  build: Build;
  /** The run on the example, up to any trap. */
  run: Run;
  tracking: Tracking;
}

/** The SHA-256 of a build's content. The figures are left out, since they follow from the rest. */
function digestOf({
  parts: { flash, lines, ...parts },
  sources,
  ...rest
}: Omit<Build, 'digest' | 'figures'>): string {
  const hash = sha256.create().update(new Uint8Array(flash.buffer));
  // The line table has an entry for each word of code, which as JSON would take most of the time.
  const files = new Map<string, number>();
  const table = new Int32Array(3 * lines.size);
  let at = 0;
  for (const [pc, { file, line }] of lines) {
    if (!files.has(file)) files.set(file, files.size);
    table[at++] = pc;
    table[at++] = files.get(file) as number;
    table[at++] = line;
  }
  // A source that was assembled is in `assembly`, and need not be hashed twice.
  const assembled = new Set(rest.assembly?.files.map(({ name }) => name));
  const others = [...sources].map(([name, text]) => [name, assembled.has(name) ? '' : text.join('\n')]);
  const text = JSON.stringify([lines.size, files, others, parts, rest], (_, value: unknown) =>
    value instanceof Map ? [...value] : value instanceof Uint8Array ? bytesToHex(value) : value,
  );
  return bytesToHex(hash.update(utf8ToBytes(text)).update(new Uint8Array(table.buffer)).digest());
}

type Heading = Pick<Build, 'id' | 'title' | 'description'>;

/** A build whose cycles and leaks are not yet measured. */
function draftOf({ id, title, description }: Heading, image: Image, execution?: Execution): Build {
  const { program, sources, assembly, curveProgram } = image;
  const entry = entryIn(image, curveProgram?.functions[0].symbol ?? description.entry);
  if (!description.as) throw new DescriptionError('say what the kernel computes');
  const { parts, sizes } = kernelIn(image, entry, execution);
  if (parts.flashBytes > 2 * callerPcOf(program.chip))
    throw new DescriptionError(
      'the program fills the last 8 bytes of flash, which the call of the kernel needs',
    );
  const { end } = layOut(describedKernel({ id, title, description, parts, curveProgram }), program);
  if (end + parts.initialRam.length - program.parts.initialRam.length > program.chip.ramEnd - MIN_STACK)
    throw new DescriptionError(
      `the program’s data leaves no room in ${ramText(program.chip)} for the operands and a stack`,
    );

  const unknown = { exampleCycles: 0, leaks: { secrets: 0, branches: 0, addresses: 0, declared: 0 } };
  const content = { id, title, description, parts, sources, assembly, curveProgram };
  return { ...content, digest: digestOf(content), figures: { ...sizes, ...unknown } };
}

/** What a run reached, if it went through a pointer. Otherwise the code alone shows as much. */
function executionOf({ program }: Image, { recording: { counts, calls } }: Result): Execution | undefined {
  const pcs: number[] = [];
  counts.forEach((count, pc) => count > 0 && pc !== callerPcOf(program.chip) && pcs.push(pc));
  if (!pcs.some((pc) => isIndirect(program.at(pc) as Instruction))) return undefined;
  return { pcs, callTargets: [...new Set(calls.map(({ target }) => target))] };
}

const exampleOf = (assets: AssetLoader, build: Build, engine: EngineChoice): Promise<Result> =>
  execute(
    assets,
    { kernel: build.id, inputs: {}, raw: false },
    {
      engine: engine === 'auto' ? 'wasm' : engine,
      catalog: BUILT_IN.with(kernelOfBuild(build)),
      keepsTrap: true,
    },
  );

type RunExample = (draft: Build) => Promise<Result>;

/** A kernel that fails on a chip which was only assumed may be right on its own. It must not then be judged. */
async function refuseIfForOtherChip(heading: Heading, image: Image, runExample: RunExample): Promise<void> {
  const { chip, parts } = image.program;
  for (const other of parts.otherChips ?? []) {
    let result: Result;
    try {
      result = await runExample(draftOf(heading, { ...image, program: onChip(image.program, other) }));
    } catch (error) {
      if (error instanceof DescriptionError) continue;
      throw error;
    }
    if (result.matches)
      throw new DescriptionError(
        `the file does not say which chip it is for, and the kernel fails on the ${chip.title} but works on the ` +
          `${CHIPS[other].title}; name its chip ${HOW_TO_NAME_CHIP}`,
      );
  }
}

/**
 * Builds the kernel with this id, and runs its example. Its leaks are left unmeasured, since that takes several times as
 * long. Throws a DescriptionError if the description is wrong, or does not fit the image.
 */
export async function buildUntracked(
  assets: AssetLoader,
  id: string,
  { name: title, description }: Pick<Work, 'name' | 'description'>,
  image: Image,
  engine: EngineChoice,
): Promise<{ build: Build; result: Result }> {
  const heading = { id, title, description };
  const runExample: RunExample = (draft) => exampleOf(assets, draft, engine);
  let draft = draftOf(heading, image);
  let result = await runExample(draft);
  const execution = executionOf(image, result);
  if (execution) {
    // The code that is now known may name more variables of a HEX file, and so move the operands.
    draft = draftOf(heading, image, execution);
    result = await runExample(draft);
  }
  if (!result.matches) await refuseIfForOtherChip(heading, image, runExample);
  return { build: { ...draft, figures: { ...draft.figures, exampleCycles: result.cycles } }, result };
}

async function trackThrough(
  assets: AssetLoader,
  untracked: Build,
  example: Result,
  signal?: AbortSignal,
): Promise<Built> {
  const run = await openRun(assets, example, true, kernelOfBuild(untracked));
  const tracking = await finishUnlessAborted(trackSecretsPausably(run), signal);
  const build = { ...untracked, figures: { ...untracked.figures, leaks: countsOf(tracking) } };
  return { build, run: await openRun(assets, example, true, kernelOfBuild(build)), tracking };
}

/** Completes a build of `buildUntracked` that was made in another thread. */
export const trackBuild = async (
  assets: AssetLoader,
  build: Build,
  engine: EngineChoice,
  signal: AbortSignal,
): Promise<Built> => trackThrough(assets, build, await exampleOf(assets, build, engine), signal);

/** As `buildUntracked`, and then tracks the secrets through the example. */
export async function buildKernel(
  assets: AssetLoader,
  id: string,
  work: Pick<Work, 'name' | 'description'>,
  image: Image,
  engine: EngineChoice,
): Promise<Built> {
  const { build, result } = await buildUntracked(assets, id, work, image, engine);
  return trackThrough(assets, build, result);
}
