import type { JSX } from 'react';
import { measure } from '../../../analysis/cost/measure';
import { INTEGERS } from '../../../catalog/kernels/integer/methods';
import { KERNELS } from '../../../catalog/kernels/kernels';
import { count } from '../../../lib/format';
import { listed, type Table } from '../../../lib/table';
import type { GalleryRoute } from '../../../routes/route';
import type { Run } from '../../../run/run';
import { Hint } from '../../kit/Hint';
import { PlaybackControls } from '../../kit/PlaybackControls';
import { ExportMenu } from '../../save/ExportMenu';
import { RunProgress } from '../../state/jobs/RunProgress';
import { runExamples } from '../../state/jobs/runner';
import { useJob } from '../../state/jobs/useJob';
import { pushRoute, replaceRoute } from '../../state/navigation';
import { MethodCard } from './MethodCard';
import './gallery.css';

/** A run's rank by cycles among the runs of the same operation, starting at 1. */
const rankOf = (run: Run, runs: Run[]): number =>
  1 +
  runs.filter(({ kernel, cycles }) => kernel.operation === run.kernel.operation && cycles < run.cycles)
    .length;

const tableOf = (runs: Run[]): Table =>
  listed('Each method, to its end. Loads and stores are those of its body', runs.map(measure), {
    Method: (_, n) => runs[n].kernel.title,
    Cycles: ({ cycles }) => cycles,
    MULs: ({ muls }) => muls,
    Loads: ({ loads }) => loads,
    Stores: ({ stores }) => stores,
  });

function Disc({ className, children }: { className: string; children: string }): JSX.Element {
  return (
    <span className="key">
      <svg width={12} height={12} aria-hidden>
        <path className={`discs ${className}`} d="M6,6h0" strokeWidth={8} />
      </svg>
      {children}
    </span>
  );
}

export function Gallery({ route }: { route: GalleryRoute }): JSX.Element {
  const kernels = KERNELS.filter(({ family }) => family.id === `mp${route.bits}`);
  const ids = kernels.map(({ id }) => id);
  const job = useJob(`gallery ${route.bits}`, (control) => runExamples(ids, control));
  const runs = job.result?.[0].kernel.id === ids[0] ? job.result : undefined;
  const end = Math.max(0, ...(runs ?? []).map(({ cycles }) => cycles));
  const cursor = Math.min(route.cursor ?? end, end);

  return (
    <main className="gallery" data-export>
      <header>
        <div>
          <h1>Every method on one clock</h1>
          <p className="muted">
            Six ways to multiply the same two numbers, and three to square one. Each dot is one MUL, at
            A[i]·B[j]. <Hint>Click a method to step through it.</Hint>
          </p>
        </div>
        <div className="controls" role="group" aria-label="Operand size">
          {INTEGERS.map(({ bytes }) => (
            <button
              key={bytes}
              type="button"
              className="button"
              aria-pressed={8 * bytes === route.bits}
              onClick={() => pushRoute({ screen: 'gallery', bits: 8 * bytes })}
            >
              {8 * bytes} bits
            </button>
          ))}
          {runs && (
            <ExportMenu
              name={`gallery-${route.bits}`}
              subject={`${route.bits} bits, cycle ${count(cursor)}`}
              asTables={() => [tableOf(runs)]}
            />
          )}
        </div>
      </header>
      {runs ? (
        <>
          <div className="method-cards">
            {runs.map((run) => (
              <MethodCard
                key={run.kernel.id}
                run={run}
                cursor={Math.min(cursor, run.cycles)}
                rank={rankOf(run, runs)}
                longest={end}
              />
            ))}
          </div>
          <footer>
            <PlaybackControls
              key={route.bits}
              cursor={cursor}
              end={end}
              speeds={[30, 120, 500, 2000]}
              speed={route.speed ?? 500}
              onMove={(cycle) => replaceRoute({ ...route, cursor: cycle })}
              onSpeed={(speed) => replaceRoute({ ...route, speed })}
            />
            <p className="legend">
              <Disc className="is-done tint-load">loads an operand</Disc>
              <Disc className="is-done depth-0">from registers</Disc>
              <Disc className="is-done depth-1">of differences</Disc>
              <Disc className="is-pending">to come</Disc>
            </p>
          </footer>
        </>
      ) : (
        <div className="progress-alone">
          <RunProgress kernel={kernels} state={job} />
        </div>
      )}
    </main>
  );
}
