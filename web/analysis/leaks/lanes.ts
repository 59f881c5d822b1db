/** What a run is doing during a span, at the levels of detail that a picture of some width can show. */
import { disassemble } from '../../avr/isa/disassemble';
import type { Run } from '../../run/run';
import type { Span } from '../../run/timeline';
import { rootOf } from '../base/calls';
import { callScope, partsOf, type Scope } from '../base/scopes';

/** In pixels: a scope this wide is opened, and a cycle this wide has its instruction named. */
const OPENED_FROM = 70;
const NAMED_FROM = 21;

export const overlaps = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end;

function instructionsIn({ timeline, program }: Run, span: Span, pixelsPerCycle: number): Scope[] {
  const found: Omit<Scope, 'end'>[] = [];
  const last = timeline.replay(
    { start: timeline.align(span.start), end: span.end },
    (instruction, { cycle }) => {
      const title = disassemble(instruction, program);
      const hasRoom = 6 * title.length + 3 <= instruction.form.cycles * pixelsPerCycle;
      found.push({ start: cycle, title, label: hasRoom ? title : instruction.form.mnemonic });
    },
  );
  return found.map((one, i) => ({ ...one, end: found.at(i + 1)?.start ?? last.cycle }));
}

/** From key bits down to instructions, the coarsest first. */
export function levelsIn(run: Run, span: Span, width: number): Scope[][] {
  const pixelsPerCycle = width / (span.end - span.start);
  const within = (scopes: Scope[]): Scope[] =>
    scopes
      .filter(({ start, end }) => (end - start) * pixelsPerCycle >= OPENED_FROM)
      .flatMap((scope) => partsOf(run, scope))
      .filter((part) => overlaps(part, span));
  const levels: Scope[][] = [];
  for (let level = within([callScope(run, rootOf(run))]); level.length > 0; level = within(level))
    levels.push(level);
  return pixelsPerCycle >= NAMED_FROM ? [...levels, instructionsIn(run, span, pixelsPerCycle)] : levels;
}

/** No instruction takes more cycles. */
const NARROWEST = 4;

/** The nearest span of whole cycles that lies within a run. */
export function fittedInto({ start, end }: Span, cycles: number): Span {
  const length = Math.min(cycles, Math.max(NARROWEST, Math.round(end - start)));
  const first = Math.max(0, Math.min(cycles - length, Math.round(start)));
  return { start: first, end: first + length };
}

/** The span, `factor` times as long, with one cycle held in place. */
export function scaledAbout({ start, end }: Span, held: number, factor: number): Span {
  const length = Math.max(NARROWEST, (factor > 1 ? Math.ceil : Math.floor)((end - start) * factor));
  const first = held - ((held - start) * length) / (end - start);
  return { start: first, end: first + length };
}

export const centredOn = (cycle: number, length: number): Span => ({
  start: cycle - length / 2,
  end: cycle + length / 2,
});
