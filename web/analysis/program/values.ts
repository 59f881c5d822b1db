/** The values of a curve program: which bytes hold one, and what they mean. */
import type { Curve } from '../../catalog/model/curves';
import {
  type InRam,
  INTEGER_BYTES,
  type ProgramInfo,
  type ValueKind,
  type ValueLocation,
} from '../../catalog/programs/info';
import { divide, fromLittleEndian, mod } from '../../lib/bigint';
import { memoize } from '../../lib/memoize';
import type { Run } from '../../run/run';

/** One number. An element's value is reduced, and free of the stored form's factor. */
export interface NumberValue {
  kind: ValueKind;
  value: bigint;
  /** What RAM holds, read as an unsigned number. A constant that needs no RAM has none. */
  stored?: bigint;
}

export type ProgramValue = NumberValue | { kind: 'tuple' | 'list'; items: ProgramValue[] };

/** Consecutive bytes of RAM. */
export type Extent = Omit<InRam, 'kind'> & { bytes: number };

/** The debug information of a run, if it is a curve program's. */
export const programOf = ({ kernel }: Pick<Run, 'kernel'>): ProgramInfo | undefined =>
  kernel.build?.curveProgram;

/** The same, for an analysis that is only asked about curve programs. */
export function infoOf(run: Pick<Run, 'kernel'>): ProgramInfo {
  const info = programOf(run);
  if (!info) throw new Error(`${run.kernel.id} is not a curve program`);
  return info;
}

export const curveOf = ({ kernel }: Pick<Run, 'kernel'>): Curve => kernel.family as Curve;

export const sizeOf = (run: Run, kind: ValueKind): number =>
  kind === 'element' ? curveOf(run).bytes : kind === 'scalar' ? infoOf(run).scalarBytes : INTEGER_BYTES;

/** The RAM that holds a value, in the order of its numbers. */
export function extentsOf(run: Run, location: ValueLocation): Extent[] {
  if (location.kind === 'tuple') return location.items.flatMap((item) => extentsOf(run, item));
  if (location.kind === 'list')
    return [{ ...extentsOf(run, location.first)[0], bytes: location.length * location.stride }];
  if ('constant' in location) return [];
  return [{ address: location.address, pointer: location.pointer, bytes: sizeOf(run, location.kind) }];
}

/** 2^−shift mod p. */
const decodingFactorOf = memoize((run: Run) => divide(1n, 1n << BigInt(infoOf(run).shift), curveOf(run).p));

/** The number that these bytes of RAM stand for. */
export function decodeNumber(run: Run, kind: ValueKind, bytes: Uint8Array): NumberValue {
  const stored = fromLittleEndian(bytes);
  if (kind === 'element') return { kind, stored, value: mod(stored * decodingFactorOf(run), curveOf(run).p) };
  return { kind, stored, value: kind === 'integer' ? BigInt.asIntN(8 * INTEGER_BYTES, stored) : stored };
}

/** @param bytes the contents of the location's extents, one after another */
export function decodeValue(run: Run, location: ValueLocation, bytes: Uint8Array): ProgramValue {
  let at = 0;
  const next = (part: ValueLocation): ProgramValue => {
    if (part.kind === 'tuple') return { kind: 'tuple', items: part.items.map(next) };
    if (part.kind === 'list')
      return { kind: 'list', items: Array.from({ length: part.length }, () => next(part.first)) };
    if ('constant' in part) return { kind: part.kind, value: BigInt(part.constant) };
    return decodeNumber(run, part.kind, bytes.subarray(at, (at += sizeOf(run, part.kind))));
  };
  return next(location);
}
