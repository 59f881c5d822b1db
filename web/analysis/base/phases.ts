/** Phases are labels in the assembly: `p256_mul_rsr.M.L:` opens phase L within phase M of that function. */
import type { CodeSymbol, Program } from '../../avr/formats/program';
import { lastAtOrBefore } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { callAnalysis } from './per-call';
import { parseAssemblyLine, sourceAt } from './source';

export interface Phase {
  /** The phase's name after those of the phases around it, as in `M.L`. */
  path: string;
  /** The last part of the path. */
  name: string;
  /** 0 for a phase that is in no other. */
  depth: number;
  /** The comment on the phase's label. */
  title: string;
  firstPc: number;
  endPc: number;
}

/** One uninterrupted span of time in a phase. */
export type PhaseSpan = Span & { phase: Phase };

function labelsOf(program: Program, symbol: CodeSymbol): Omit<Phase, 'title' | 'endPc'>[] {
  const prefix = `${symbol.name}.`;
  return program.parts.labels
    .filter((label) => label.name.startsWith(prefix))
    .map((label) => {
      const parts = label.name.slice(prefix.length).split('.');
      return {
        path: parts.join('.'),
        name: parts[parts.length - 1],
        depth: parts.length - 1,
        firstPc: label.start,
      };
    })
    .sort((a, b) => a.firstPc - b.firstPc || a.depth - b.depth);
}

/** A function's phases in order, each before those inside it. */
export const phasesOf = memoize((run: Run, symbol: CodeSymbol): Phase[] => {
  const file = sourceAt(run, symbol.start)?.file ?? '';
  const labelLines = (run.sources.get(file) ?? []).filter((text) => text.startsWith(`${symbol.name}.`));
  const titles = new Map(labelLines.map(parseAssemblyLine).map(({ code, comment }) => [code, comment]));
  const labels = labelsOf(run.program, symbol);
  return labels
    .map((label, i) => ({
      ...label,
      title: titles.get(`${symbol.name}.${label.path}:`) ?? '',
      endPc: labels.slice(i + 1).find(({ depth }) => depth <= label.depth)?.firstPc ?? symbol.end,
    }))
    .filter(({ firstPc, endPc }) => firstPc < endPc);
}, 16);

export const isInPhase = ({ firstPc, endPc }: Phase, pc: number): boolean => firstPc <= pc && pc < endPc;

/** When one call was in each of its function's phases, in order of their start. */
export const phaseSpansOf = callAnalysis((run: Run, call: Call): PhaseSpan[] => {
  const symbol = run.program.functionAt(call.target);
  const phases = symbol ? phasesOf(run, symbol) : [];
  if (!symbol || phases.length === 0) return [];
  const boundaries = new Set(phases.map(({ firstPc }) => firstPc));
  const spans: PhaseSpan[] = [];
  let open: PhaseSpan[] = [];

  run.timeline.replay(call, {
    before({ pc, cycle }) {
      if (!boundaries.has(pc)) return;
      for (const span of open) if (!isInPhase(span.phase, pc)) span.end = cycle;
      open = phases
        .filter((phase) => isInPhase(phase, pc))
        .map((phase) => open.find((span) => span.phase === phase) ?? { phase, start: cycle, end: call.end });
      spans.push(...open.filter((span) => span.start === cycle));
    },
  });
  return spans;
}, 64);

/**
 * The innermost of one call's spans at a cycle. A span lasts until the next begins, so it is the last to have
 * begun.
 */
export const innermostAt = (spans: readonly PhaseSpan[], cycle: number): PhaseSpan | undefined =>
  spans[lastAtOrBefore(spans, cycle, ({ start }) => start)];
