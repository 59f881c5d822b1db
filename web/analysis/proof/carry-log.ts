/** Keeps track of the instructions that drop their carries, and of what the search has found about each. */
import type { Instruction } from '../../avr/isa/decode';
import type { DroppedCarry } from './findings';
import { type Mark, markByRanges, markOfDigit, type PathNotes, unusedMark } from './reasons';
import type { Case } from './search/case';
import type { Sum } from './trusted/alu';
import { bounded } from './trusted/bytes';
import { variablesOf } from './trusted/polynomial';
import { lift } from './trusted/table';
import type { Path } from './trusted/verify';

interface Execution {
  instruction: Instruction;
  sum: Sum;
  path?: Path;
  isRead: boolean;
}

/** An instruction that runs several times gets the last of these that applies to any of its runs. */
const SEVERITY: readonly DroppedCarry['status'][] = ['zero', 'harmless', 'cancelled', 'open'];

export class CarryLog {
  /** The path that is being executed. */
  path?: Path;
  private readonly executions: Execution[] = [];
  /** For each path, the notes of those that continue it and have reached the return. */
  private readonly endings = new Map<Path | undefined, PathNotes[]>();
  /** For each instruction, how many carries it has set from known bytes, and nothing has read. */
  private readonly unreadConstants = new Map<number, number>();

  /** Returns the function to call when the carry is read. */
  add(instruction: Instruction, sum: Sum): () => void {
    const { pc, form } = instruction;
    const execution = { instruction, sum, path: this.path, isRead: false };
    const known = typeof sum.byte === 'number' && !sum.isSigned ? sum.carry() : undefined;
    const tally = (change: number): void => {
      if (known === 1) this.unreadConstants.set(pc, (this.unreadConstants.get(pc) ?? 0) + change);
    };
    if (typeof known !== 'number' && form.effect !== 'compare') this.executions.push(execution);
    tally(1);
    return () => {
      if (!execution.isRead) tally(-1);
      execution.isRead = true;
    };
  }

  /** The current path has reached the return. */
  addEnding(within: Case): PathNotes {
    const notes = { within, isProved: false };
    for (let { path } = this; path; path = path.parent)
      this.endings.set(path, [...(this.endings.get(path) ?? []), notes]);
    return notes;
  }

  /** @param isComplete every path was followed to its end, so a carry that was 0 on all of them is always 0 */
  carries(isComplete: boolean): DroppedCarry[] {
    const byPc = new Map<number, DroppedCarry>();
    for (const execution of this.executions) {
      const { instruction } = execution;
      const { pc } = instruction;
      const marks = this.marksOf(execution);
      if (marks.length > 0 && this.unreadConstants.get(pc)) marks.push(unusedMark(instruction));
      for (const mark of marks) {
        const { status } = byPc.get(pc) ?? {};
        if (!status || SEVERITY.indexOf(mark.status) > SEVERITY.indexOf(status))
          byPc.set(pc, { pc, ...mark });
      }
    }
    return [...byPc.values()].filter(({ status }) => isComplete || status === 'open');
  }

  private marksOf({ instruction, sum, path, isRead }: Execution): Mark[] {
    const endings = this.endings.get(path);
    if (!endings) return [];
    const [bit] = sum.isSigned ? [] : variablesOf(lift(sum.carry()));
    return endings.flatMap((notes) => {
      const { system, cone } = notes.within.knowledge;
      const equation = bit && system.definitionOf(bit);
      const [low] = variablesOf(lift(bounded(sum.byte).value));
      const isDigit =
        equation?.kind === 'bits' ? !sum.total : equation?.kind === 'sum' && equation.digits[0] === low;
      if (!isDigit || lift(sum.carry()).size > 1) return isRead ? [] : [markByRanges(instruction, sum)];
      if (cone.positionOf(equation) === undefined) return isRead ? [] : [unusedMark(instruction)];
      return cone.isLive(bit) ? [] : [markOfDigit(instruction, bit, notes)];
    });
  }
}
