/** Which code a function can reach. */
import { range } from '../../lib/collections';
import { registersWritten } from '../isa/access';
import { POINTERS } from '../isa/chip';
import type { Instruction } from '../isa/decode';
import type { Program } from './program';

/** avr-gcc's helpers are shorter than this. */
const LONGEST_HELPER = 40;

/** A `switch` compares its index with the size of its table within this many words before it jumps. */
const BOUND_WITHIN = 12;

/** A table with an entry that leads more words away than this has been misread. */
const FURTHEST_CASE = 0x2000;

export const isIndirect = ({ form: { effect }, pointer }: Instruction): boolean =>
  (effect === 'jump' || effect === 'call') && pointer >= 0;

/**
 * The code that a jump leads to, if that runs straight to an indirect jump or a return. avr-gcc's shared prologues and
 * epilogues are such helpers, and so is its jump through a table.
 */
export function helperOf(program: Program, { form, k }: Instruction): Instruction[] | undefined {
  if (form.effect !== 'jump' || k < 0) return undefined;
  const helper: Instruction[] = [];
  let next = program.at(k % program.chip.flashWords);
  for (; next && helper.push(next) <= LONGEST_HELPER; next = program.at(next.nextPc)) {
    const { effect } = next.form;
    if (effect === 'return' || (effect === 'jump' && isIndirect(next))) return helper;
    if (['jump', 'call', 'branch', 'skip'].includes(effect)) break;
  }
  return undefined;
}

/** The instructions just before a pc, the nearest first. They are taken to be of one word each. */
const before = (program: Program, pc: number, count: number): Instruction[] =>
  range(Math.min(count, pc)).flatMap((i) => program.at(pc - 1 - i) ?? []);

/** The 16-bit constant that the instructions just before a pc load into Z, or subtract from it. */
function constantForZ(program: Program, pc: number, effect: 'constant' | 'subtract'): number | undefined {
  const [low, high] = [POINTERS.Z, POINTERS.Z + 1].map((register) =>
    before(program, pc, 4).find((instruction) => registersWritten(instruction).includes(register)),
  );
  const isConstant = (one?: Instruction): one is Instruction => one?.form.effect === effect && one.r < 0;
  return isConstant(low) && isConstant(high) ? low.k + 256 * high.k : undefined;
}

/** The pcs of the words in a `switch`'s table, given the jump to the helper that reads it. */
function tableOf(program: Program, { pc }: Instruction): number[] {
  const negated = constantForZ(program, pc, 'subtract');
  const bound = before(program, pc, BOUND_WITHIN).find(
    ({ form, r }) => form.operator === '-' && form.effect === 'compare' && r < 0,
  );
  if (negated === undefined || !bound) return [];
  const table = range(bound.k).map((i) => ((i - negated) & 0xffff) % program.chip.flashWords);
  const isNearby = (word: number): boolean =>
    Math.abs(program.pastTrampoline(program.flash[word]) - pc) < FURTHEST_CASE;
  return table.every(isNearby) ? table : [];
}

export interface Reach {
  /** In order of address. */
  instructions: Instruction[];
  /** Where the helpers among them are entered. */
  helpers: Set<number>;
  /** The size of the jump tables that they use. */
  tableBytes: number;
}

/**
 * All that can be reached from these pcs. An indirect jump or call is followed where the code shows its targets: through
 * a constant in Z, through the table of a `switch`, or within a function whose size is declared.
 */
export function reachOf(program: Program, starts: Iterable<number>): Reach {
  const { flashWords } = program.chip;
  const [helpers, tableWords, opened] = [new Set<number>(), new Set<number>(), new Set<unknown>()];

  function indirectTargets(instruction: Instruction): number[] {
    const helper = helperOf(program, instruction);
    if (!isIndirect(helper?.at(-1) ?? instruction)) return [];
    if (helper) helpers.add(helper[0].pc);
    const isTableJump = helper?.some(({ form }) => form.effect === 'loadFlash');
    const table = isTableJump ? tableOf(program, instruction) : [];
    for (const pc of table) tableWords.add(pc);
    const constant = isTableJump ? undefined : constantForZ(program, instruction.pc, 'constant');
    const targets = constant === undefined ? table.map((pc) => program.flash[pc]) : [constant];
    if (targets.length > 0 || instruction.form.effect === 'call') return targets;
    const owner = program.functionAt(instruction.pc);
    if (!owner || opened.has(owner)) return [];
    opened.add(owner);
    return program.instructionsOf(owner).map(({ pc }) => pc);
  }

  function successorsOf(instruction: Instruction): number[] {
    const { form, k, nextPc } = instruction;
    const target = k >= 0 ? [k] : [];
    switch (form.effect) {
      case 'return':
        return [];
      case 'jump':
        return [...target, ...indirectTargets(instruction)];
      case 'call':
        return [nextPc, ...target, ...indirectTargets(instruction)];
      case 'branch':
        return [nextPc, k];
      case 'skip':
        return [nextPc, nextPc + (program.at(nextPc)?.words ?? 1)];
      default:
        return [nextPc];
    }
  }

  const pcs = new Set(starts);
  const instructions: Instruction[] = [];
  // A set's loop also visits what is added on the way.
  for (const pc of pcs) {
    const instruction = program.at(pc);
    if (!instruction) continue;
    instructions.push(instruction);
    for (const next of successorsOf(instruction)) pcs.add(next % flashWords);
  }
  return { instructions: instructions.sort((a, b) => a.pc - b.pc), helpers, tableBytes: 2 * tableWords.size };
}

export const reachedFrom = (program: Program, entry: number): Instruction[] =>
  reachOf(program, [entry]).instructions;

/** The targets of the direct calls among these instructions. `rcall .` is no call: it only reserves stack. */
export const calledBy = (instructions: readonly Instruction[]): number[] => [
  ...new Set(
    instructions
      .filter(({ form, k, pc }) => form.effect === 'call' && k >= 0 && k !== pc + 1)
      .map(({ k }) => k),
  ),
];
