/** What a run is doing during a span, at each level of detail that a picture of a given width can show. */
import { disassemble } from '../../avr/isa/disassemble';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { rootOf } from '../base/calls';
import { callScope, partsOf, type Scope } from '../base/scopes';

/**
 * A scope that is OPENED_FROM pixels wide is split into its parts. From NAMED_FROM pixels a cycle, instructions are
 * shown.
 */
const OPENED_FROM = 70;
const NAMED_FROM = 21;

/** The deepest zoom shows this many cycles. */
const SHORTEST_SPAN = 4;

export const overlaps = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end;

function instructionsIn({ timeline, program }: Run, span: Span, pixelsPerCycle: number): Scope[] {
  const found: Scope[] = [];
  timeline.replay(
    { start: timeline.align(span.start), end: span.end },
    {
      before({ next, cycle }) {
        const title = disassemble(next, program);
        const hasRoom = 6 * title.length + 3 <= next.form.cycles * pixelsPerCycle;
        found.push({ start: cycle, end: cycle, title, label: hasRoom ? title : next.form.mnemonic });
      },
      after: ({ cycle }) => (found[found.length - 1].end = cycle),
    },
  );
  return found;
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

/** The nearest span of whole cycles that lies within a run. */
export function clampSpan({ start, end }: Span, cycles: number): Span {
  const length = Math.min(cycles, Math.max(SHORTEST_SPAN, Math.round(end - start)));
  const first = Math.max(0, Math.min(cycles - length, Math.round(start)));
  return { start: first, end: first + length };
}

/** The span, `factor` times as long, with one cycle held in place. */
export function zoomAbout({ start, end }: Span, held: number, factor: number): Span {
  const length = Math.max(SHORTEST_SPAN, (factor > 1 ? Math.ceil : Math.floor)((end - start) * factor));
  const first = held - ((held - start) * length) / (end - start);
  return { start: first, end: first + length };
}

export const centredOn = (cycle: number, length: number): Span => ({
  start: cycle - length / 2,
  end: cycle + length / 2,
});
