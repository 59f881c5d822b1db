/** A run's calls and phases in the evented format of https://www.speedscope.app. Its unit is one cycle. */
import { rootOf } from '../analysis/calls';
import { type Flame, flamesOf } from '../analysis/flame';
import type { Run } from '../run/run';
import { creditOf, type Provenance } from './provenance';

export function speedscopeOf(run: Run, provenance: Provenance): string {
  const frames = new Map<string, number>();
  const events: { type: 'O' | 'C'; frame: number; at: number }[] = [];
  const open: { frame: number; flame: Flame }[] = [];
  const closeFrom = (row: number): void => {
    for (const { frame, flame } of open.splice(row).reverse())
      events.push({ type: 'C', frame, at: flame.end });
  };

  for (const flame of flamesOf(run, rootOf(run), 0).sort((a, b) => a.start - b.start || a.row - b.row)) {
    closeFrom(flame.row);
    // Hundreds of key bits or digits should add up as the one function that they all are.
    const name = flame.isPhase ? flame.label : flame.symbol;
    const frame = frames.get(name) ?? frames.size;
    frames.set(name, frame);
    open.push({ frame, flame });
    events.push({ type: 'O', frame, at: flame.start });
  }
  closeFrom(0);

  const name = `${run.kernel.id}, in cycles`;
  return `${JSON.stringify({
    $schema: 'https://www.speedscope.app/file-format-schema.json',
    exporter: creditOf(provenance),
    name,
    shared: { frames: [...frames.keys()].map((name) => ({ name })) },
    profiles: [{ type: 'evented', name, unit: 'none', startValue: 0, endValue: run.cycles, events }],
  })}\n`;
}
