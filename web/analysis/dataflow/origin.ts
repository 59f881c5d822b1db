/** A byte's origin: a small signed sum of named bytes, such as a3 − a19 or 2·L0 + L12. Carries are left out. */

export interface Term {
  /** An operand (`a`), a named value (`L`, `M.H`), or one of PRODUCT_HALVES. */
  name: string;
  /** The index of the byte in that value, or the number of the MUL. */
  index: number;
  times: number;
}

export type Origin = readonly Term[];

export const PRODUCT_HALVES = ['lo', 'hi'];
/** The carries that a reduction folds back in. Each is a single byte. */
export const FOLD_CARRIES = ['c', 'c′'];
export const NO_ORIGIN: Origin = [];

/** A sum with more terms is too long to show, and becomes NO_ORIGIN. */
const MAX_TERMS = 80;

export const originNamed = (name: string, index: number): Origin => [{ name, index, times: 1 }];

export const scaleOrigin = (origin: Origin, factor: number): Origin =>
  origin.map((term) => ({ ...term, times: term.times * factor }));

/** x + sign·y */
export function addOrigins(x: Origin, sign: number, y: Origin): Origin {
  if (y.length === 0) return x;
  const terms = [...x];
  for (const term of y) {
    const at = terms.findIndex(({ name, index }) => name === term.name && index === term.index);
    const times = (at < 0 ? 0 : terms[at].times) + sign * term.times;
    terms[at < 0 ? terms.length : at] = { ...term, times };
  }
  return terms.length > MAX_TERMS ? NO_ORIGIN : terms.filter(({ times }) => times !== 0);
}

const isProduct = ({ name }: Term): boolean => PRODUCT_HALVES.includes(name);

/** The named byte alone: `a3`, `M.H7`, or `lo#12` for the low byte of the twelfth MUL. */
export function nameOf({ name, index }: Omit<Term, 'times'>): string {
  if (PRODUCT_HALVES.includes(name)) return `${name}#${index + 1}`;
  return FOLD_CARRIES.includes(name) ? name : `${name}${index}`;
}

/** The term with its sign, as in `+l0` or `−2·h3`. */
export const signedName = (term: Term): string =>
  `${term.times < 0 ? '−' : '+'}${Math.abs(term.times) === 1 ? '' : `${Math.abs(term.times)}·`}${nameOf(term)}`;

export const formatOrigin = (origin: Origin): string => origin.map(signedName).join('').replace(/^\+/, '');

/** A short form of an origin, in which byte products are counted and not listed. */
export function summarize(origin: Origin): string {
  const products = origin.filter(isProduct).length;
  if (products < 2) return formatOrigin(origin);
  const others = origin.filter((term) => !isProduct(term));
  return `Σ${products} MULs${others.map(signedName).join('')}`;
}
