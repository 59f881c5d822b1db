/** Decides whether a branch is balanced: whether all its paths meet again after the same number of cycles. */
import type { Program } from '../../avr/formats/program';
import type { Instruction } from '../../avr/isa/decode';

/** Past this many instructions, paths side by side, or calls within calls, the branch is not shown to be balanced. */
const LIMITS = { steps: 200_000, paths: 64, depth: 50 };

/** The pc of a path that has returned from the function that holds the branch. */
const RETURNED = -1;

/** A place on a path. `returns` has the return address of each call that the path has made and not left. */
interface Position {
  pc: number;
  returns: readonly number[];
  cycle: number;
}

/** Where an instruction can lead, or undefined if only a run could tell. */
function successorsOf(program: Program, instruction: Instruction, from: Position): Position[] | undefined {
  const { form, pc, words, k, pointer } = instruction;
  const to = (target: number, extra = 0, returns = from.returns): Position => ({
    pc: target,
    returns,
    cycle: from.cycle + form.cycles + extra,
  });
  const next = pc + words;
  switch (form.effect) {
    case 'branch':
      return [to(next), to(k, 1)];
    case 'skip': {
      const skipped = program.at(next)?.words ?? 1;
      return [to(next), to(next + skipped, skipped)];
    }
    case 'jump':
      return pointer < 0 ? [to(k)] : undefined;
    case 'call':
      if (pointer >= 0 || from.returns.length >= LIMITS.depth) return undefined;
      // `rcall .` only reserves stack.
      return [k === next ? to(next) : to(k, 0, [...from.returns, next])];
    case 'return':
      return [to(from.returns.at(-1) ?? RETURNED, 0, from.returns.slice(0, -1))];
    case 'unsupported':
      return undefined;
    default:
      return [to(next)];
  }
}

/**
 * Follows all paths from the instruction at once, always advancing the one that is earliest, until only one is left.
 * Every branch on the way is taken both ways, so an arm with a loop is never shown to be balanced.
 */
export function isBalanced(program: Program, pc: number): boolean {
  const cycleAt = new Map<string, number>();
  const open: Position[] = [{ pc, returns: [], cycle: 0 }];
  for (let steps = 0; steps < LIMITS.steps && open.length <= LIMITS.paths; steps++) {
    // A path that has returned waits for the others.
    const turn = ({ pc: at, cycle }: Position): number => (at === RETURNED ? Number.MAX_SAFE_INTEGER : cycle);
    const earliest = open.sort((a, b) => turn(b) - turn(a)).pop() as Position;
    const instruction = program.at(earliest.pc);
    const successors = instruction && successorsOf(program, instruction, earliest);
    if (!successors) return false;
    for (const position of successors) {
      const key = `${position.returns.join()} ${position.pc}`;
      const known = cycleAt.get(key);
      if (known === undefined) open.push(position);
      else if (known !== position.cycle) return false;
      cycleAt.set(key, position.cycle);
    }
    if (open.length === 1) return true;
  }
  return false;
}
