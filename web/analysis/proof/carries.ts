/** Says of each instruction that drops its carry what the search has found, in a sentence. */
import { addressText } from '../../avr/formats/outline';
import type { Instruction } from '../../avr/isa/decode';
import { count } from '../../lib/format';
import type { DroppedCarry } from './findings';
import type { Case, Settled } from './search/case';
import type { Sum } from './trusted/alu';
import { constantOf, type Polynomial, type Variable, variablesOf } from './trusted/polynomial';
import type { SystemView } from './trusted/system';

interface Execution {
  instruction: Instruction;
  sum: Sum;
  isRead: boolean;
}

/** A path that reached the return, and what the identity left over on it, if the identity got that far. */
export interface PathNotes {
  within: Case;
  remainder?: Polynomial;
}

type Mark = Omit<DroppedCarry, 'pc'>;

/** An instruction that runs several times gets the last of these that applies to any of its runs. */
const SEVERITY: readonly DroppedCarry['status'][] = ['zero', 'harmless', 'cancelled', 'open'];

const mark = (status: Mark['status'], reason: string, partners: number[] = []): Mark => ({
  status,
  reason,
  partners,
});

function wordOf({ form: { operator, effect } }: Instruction): string {
  if (operator === '>>') return 'bit that is shifted out';
  return operator === '-' || effect === 'negate' ? 'borrow' : 'carry';
}

/** A bit as the reader can find it in the listing. */
function describe(bit: Variable, system: SystemView): string {
  const equation = system.definitionOf(bit);
  if (!equation) return 'a flag that the caller left';
  const { kind, digits, weights, pc } = equation;
  const at = `at ${addressText(pc)}`;
  if (kind === 'sum') return `the ${weights[1] < 0n ? 'borrow' : 'carry'} ${at}`;
  if (kind === 'bits') return `bit ${digits.indexOf(bit)} of the byte ${at}`;
  return kind === 'unary' ? `a bit of the small signed number ${at}` : `the bit computed ${at}`;
}

function identityOf(value: Polynomial, system: SystemView): string {
  const bits = [...new Set(variablesOf(value))];
  const [first] = bits;
  const isSign = bits.length === 1 && system.definitionOf(first)?.kind === 'unary';
  if (isSign)
    return `the sign of the small number at ${addressText(system.definitionOf(first)?.pc ?? 0)}, or its complement`;
  if (bits.length > 3 || bits.some(({ unary }) => unary.length > 1)) {
    const places = new Set(bits.map((bit) => addressText(system.definitionOf(bit)?.pc ?? 0)));
    return `a function of the carries and signs at ${[...places].join(' and ')}`;
  }
  const terms = [...value].sort(
    ([a, x], [b, y]) => Number(y > 0n) - Number(x > 0n) || a.factors.length - b.factors.length,
  );
  return terms
    .map(([{ factors }, coefficient], i) => {
      const size = coefficient < 0n ? -coefficient : coefficient;
      const words = [
        ...(size === 1n && factors.length > 0 ? [] : [`${size}`]),
        ...factors.map((bit) => describe(bit, system)),
      ];
      return `${coefficient < 0n ? '− ' : i > 0 ? '+ ' : ''}${words.join(' × ')}`;
    })
    .join(' ');
}

function whyZero({ margin, cases, oldestPc }: Settled, word: string): string {
  const from = `the instructions from ${addressText(oldestPc)} on`;
  if (cases > 1)
    return `The ${word} is always 0: ${from} bound it below 1 in each of ${count(cases)} cases of the masks and signs.`;
  if (margin === undefined) return `The ${word} is always 0: ${from} leave it no other value.`;
  const bound = margin === 0 ? '0' : `1 − 2^−${margin}`;
  return `The ${word} is always 0: it is a whole number, and ${from} bound it by ${bound}.`;
}

export class CarryLog {
  private readonly executions: Execution[] = [];
  private readonly paths: PathNotes[] = [];

