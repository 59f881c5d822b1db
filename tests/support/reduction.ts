import { nameOf } from '../../web/analysis/dataflow/origin';

/** Terms such as `t2 -m2 +2l0`, as how many times each word is taken. */
export function parseTerms(text) {
  const terms = [...text.matchAll(/([+-]?)(\d*)([a-z]+\d+)/gi)];
  return Object.fromEntries(terms.map(([, sign, times, name]) => [name, Number(`${sign}${times || 1}`)]));
}

/** For each column of these rows, how many times its tiles take each word. */
export function columnSums(rows, words) {
  const sums = Array.from({ length: words }, () => ({}));
  for (const { word, terms } of rows.flatMap(({ tiles }) => tiles)) {
    for (const term of terms) sums[word][nameOf(term)] = (sums[word][nameOf(term)] ?? 0) + term.times;
  }
  return sums;
}

export const isFold = ({ phase }) => phase.name.startsWith('fold');
