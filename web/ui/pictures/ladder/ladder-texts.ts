/** What the pictures say about each form of ladder, and of double-and-add. */
import { pointText, type RailStep } from '../../../analysis/scalar/rails';
import type { Role } from '../../../analysis/scalar/step';
import type { LadderHints } from '../../../catalog/model/hints';

type ByRole = Partial<Record<Role, string>>;

export interface LadderTexts {
  /** The idea's title, and how to read it. */
  title: string;
  caption: string;
  detailCaption: string;
  /** The name of each formula. */
  roles: ByRole;
  /** Which formula yields a bit's double. The other yields its sum. */
  doubles: Role;
  /** What each formula does to the registers, for a key bit. */
  effects(bit: number): ByRole;
  /** The same, with the multiples of P that it leaves. */
  results(rail: RailStep): ByRole;
}

const sumOf = ({ before }: RailStep): string => pointText(before, 1, 2);
const doubleOf = ({ before, step }: RailStep): string => pointText(before, 2 * step.bit, 2);
const twiceOf = ({ before }: RailStep): string => pointText(before, 0, 2);

export const LADDER_TEXTS: Record<LadderHints['form'], LadderTexts> = {
  'co-z': {
    title: 'Each key bit doubles one rail, and adds both into the other',
    caption:
      'A 0 doubles R0 and a 1 doubles R1. Two co-Z additions, of points that share their Z, do all the work.',
    detailCaption: 'The ladder scans min(k, n − k) + 3n from its top bit, where n is the order of P.',
    roles: { opens: 'conjugate co-Z addition', closes: 'co-Z addition', none: 'set-up, recovering Z' },
    doubles: 'closes',
    effects: (bit) => ({
      opens: `R${1 - bit} ← R0 + R1, R${bit} ← R${bit} − R${1 - bit}`,
      closes: `R${bit} ← R0 + R1`,
    }),
    results: (rail) => ({
      opens: `sum = ${sumOf(rail)}, difference = ${rail.step.bit ? 'P' : '−P'}`,
      closes: `sum + difference = ${doubleOf(rail)}`,
      none: rail.isSetUp ? 'set-up: R0 = P, R1 = 2P' : 'inversion',
    }),
  },
  'x-only': {
    title: 'Each key bit doubles one rail, and adds both into the other',
    caption:
      'A 0 doubles R0 and a 1 doubles R1. The rails always differ by P, so they can be added without any y.',
    detailCaption: 'The ladder scans k from R0 = ∞ and R1 = P, using only X and Z.',
    roles: { opens: 'differential addition', closes: 'doubling' },
    doubles: 'closes',
    effects: (bit) => ({ opens: `R${1 - bit} ← R0 + R1`, closes: `R${bit} ← 2·R${bit}` }),
    results: (rail) => ({
      opens: `R${1 - rail.step.bit} ← R0 + R1 = ${sumOf(rail)}`,
      closes: `R${rail.step.bit} ← 2·R${rail.step.bit} = ${doubleOf(rail)}`,
    }),
  },
  always: {
    title: 'Each key bit doubles and adds, and a 0 throws the sum away',
    caption: 'Each bit doubles Q and adds P, but only a 1 keeps the sum, so all columns are equally high.',
    detailCaption: 'Each bit doubles Q and adds P, but only a 1 keeps the sum.',
    roles: { opens: 'doubling', closes: 'mixed addition', none: 'keeping one of the two' },
    doubles: 'opens',
    effects: (bit) => ({
      opens: 'Q ← 2·Q',
      closes: bit ? 'Q + P, which becomes Q' : 'Q + P, which is thrown away',
    }),
    results: (rail) => ({
      opens: `Q ← 2·Q = ${twiceOf(rail)}`,
      closes: rail.step.bit ? `Q ← Q + P = ${sumOf(rail)}` : 'Q + P is thrown away',
    }),
  },
  plain: {
    title: 'Each key bit doubles, and only a 1 adds',
    caption: 'Each bit doubles Q, and only a 1 then adds P: the height of a column reveals its bit.',
    detailCaption: 'Each bit doubles Q, and only a 1 then adds P: the height of a column reveals its bit.',
    roles: { opens: 'doubling', closes: 'mixed addition', none: 'set-up' },
    doubles: 'opens',
    effects: () => ({ opens: 'Q ← 2·Q', closes: 'Q ← Q + P' }),
    results: (rail) => ({ opens: `Q ← 2·Q = ${twiceOf(rail)}`, closes: `Q ← Q + P = ${sumOf(rail)}` }),
  },
};
