/** The independent reference, wasm-ref/, with BigInt arguments. */
import type { Curve, Point } from '../catalog/curves';

type Pointer = number;
type Exports = Record<string, (...args: number[]) => number> & { memory: WebAssembly.Memory };

/** The members of the C struct `karatsuba_level`, in order. */
const LEVEL_MEMBERS = [
  'aLow',
  'aHigh',
  'aDifference',
  'bLow',
  'bHigh',
  'bDifference',
  'l',
  'h',
  'm',
  'subtract',
  'hMerged',
  't',
] as const;
export type KaratsubaLevel = Record<(typeof LEVEL_MEMBERS)[number], bigint>;

/** Undefined is the point at infinity. */
export type AnyPoint = Point | undefined;

export interface LadderState {
  bit: number;
  r0: AnyPoint;
  r1: AnyPoint;
}

const MAX_BITS = 2048n;
const POINT_NUMBERS = 3;

const curveNumbers = ({ p, a, b }: Curve): bigint[] => [p, a, b];
const pointNumbers = (point: AnyPoint): bigint[] => (point ? [point.x, point.y, 1n] : [0n, 0n, 0n]);
const toPoint = ([x, y, finite]: bigint[]): AnyPoint => (finite ? { x, y } : undefined);

export class Reference {
  private readonly c: Exports;
  private readonly words: Uint32Array;
  /** The size of a C `num`, in 32-bit words. */
  private readonly stride: number;

  constructor(exports: WebAssembly.Exports) {
    this.c = exports as Exports;
    this.words = new Uint32Array(this.c.memory.buffer);
    this.stride = 1 + this.c.num_limbs();
  }

  add(a: bigint, b: bigint, m: bigint): bigint {
    return this.modular('mod_add', a, b, m);
  }

  sub(a: bigint, b: bigint, m: bigint): bigint {
    return this.modular('mod_sub', a, b, m);
  }

  mul(a: bigint, b: bigint, m: bigint): bigint {
    return this.modular('mod_mul', a, b, m);
  }

  /** a / b mod m, or undefined if b has no inverse. */
  div(a: bigint, b: bigint, m: bigint): bigint | undefined {
    const [r, ...args] = this.place([0n], [a], [b], [m]);
    return this.c.mod_div(r, ...args) ? this.read(r, 1)[0] : undefined;
  }

  /** The product as an integer. */
  product(a: bigint, b: bigint): bigint {
    const [r, ...args] = this.place([0n], [a], [b]);
    this.c.num_mul(r, ...args);
    return this.read(r, 1)[0];
  }

  karatsuba(a: bigint, b: bigint, halfBits: number): KaratsubaLevel {
    const [r, ...args] = this.place(
      LEVEL_MEMBERS.map(() => 0n),
      [a],
      [b],
    );
    this.c.karatsuba_split(r, ...args, halfBits);
    const values = this.read(r, LEVEL_MEMBERS.length);
    return Object.fromEntries(LEVEL_MEMBERS.map((name, i) => [name, values[i]])) as KaratsubaLevel;
  }

  addPoints(curve: Curve, p: AnyPoint, q: AnyPoint): AnyPoint {
    const [r, ...args] = this.place(
      pointNumbers(undefined),
      curveNumbers(curve),
      pointNumbers(p),
      pointNumbers(q),
    );
    this.c.curve_add(r, ...args);
    return toPoint(this.read(r, POINT_NUMBERS));
  }

  subtractPoints(curve: Curve, p: AnyPoint, q: AnyPoint): AnyPoint {
    return this.addPoints(curve, p, q && { x: q.x, y: this.sub(0n, q.y, curve.p) });
  }

  multiplyPoint(curve: Curve, k: bigint, p: Point): AnyPoint {
    const [r, ...args] = this.place(pointNumbers(undefined), curveNumbers(curve), [k], pointNumbers(p));
    this.c.curve_mul(r, ...args);
    return toPoint(this.read(r, POINT_NUMBERS));
  }

  /** R0 and R1 after each bit of the padded scalar, from the top. */
  ladder(curve: Curve, k: bigint, p: Point): LadderState[] {
    const [scalar, ...args] = this.place([0n], [k], [curve.n]);
    this.c.ladder_scalar(scalar, ...args);
    const bits = [...this.read(scalar, 1)[0].toString(2)].map(Number);

    const [r, c] = this.place([...pointNumbers(undefined), ...pointNumbers(p)], curveNumbers(curve));
    return bits.map((bit) => {
      this.c.ladder_step(r, c, bit);
      const numbers = this.read(r, 2 * POINT_NUMBERS);
      return { bit, r0: toPoint(numbers), r1: toPoint(numbers.slice(POINT_NUMBERS)) };
    });
  }

  private modular(name: string, a: bigint, b: bigint, m: bigint): bigint {
    const [r, ...args] = this.place([0n], [a], [b], [m]);
    this.c[name](r, ...args);
    return this.read(r, 1)[0];
  }

  /** Lays out structs of numbers in the workspace, and returns a pointer to each. */
  private place(...structs: bigint[][]): Pointer[] {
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

  private read(pointer: Pointer, count: number): bigint[] {
    return Array.from({ length: count }, (_, i) => {
      const at = pointer / 4 + i * this.stride;
      const limbs = this.words.subarray(at + 1, at + 1 + this.words[at]);
      return limbs.reduceRight((value, limb) => (value << 32n) | BigInt(limb), 0n);
    });
  }
}
