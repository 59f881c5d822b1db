/** A run's profile without the order of time: all calls along one path are merged, and the heaviest come first. */
import type { Instruction } from '../../avr/isa/decode';
import type { CycleClass } from '../../avr/isa/instructions';
import { groupBy, sum } from '../../lib/collections';
import { memoize } from '../../lib/memoize';
import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { childrenOf, kernelOf, rootOf, shortName, symbolOf } from '../base/calls';
import { isInPhase, type Phase, type PhaseSpan, phaseSpansOf, phasesOf } from '../base/phases';
import { executedInstructions, profileOf, type Total, totalsByClass } from './profile';

export interface MergedNode {
  label: string;
  /** The key of the node's colour: its operation (`mul`), or its phase (`L`). */
  group: string;
  cycles: number;
  /** The calls or the phases that were merged, in order. */
  spans: (Call | PhaseSpan)[];
  children: MergedNode[];
}

/** A recursive kernel may nest without limit. Calls below this depth count as part of their caller. */
const MAX_DEPTH = 8;

const cyclesIn = (spans: readonly Span[]): number => sum(spans.map(({ start, end }) => end - start));

const heaviestFirst = <T extends { cycles: number }>(items: T[]): T[] =>
  items.toSorted((a, b) => b.cycles - a.cycles);

/** Numbered rows and columns are merged under one name. */
export const mergedName = (phase: string): string => phase.replace(/^(row|column)\d+$/, '$1s');

function mergePhases(all: PhaseSpan[], inside: (phase: Phase) => boolean): MergedNode[] {
  const groups = groupBy(
    all.filter(({ phase }) => inside(phase)),
    ({ phase }) => mergedName(phase.name),
  );
  return heaviestFirst(
    [...groups].map(([label, spans]) => {
      const paths = new Set(spans.map(({ phase }) => phase.path));
      const children = mergePhases(
        all,
        ({ path, name, depth }) => depth > 0 && paths.has(path.slice(0, -name.length - 1)),
      );
      return { label, group: label, cycles: cyclesIn(spans), spans, children };
    }),
  );
}

function mergeCalls(run: Run, calls: Call[]): MergedNode {
  const [first] = calls;
  const callees = first.depth < MAX_DEPTH ? calls.flatMap((call) => childrenOf(run, call)) : [];
  return {
    label: shortName(run, symbolOf(run, first)),
    group: first.parent < 0 ? '' : (kernelOf(run, first)?.operation ?? ''),
    cycles: cyclesIn(calls),
    spans: calls,
    children: heaviestFirst(
      [...groupBy(callees, ({ target }) => target).values()].map((group) => mergeCalls(run, group)),
    ),
  };
}

/** The merged tree of calls. A kernel that makes no calls is divided into its phases instead. */
export const mergedTreeOf = memoize((run: Run): MergedNode => {
  const root = mergeCalls(run, [rootOf(run)]);
  if (root.children.length > 0) return root;
  return { ...root, children: mergePhases(phaseSpansOf(run, rootOf(run)), ({ depth }) => depth === 0) };
});

export interface Consumer {
  label: string;
  /** A function's own cycles, without those of its callees; or the cycles of a phase. */
  cycles: number;
  calls?: number;
  classes: Record<CycleClass, Total>;
}

/** The functions of a run wherever they were called from, or the outermost phases of a kernel that makes no calls. */
export const consumersOf = memoize((run: Run): Consumer[] => {
  const { program } = run;
  const instructions = executedInstructions(run);
  const { functions } = profileOf(run);
  if (run.recording.calls.length > 1) {
    const byFunction = groupBy(instructions, ({ pc }) => program.functionAt(pc)?.name);
    return functions.map(({ name, calls, selfCycles }) => ({
      label: shortName(run, name),
      cycles: selfCycles,
      calls,
      classes: totalsByClass(run, byFunction.get(name) ?? []),
    }));
  }
  const symbol = program.functionAt(rootOf(run).target);
  const phases = (symbol ? phasesOf(run, symbol) : []).filter(({ depth }) => depth === 0);
  const labelOf = ({ pc }: Instruction): string => {
    const phase = phases.find((one) => isInPhase(one, pc));
    return phase
      ? mergedName(phase.name)
      : pc === rootOf(run).site
        ? 'the call'
        : shortName(run, functions[0].name);
  };
  return heaviestFirst(
    [...groupBy(instructions, labelOf)].map(([label, group]) => {
      const classes = totalsByClass(run, group);
      return { label, cycles: sum(Object.values(classes).map(({ cycles }) => cycles)), classes };
    }),
  );
});
