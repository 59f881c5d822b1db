import type { Call } from '../../run/record';
import type { Span } from '../../run/replay';
import type { Run } from '../../run/run';
import { callsAt, callsIn, childrenOf, kernelOf } from '../base/calls';
import { phaseSpansOf } from '../base/phases';
import { callScope, type Scope } from '../base/scopes';
import { roleOf } from '../scalar/step';

export interface Flame extends Scope {
  row: number;
  /** The key of the bar's colour: its operation (`mul`), its role in a step (`opens`), or its phase (`L`). */
  group: string;
  isPhase: boolean;
}

/** Finding a call's phases takes a replay, so they are shown only for calls at least this wide. */
const PHASES_FROM_SHARE = 0.04;

const groupOf = (run: Run, call: Call): string =>
  roleOf(run, call) === 'none' ? (kernelOf(run, call)?.operation ?? '') : roleOf(run, call);

/** The calls and phases of a span in time order, except those that fill less than the share `narrowest` of it. */
export function flamesOf(run: Run, span: Span, narrowest: number): Flame[] {
  const share = ({ start, end }: Span): number => (end - start) / (span.end - span.start);
  const calls = new Set([...callsAt(run, span.start), ...callsIn(run, span)]);
  return [...calls]
    .filter((call) => share(call) >= narrowest)
    .flatMap((call): Flame[] => {
      const isWideLeaf = share(call) >= PHASES_FROM_SHARE && childrenOf(run, call).length === 0;
      const phases = (isWideLeaf ? phaseSpansOf(run, call) : []).filter((phase) => share(phase) >= narrowest);
      return [
        { ...callScope(run, call), row: call.depth, group: groupOf(run, call), isPhase: false },
        ...phases.map(({ start, end, phase }) => ({
          start,
          end,
          label: phase.name,
          title: phase.title,
          row: call.depth + 1 + phase.depth,
          group: phase.name,
          isPhase: true,
        })),
      ];
    });
}
