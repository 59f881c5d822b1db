import type { Byte, Emitter } from './emitter';

/** When each byte is read, by operation number. */
export class Uses {
  private readonly times = new Map<Byte, number[]>();
  private readonly ends = new Map<Byte, number>();

  constructor({ operations, pointers }: Emitter) {
    operations.forEach((operation, time) => {
      for (const byte of 'reads' in operation ? operation.reads : []) this.add(byte, time);
      if ('pointer' in operation) operation.pointer.halves.forEach((half) => this.add(half, time));
    });
    for (const { halves, bytes } of pointers) {
      const end = Math.max(...[...halves, ...bytes].map((byte) => this.last(byte)));
      for (const half of halves) this.ends.set(half, end);
    }
  }

  /** The first read at or after `time`, or Infinity. */
  next(byte: Byte, time: number): number {
    const times = this.times.get(byte) ?? [];
    let [low, high] = [0, times.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (times[middle] < time) low = middle + 1;
      else high = middle;
    }
    return low < times.length ? times[low] : Infinity;
  }

  /** The last read, or −1. A pointer lasts as long as the input bytes behind it. */
  last(byte: Byte): number {
    return this.ends.get(byte) ?? -1;
  }

  private add(byte: Byte, time: number): void {
    const times = this.times.get(byte);
    if (times) times.push(time);
    else this.times.set(byte, [time]);
    this.ends.set(byte, time);
  }
}