  add(instruction: Instruction, sum: Sum): () => void {
    const execution = { instruction, sum, isRead: false };
    if (instruction.form.effect !== 'compare') this.executions.push(execution);
    return () => void (execution.isRead = true);
  }

  addPath(within: Case): PathNotes {
    const notes = { within };
    this.paths.push(notes);
    return notes;
  }

  carries(): DroppedCarry[] {
    const byPc = new Map<number, DroppedCarry>();
    for (const execution of this.executions) {
      const { pc } = execution.instruction;
      for (const found of this.marksOf(execution)) {
        const severity = SEVERITY.indexOf(byPc.get(pc)?.status as Mark['status']);
        if (SEVERITY.indexOf(found.status) > severity) byPc.set(pc, { pc, ...found });
      }
    }
    return [...byPc.values()];
  }

  private marksOf({ instruction, sum, isRead }: Execution): Mark[] {
    const word = wordOf(instruction);
    const harmless = mark(
      'harmless',
      `The byte holds a mask or a small signed number, so the ${word} only follows from its sign.`,
    );
    if (sum.isSigned) return isRead ? [] : [harmless];
    const carry = sum.carry();
    if (typeof carry === 'number') {
      if (isRead || carry === 1) return [];
      const { total } = sum;
      const why = !total
        ? 'that bit of the byte is never set'
        : word === 'borrow'
          ? `the difference is at least ${total.lo}`
          : `the sum is at most ${total.hi}`;
      return [mark('zero', `The ${word} is always 0: ${why}.`)];
    }
    const [bit] = variablesOf(carry);
    return this.paths.flatMap((notes) => {
      const { system, cone } = notes.within.knowledge;
      const equation = system.definitionOf(bit);
      const isOwn = equation?.kind === 'bits' || (equation?.kind === 'sum' && equation.pc === instruction.pc);
      if (!isOwn) return isRead ? [] : [harmless];
      if (cone.isLive(bit) || cone.positionOf(equation) === undefined) return [];
      return [this.markOf(bit, word, notes)];
    });
  }

  private markOf(bit: Variable, word: string, { within, remainder }: PathNotes): Mark {
    const { system, settled } = within.knowledge;
    const pcsOf = (bits: Variable[]): number[] => [
      ...new Set(bits.flatMap((one) => system.definitionOf(one)?.pc ?? [])),
    ];
    const isLeftOver = (one: Variable): boolean =>
      !remainder || [...remainder.keys()].some(({ factors }) => factors.includes(one));
    const lemma = settled.get(bit);
    if (lemma && constantOf(lemma.value) === 0n) return mark('zero', whyZero(lemma, word), [lemma.oldestPc]);
    if (lemma) {
      const bits = variablesOf(lemma.value);
      const equals = bits.length > 0 ? `equals ${identityOf(lemma.value, system)}` : 'is 1';
      return remainder && bits.some(isLeftOver)
        ? mark(
            'open',
            `The ${word} always ${equals}, and nothing was found to make up for that.`,
            pcsOf(bits),
          )
        : mark('cancelled', `The ${word} always ${equals}, so the two cancel.`, pcsOf(bits));
    }
    if (isLeftOver(bit)) {
      const why = within.observed(bit).has(1)
        ? 'It is set on some inputs, and nothing was found to make up for it.'
        : 'No sample input sets it, but no bound was found that keeps it at 0.';
      return mark('open', `The ${word} could not be decided. ${why}`);
    }
    const partner = [...settled].find(([, { value }]) => variablesOf(value).includes(bit))?.[0];
    return partner
      ? mark(
          'cancelled',
          `The ${word} can be set, and ${describe(partner, system)} then makes up for it.`,
          pcsOf([partner]),
        )
      : mark(
          'harmless',
          `The ${word} may be set, but it drops out of the identity, so the result is the same either way.`,
        );
  }
}
