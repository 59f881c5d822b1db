/** Where the arms of a branch meet again. */
import type { Program } from '../../../avr/formats/program';

/** Calls are stepped over. A return or a computed jump leaves the function, and has no successors. */
function successorsOf(program: Program, pc: number): number[] {
  const instruction = program.at(pc);
  if (!instruction) return [];
  const { form, nextPc, k } = instruction;
  if (form.effect === 'branch') return [nextPc, k];
  if (form.effect === 'skip') return [nextPc, program.at(nextPc)?.nextPc ?? nextPc];
  if (form.effect === 'jump') return form.flashPointer ? [] : [k];
  return form.effect === 'return' ? [] : [nextPc];
}

/** A shortest way from an instruction out of its function, without that instruction, and not through `avoided`. */
function wayOut(program: Program, from: number, avoided = -1): number[] | undefined {
  const cameFrom = new Map([[from, from]]);
  for (const pc of cameFrom.keys()) {
    const successors = successorsOf(program, pc);
    if (successors.length === 0) {
      const way: number[] = [];
      for (let at = pc; at !== from; at = cameFrom.get(at) as number) way.push(at);
      return way.reverse();
    }
    for (const next of successors) if (next !== avoided && !cameFrom.has(next)) cameFrom.set(next, pc);
  }
  return undefined;
}

/** The first instruction that every way from a branch passes, unless they meet only in the caller. */
export const postDominatorOf = (program: Program, branch: number): number | undefined =>
  wayOut(program, branch)?.find((pc) => !wayOut(program, branch, pc));
