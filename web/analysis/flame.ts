import type { Run } from '../run/run';
import type { Span } from '../run/timeline';
import { callsAt, callsIn, childrenOf, costLetterOf } from './calls';
import { phaseSpansOf } from './phases';
import { callScope, type Scope } from './scopes';

export interface Flame extends Scope {
  row: number;
  /** M, S or A for a field operation; L, H or M for the Karatsuba phases; else empty. */
  group: string;
  isPhase: boolean;
}

/** Finding a call's phases takes a replay, so they are shown only for calls at least this wide. */
const PHASES_FROM_SHARE = 0.04;

/** The calls and phases of a span in time order, less those under `narrowest` of its width. */
export function flamesOf(run: Run, span: Span, narrowest: number): Flame[] {
  const share = ({ start, end }: Span): number => (end - start) / (span.end - span.start);
  const calls = new Set([...callsAt(run, span.start), ...callsIn(run, span)]);
  return [...calls]
    .filter((call) => share(call) >= narrowest)
    .flatMap((call): Flame[] => {
      const isWideLeaf = share(call) >= PHASES_FROM_SHARE && childrenOf(run, call).length === 0;
      const phases = (isWideLeaf ? phaseSpansOf(run, call) : []).filter((phase) => share(phase) >= narrowest);
      return [
        { ...callScope(run, call), row: call.depth, group: costLetterOf(run, call) ?? '', isPhase: false },
        ...phases.map(({ start, end, phase }) => ({
          start,
          end,
          label: phase.name,
          title: phase.title,
          row: call.depth + 1 + phase.depth,
          group: /^[LHM]$/.test(phase.name) ? phase.name : '',
          isPhase: true,
        })),
      ];
    });
}
