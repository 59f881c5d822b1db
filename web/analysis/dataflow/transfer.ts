/**
 * Passes flows from a worker to the page. A long product's flow has a million small objects, and a structured clone
 * of those would block the page for longer than the analysis does. So they travel as rows of integers.
 */
import type { Kernel } from '../../catalog/model/kernel';
import type { Run } from '../../run/run';
import { fieldCallAt, kernelOf, productNear, rootOf } from '../base/calls';
import { type PhaseSpan, phaseSpansOf } from '../base/phases';
import { type Access, type Flow, flowOf, type Multiplication } from './flow';
import type { Origin } from './origin';
import type { Addition, TrackedByte } from './tracker';

export interface PackedFlow {
  callIndex: number;
  /** These take another replay of the call, so they travel with its flow. */
  phaseSpans: PhaseSpan[];
  /** Each origin once. The rows below name an origin by its index here. */
  origins: Origin[];
  multiplications: Int32Array;
  loads: Int32Array;
  stores: Int32Array;
  writes: Map<number, Record<'cycles' | 'pcs' | 'origins', Int32Array>>;
  /** A structured clone recurses, so the additions go first and oldest first. No history is then deep enough to overflow. */
  additions: Addition[];
  rest: Omit<Flow, 'call' | 'kernel' | 'multiplications' | 'loads' | 'stores' | 'writes'>;
}

const NOT_DOUBLED = -1;
const MULTIPLICATION_WIDTH = 9;
const ACCESS_WIDTH = 5;

function packRows<T>(items: T[], width: number, rowOf: (item: T) => number[]): Int32Array {
  const rows = new Int32Array(width * items.length);
  items.forEach((item, i) => rows.set(rowOf(item), width * i));
  return rows;
}

function unpackRows<T>(rows: Int32Array, width: number, itemAt: (offset: number) => T): T[] {
  const items = new Array<T>(rows.length / width);
  for (let i = 0; i < items.length; i++) items[i] = itemAt(width * i);
  return items;
}

function additionsBehind(bytes: TrackedByte[]): Addition[] {
  const found = new Set(bytes.flatMap(({ latest }) => latest ?? []));
  for (const { previous, source } of found) {
    if (previous) found.add(previous);
    if (source.latest) found.add(source.latest);
  }
  return [...found].sort((one, other) => one.cycle - other.cycle);
}

function packFlow(run: Run, flow: Flow): PackedFlow {
  const { call, multiplications, loads, stores, writes } = flow;
  const { inputs, quotientAdditions, marks, values, result, resultBytes } = flow;
  const indices = new Map<Origin, number>();
  const indexOf = (origin: Origin): number => {
    if (!indices.has(origin)) indices.set(origin, indices.size);
    return indices.get(origin) as number;
  };
  const packAccesses = (accesses: Access[]): Int32Array =>
    packRows(accesses, ACCESS_WIDTH, (one) => [
      one.cycle,
      one.pc,
      indexOf(one.origin),
      one.address,
      one.value,
    ]);
  const named = [...values.values()].flat().map(({ tracked }) => tracked);
  return {
    callIndex: run.recording.calls.indexOf(call),
    phaseSpans: phaseSpansOf(run, call),
    multiplications: packRows(multiplications, MULTIPLICATION_WIDTH, (one) => [
      one.cycle,
      one.pc,
      one.doubledAt ?? NOT_DOUBLED,
      ...one.factors.flatMap(({ register, value, origin }) => [register, value, indexOf(origin)]),
    ]),
    loads: packAccesses(loads),
    stores: packAccesses(stores),
    writes: new Map(
      [...writes].map(([address, { cycles, pcs, origins }]) => [
        address,
        {
          cycles: new Int32Array(cycles),
          pcs: new Int32Array(pcs),
          origins: new Int32Array(origins.map(indexOf)),
        },
      ]),
    ),
    origins: [...indices.keys()],
    additions: additionsBehind([...result, ...named]),
    rest: { inputs, quotientAdditions, marks, values, result, resultBytes },
  };
}

function unpackFlow(run: Run, packed: PackedFlow): Flow {
  const { origins, multiplications: products } = packed;
  const call = run.recording.calls[packed.callIndex];
  const factorAt = (at: number): Multiplication['factors'][number] => ({
    register: products[at],
    value: products[at + 1],
    origin: origins[products[at + 2]],
  });
  const multiplicationAt = (at: number): Multiplication => {
    const one: Multiplication = {
      cycle: products[at],
      pc: products[at + 1],
      factors: [factorAt(at + 3), factorAt(at + 6)],
    };
    if (products[at + 2] !== NOT_DOUBLED) one.doubledAt = products[at + 2];
    return one;
  };
  const unpackAccesses = (rows: Int32Array): Access[] =>
    unpackRows(rows, ACCESS_WIDTH, (at) => ({
      cycle: rows[at],
      pc: rows[at + 1],
      origin: origins[rows[at + 2]],
      address: rows[at + 3],
      value: rows[at + 4],
    }));
  return {
    ...packed.rest,
    call,
    kernel: kernelOf(run, call) as Kernel,
    multiplications: unpackRows(products, MULTIPLICATION_WIDTH, multiplicationAt),
    loads: unpackAccesses(packed.loads),
    stores: unpackAccesses(packed.stores),
    writes: new Map(
      [...packed.writes].map(([address, columns]) => [
        address,
        { ...columns, origins: unpackRows(columns.origins, 1, (at) => origins[columns.origins[at]]) },
      ]),
    ),
  };
}

/** The buffers that a worker can give away rather than copy. */
export const buffersOfFlow = ({ multiplications, loads, stores, writes }: PackedFlow): ArrayBufferLike[] =>
  [multiplications, loads, stores, ...[...writes.values()].flatMap(Object.values<Int32Array>)].map(
    ({ buffer }) => buffer,
  );

/** Following a call of this many cycles takes about one frame. */
const SLOW_CYCLES = 16_000;

/**
 * The flows that a run's pictures may open on: that of a field operation, and in a longer run that of its first
 * product, which decides the tabs, and of its last if that is slow to follow.
 */
export function openingFlows(run: Run): PackedFlow[] {
  const calls = [0, run.cycles].flatMap((cycle) => [fieldCallAt(run, cycle), productNear(run, cycle)]);
  return [...new Set(calls)]
    .filter((call) => call !== undefined)
    .filter(
      (call) => call === rootOf(run) || call === productNear(run, 0) || call.end - call.start > SLOW_CYCLES,
    )
    .map((call) => packFlow(run, flowOf(run, call)));
}

/** Makes `flowOf` and `phaseSpansOf` return what the worker found, without replaying the run. */
export function attachFlows(run: Run, flows: PackedFlow[]): void {
  for (const packed of flows) {
    const call = run.recording.calls[packed.callIndex];
    flowOf.attach(call, () => unpackFlow(run, packed));
    phaseSpansOf.attach(call, () => packed.phaseSpans);
  }
}
