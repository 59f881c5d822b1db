/** A run's calls and phases in the evented format of https://www.speedscope.app. Its unit is one cycle. */
import { childrenOf, symbolOf } from '../analysis/base/calls';
import { describeRequest } from '../analysis/base/describe';
import { phaseSpansOf } from '../analysis/base/phases';
import { Catalog } from '../catalog/catalog';
import type { Span } from '../run/replay';
import type { Run } from '../run/run';
import { creditOf, type Provenance } from './provenance';

/** Longer runs are exported without phases: finding them takes a replay, and they would fill megabytes. */
const PHASES_UP_TO_CYCLES = 100_000;

type Frame = Span & { name: string; depth: number };

/** The frames are sorted by their start, and each comes before the frames nested in it. */
function framesOf(run: Run): Frame[] {
  return run.recording.calls.flatMap((call) => {
    const hasPhases = run.cycles <= PHASES_UP_TO_CYCLES && childrenOf(run, call).length === 0;
    return [
      { ...call, name: symbolOf(run, call) },
      ...(hasPhases ? phaseSpansOf(run, call) : []).map(({ start, end, phase }) => ({
        start,
        end,
        name: phase.name,
        depth: call.depth + 1 + phase.depth,
      })),
    ];
  });
}

export function speedscopeOf(run: Run, provenance: Provenance, catalog: Catalog): string {
  const all = framesOf(run);
  const names = [...new Set(all.map(({ name }) => name))];
  const events: { type: 'O' | 'C'; frame: number; at: number }[] = [];
  const open: Frame[] = [];
  const closeFrom = (depth: number): void => {
    for (const { name, end } of open.splice(depth).reverse())
      events.push({ type: 'C', frame: names.indexOf(name), at: end });
  };
  for (const frame of all) {
    closeFrom(frame.depth);
    open.push(frame);
    events.push({ type: 'O', frame: names.indexOf(frame.name), at: frame.start });
  }
  closeFrom(0);

  const name = `${describeRequest(run.request, run.kernel, catalog)}, in cycles`;
  return `${JSON.stringify({
    $schema: 'https://www.speedscope.app/file-format-schema.json',
    exporter: creditOf(provenance),
    name,
    shared: { frames: names.map((name) => ({ name })) },
    profiles: [{ type: 'evented', name, unit: 'none', startValue: 0, endValue: run.cycles, events }],
  })}\n`;
}
