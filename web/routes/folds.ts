/** The sections of a list that the user has collapsed or expanded, where that differs from the default. */
import { type QueryFields, listField, type Query } from '../run/query';

export interface Folds {
  folded?: string[];
  unfolded?: string[];
}

export const foldFields = ({ folded, unfolded }: Folds): QueryFields => ({
  fold: listField(folded),
  unfold: listField(unfolded),
});

export const readFolds = (query: Query): Folds => ({
  folded: query.params.has('fold') ? query.symbols('fold') : undefined,
  unfolded: query.params.has('unfold') ? query.symbols('unfold') : undefined,
});

export const isUnfolded = ({ folded, unfolded }: Folds, name: string, isOpenByDefault: boolean): boolean =>
  !folded?.includes(name) && (isOpenByDefault || Boolean(unfolded?.includes(name)));

/** The folds after a click on the part called `name`. */
export function toggleFold(folds: Folds, name: string, isOpenByDefault: boolean): Folds {
  const [folded, unfolded] = [folds.folded, folds.unfolded].map((names = []) =>
    names.filter((other) => other !== name),
  );
  const opens = !isUnfolded(folds, name, isOpenByDefault);
  if (opens !== isOpenByDefault) (opens ? unfolded : folded).push(name);
  return { folded, unfolded };
}
