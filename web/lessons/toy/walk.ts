/** Runs the toy curve's firmware, and reads its points from the registers. */
import { range } from '../../lib/collections';
import { assemble } from '../../avr/assembler/assemble';
import { Machine } from '../../avr/sim/machine';
import { Program, type ProgramParts } from '../../avr/formats/program';
import { NONE, TOY, TOY_SOURCE } from './curve';
import { MAX_TOY_K, type ToySettings } from './settings';

/** A finite point. Undefined is used for the point at infinity. */
export interface ToyPoint {
  x: number;
  y: number;
}

/** One call of `point_add`. */
export interface ToyOperation {
  first?: ToyPoint;
  second?: ToyPoint;
  sum?: ToyPoint;
  isDoubling: boolean;
  /** The slope of the line through the points. Undefined if it is vertical, or if one of them is ∞. */
  slope?: number;
}

export interface ToyWalk {
  operations: ToyOperation[];
  result?: ToyPoint;
}

const [BASE, ACC, KEY, SLOPE, SECOND, FIRST] = [2, 4, 16, 20, 22, 24];

let assembled: Machine | undefined;
const chip = (): Machine =>
  (assembled ??= new Machine(
    new Program(assemble([{ name: 'toy.S', text: TOY_SOURCE }]).parts as ProgramParts),
  ));

const pcOf = (label: string): number =>
  chip().program.parts.labels.find(({ name }) => name === label)?.start ?? -1;

const pointIn = ({ data }: Machine, register: number): ToyPoint | undefined =>
  data[register] === NONE ? undefined : { x: data[register], y: data[register + 1] };

/**
 * Runs from a function's first instruction to its RET. `visit` is called before each step, and may advance the chip.
 */
function runToReturn(machine: Machine, visit?: () => void): void {
  const { sp } = machine;
  while (machine.sp < sp || machine.next.form.effect !== 'return') {
    visit?.();
    machine.step();
  }
}

function startAt(label: string, registers: Record<number, number[]>): Machine {
  const data = chip().program.initialData();
  for (const [register, bytes] of Object.entries(registers)) data.set(bytes, Number(register));
  chip().restore({ cycle: 0, pc: pcOf(label), data });
  return chip();
}

let points: ToyPoint[] | undefined;

/** Every (x, y) that the chip finds on the curve. */
export const toyPoints = (): ToyPoint[] =>
  (points ??= range(TOY.p)
    .flatMap((x) => range(TOY.p).map((y) => ({ x, y })))
    .filter(({ x, y }) => {
      const machine = startAt('off_curve', { [FIRST]: [x, y] });
      runToReturn(machine);
      return machine.data[FIRST] === 0;
    }));

export const isSamePoint = (p?: ToyPoint, q?: ToyPoint): boolean => p?.x === q?.x && p?.y === q?.y;

export function toyWalk({ method, k }: ToySettings): ToyWalk {
  const machine = startAt(method.replaceAll('-', '_'), { [BASE]: [TOY.base.x, TOY.base.y], [KEY]: [k] });
  const pointAdd = pcOf('point_add');
  const operations: ToyOperation[] = [];
  runToReturn(machine, () => {
    if (machine.pc !== pointAdd) return;
    const [first, second] = [pointIn(machine, FIRST), pointIn(machine, SECOND)];
    runToReturn(machine);
    const slope = machine.data[SLOPE] === NONE ? undefined : machine.data[SLOPE];
    operations.push({
      first,
      second,
      sum: pointIn(machine, FIRST),
      isDoubling: isSamePoint(first, second),
      slope,
    });
  });
  return { operations, result: pointIn(machine, ACC) };
}

let multiples: (ToyPoint | undefined)[] | undefined;

/** Names a point as a multiple of the base point, such as `P` or `5P`, or as `∞`. */
export function nameOfPoint(point?: ToyPoint): string {
  multiples ??= toyWalk({ method: 'count', k: MAX_TOY_K }).operations.map(({ first }) => first);
  const k = multiples.findIndex((one) => isSamePoint(one, point)) + 1;
  return point ? `${k === 1 ? '' : k}P` : '∞';
}
