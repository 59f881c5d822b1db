/** The two ways in which a symbolic execution stops early. */
import type { Variable } from './polynomial';

/** The execution cannot go on along this path. */
export class Obstacle extends Error {
  constructor(
    message: string,
    readonly pc?: number,
  ) {
    super(message);
  }
}

/** The next instruction needs the value of a bit. The state is as it was before that instruction. */
export class Fork extends Error {
  constructor(readonly bit: Variable) {
    super('the path forks');
  }
}
