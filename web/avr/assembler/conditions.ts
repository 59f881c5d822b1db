import { type Line, SourceError, type Problems } from './problems';

interface Condition {
  start: Line;
  isActive: boolean;
  /** No later branch of this `if` may be taken. */
  isDecided: boolean;
  hadElse: boolean;
}

/** The `if`s that are open, of the preprocessor or of the assembler. */
export class Conditions {
  private readonly stack: Condition[] = [];

  constructor(
    private readonly prefix: '#' | '.',
    private readonly problems: Problems,
  ) {}

  get isActive(): boolean {
    return this.stack.at(-1)?.isActive ?? true;
  }

  /** Opens an `if`. Its test is evaluated only if its branch could be taken. If the test throws, no branch is taken. */
  open(start: Line, test: () => boolean): void {
    this.stack.push({ start, isActive: false, isDecided: !this.isActive, hadElse: false });
    this.orElse(test);
  }

  orElse(test?: () => boolean): void {
    const top = this.top('else');
    if (top.hadElse) throw new SourceError(`this ${this.prefix}if has had its ${this.prefix}else`);
    const isOpen = !top.isDecided;
    Object.assign(top, { hadElse: !test, isActive: false, isDecided: true });
    if (isOpen) top.isActive = top.isDecided = test?.() ?? true;
  }

  close(): void {
    this.top('endif');
    this.stack.pop();
  }

  finish(): void {
    for (const { start } of this.stack)
      this.problems.at(start, () => {
        throw new SourceError(`this ${this.prefix}if has no ${this.prefix}endif`);
      });
  }

  private top(word: string): Condition {
    const top = this.stack.at(-1);
    if (!top) throw new SourceError(`${this.prefix}${word} has no ${this.prefix}if before it`);
    return top;
  }
}
