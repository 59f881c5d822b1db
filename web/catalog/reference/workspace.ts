/** The reference's memory, in which arguments and results are laid out as C structs of numbers. */

type Pointer = number;
export type Exports = Record<string, (...args: number[]) => number> & { memory: WebAssembly.Memory };

const MAX_BITS = 2048n;

export class Workspace {
  private readonly words: Uint32Array;
  /** The size of a C `num`, in 32-bit words. */
  private readonly stride: number;

  constructor(private readonly c: Exports) {
    this.words = new Uint32Array(c.memory.buffer);
    this.stride = 1 + c.num_limbs();
  }

  /** Lays out structs of numbers in the workspace, and returns a pointer to each. */
  place(...structs: bigint[][]): Pointer[] {
    let at = this.c.workspace() / 4;
    return structs.map((numbers) => {
      const pointer = 4 * at;
      for (const number of numbers) {
        if (number >> MAX_BITS)
          throw new RangeError(`the reference takes numbers from 0 to 2^${MAX_BITS} − 1`);
        let size = 0;
        for (let rest = number; rest; rest >>= 32n) this.words[at + ++size] = Number(rest & 0xffffffffn);
        this.words[at] = size;
        at += this.stride;
      }
      return pointer;
    });
  }

  read(pointer: Pointer, count: number): bigint[] {
    return Array.from({ length: count }, (_, i) => {
      const at = pointer / 4 + i * this.stride;
      const limbs = this.words.subarray(at + 1, at + 1 + this.words[at]);
      return limbs.reduceRight((value, limb) => (value << 32n) | BigInt(limb), 0n);
    });
  }
}
