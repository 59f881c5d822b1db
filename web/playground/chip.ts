/** Calls the playground's firmware, and reads its results from the registers. */
import { assemble } from '../avr/assembler/assemble';
import { Program, type ProgramParts } from '../avr/formats/program';
import { Machine } from '../avr/sim/machine';
import { FIRMWARE_SOURCE, NONE, REGISTERS } from './firmware';
import type { Method, PlanePoint, SmallCurve } from './settings';

/** The division that gives a line's slope. */
export interface Slope {
  rise: number;
  run: number;
  value: number;
}

/** One call of `point_add`. */
export interface PointSum {
  first?: PlanePoint;
  second?: PlanePoint;
  sum?: PlanePoint;
  isDoubling: boolean;
  /** Undefined if the line is vertical, or if one of the points is ∞. */
  slope?: Slope;
}

/** The operands of a field routine, and the two points of `point_add`. Each result replaces the first operand. */
const [LEFT, RIGHT, FIRST, SECOND] = [18, 19, 24, 22];

export const mod = (value: number, modulus: number): number => ((value % modulus) + modulus) % modulus;

export const isSamePoint = (p?: PlanePoint, q?: PlanePoint): boolean => p?.x === q?.x && p?.y === q?.y;

const bytesOf = (point?: PlanePoint): number[] => (point ? [point.x, point.y] : [NONE, 0]);

export class Chip {
  private readonly machine: Machine;
  private readonly labels: Map<string, number>;

  constructor(source = FIRMWARE_SOURCE) {
    const parts = assemble([{ name: 'playground.S', text: source }]).parts as ProgramParts;
    this.machine = new Machine(new Program(parts));
    this.labels = new Map(parts.labels.map(({ name, start }) => [name, start]));
  }

  /** x + y, x·y or x / y modulo a prime. Both must be below it, and a divisor must not be 0. */
  compute(routine: 'add_mod' | 'multiply' | 'divide', modulus: number, x: number, y: number): number {
    this.start(routine, { a: 0, b: 0, p: modulus }, { [LEFT]: [x, y] });
    return this.finish()[routine === 'divide' ? REGISTERS.SLOPE : LEFT];
  }

  /** x³ + a·x + b */
  rightSide(curve: SmallCurve, x: number): number {
    this.start('right_side', curve, { [FIRST]: [x] });
    return this.finish()[LEFT];
  }

  add(curve: SmallCurve, first?: PlanePoint, second?: PlanePoint): PointSum {
    this.start('point_add', curve, { [FIRST]: bytesOf(first), [SECOND]: bytesOf(second) });
    return this.finishSum();
  }

  /** k·base for a k from 1 to 255, with each sum that the method makes on the way. */
  multiply(
    curve: SmallCurve,
    method: Method,
    k: number,
    base?: PlanePoint,
  ): { operations: PointSum[]; result?: PlanePoint } {
    this.start(method.replaceAll('-', '_'), curve, { [REGISTERS.BASE]: bytesOf(base), [REGISTERS.KEY]: [k] });
    const operations: PointSum[] = [];
    this.finish(() => this.isAt('point_add') && operations.push(this.finishSum()));
    return { operations, result: this.pointIn(REGISTERS.ACC) };
  }

  private start(label: string, { a, b, p }: SmallCurve, registers: Record<number, number[]>): void {
    const data = this.machine.program.initialData();
    data.set([p, mod(a, p), mod(b, p)], REGISTERS.MODULUS);
    for (const [register, bytes] of Object.entries(registers)) data.set(bytes, Number(register));
    this.machine.restore({ cycle: 0, pc: this.labels.get(label) as number, data });
  }

  /** Runs from a routine's first instruction to its RET. `visit` is called before each step, and may advance the chip. */
  private finish(visit?: () => void): Uint8Array {
    const { machine } = this;
    const { sp } = machine;
    while (machine.sp < sp || machine.next.form.effect !== 'return') {
      visit?.();
      machine.step();
    }
    return machine.data;
  }

  private finishSum(): PointSum {
    const { data } = this.machine;
    const [first, second] = [this.pointIn(FIRST), this.pointIn(SECOND)];
    let division: Omit<Slope, 'value'> | undefined;
    this.finish(() => this.isAt('divide') && (division = { rise: data[LEFT], run: data[RIGHT] }));
    const slope = division && { ...division, value: data[REGISTERS.SLOPE] };
    return { first, second, sum: this.pointIn(FIRST), isDoubling: isSamePoint(first, second), slope };
  }

  private isAt(label: string): boolean {
    return this.machine.pc === this.labels.get(label);
  }

  private pointIn(register: number): PlanePoint | undefined {
    const { data } = this.machine;
    return data[register] === NONE ? undefined : { x: data[register], y: data[register + 1] };
  }
}
