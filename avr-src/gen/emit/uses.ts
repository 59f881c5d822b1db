import type { Byte, Operation } from './emitter';

/** When each byte is read, by operation number. */
export class Uses {
  private readonly times = new Map<Byte, number[]>();

  constructor(operations: readonly Operation[]) {
    operations.forEach((operation, time) => {
      for (const byte of 'reads' in operation ? operation.reads : []) this.add(byte, time);
      if (operation.kind === 'store') operation.pointer.halves.forEach((half) => this.add(half, time));
    });
  }

  /** The first read at or after `time`, or Infinity. */
  next(byte: Byte, time: number): number {
    return this.times.get(byte)?.find((use) => use >= time) ?? Infinity;
  }

  private add(byte: Byte, time: number): void {
    const times = this.times.get(byte);
    if (times) times.push(time);
    else this.times.set(byte, [time]);
  }
}
