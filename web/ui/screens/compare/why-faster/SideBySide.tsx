import { createElement, type JSX, Suspense, useMemo } from 'react';
import { CLOCK_HZ } from '../../../../avr/isa/chip';
import { count } from '../../../../lib/format';
import { type CompareRoute, type View, VIEWS } from '../../../../routes/route';
import type { Run } from '../../../../run/run';
import { PlaybackControls } from '../../../kit/PlaybackControls';
import { useLatest } from '../../../kit/hooks/useLatest';
import { PICTURES, viewForScope, viewShown, viewsOf } from '../../../pictures/registry';
import { RouteLink } from '../../../state/RouteLink';
import { exploreRouteFor } from '../../../state/compare-selection';
import { InspectionContext } from '../../../state/cursor/InspectionContext';
import { DebuggerActionsContext, exploreActions } from '../../../state/cursor/actions';
import { inspect } from '../../../state/cursor/inspection';
import { pushRoute, replaceRoute } from '../../../state/navigation';
import { openingFor } from './opening';

/** A run of at least this many cycles gets faster playback speeds and larger steps. */
const LONG = 200_000;
const PACES = {
  short: { speeds: [30, 120, 500, 2000, 10_000], speed: 500, stride: 1 },
  long: { speeds: [2000, 50_000, 250_000, 1_000_000, CLOCK_HZ], speed: 1_000_000, stride: 10_000 },
};

function Side({
  letter,
  run,
  cursor,
  wanted,
}: {
  letter: string;
  run: Run;
  cursor: number;
  wanted?: View;
}): JSX.Element {
  const at = useMemo(() => inspect(run, cursor, 0), [run, cursor]);
  const view = viewShown(run, wanted);
  const there = { ...exploreRouteFor(run.kernel, run.request.inputs), view, cursor };
  // A click in the picture opens this run in Explore.
  const latestRoute = useLatest(there);
  const actions = useMemo(() => exploreActions(latestRoute), [latestRoute]);
  return (
    <section className={`card side shows-${view}`} aria-label={run.kernel.title}>
      <p className="space-between">
        <RouteLink to={there} title="Open in Explore, at this cycle">
          {letter}: {run.kernel.title}
        </RouteLink>
        <span>
          {cursor === run.cycles && 'done in '}
          <b>{count(cursor)}</b> cycles
        </span>
      </p>
      <DebuggerActionsContext value={actions}>
        <InspectionContext value={at}>
          <Suspense>{createElement(PICTURES[view].componentFor(run), { at, viewForScope })}</Suspense>
        </InspectionContext>
      </DebuggerActionsContext>
    </section>
  );
}

/** Shows the pictures of both runs with one shared cursor. */
export function SideBySide({ route, runs }: { route: CompareRoute; runs: Run[] }): JSX.Element {
  const end = Math.max(...runs.map(({ cycles }) => cycles));
  const cursor = Math.min(route.cursor ?? end, end);
  const pace = PACES[end < LONG ? 'short' : 'long'];
  const opening = useMemo(() => openingFor(runs), [runs]);
  const titles = useMemo(
    () =>
      VIEWS.flatMap((view) => {
        const run = runs.find((one) => viewsOf(one).includes(view));
        return run && view !== 'length' ? [[view, PICTURES[view].title(run)]] : [];
      }),
    [runs],
  );
  return (
    <>
      {!route.picture && opening.reason && <p className="opening-reason">{opening.reason}</p>}
      <div className="sides">
        {runs.map((run, i) => (
          <Side
            key={`${i} ${run.kernel.id}`}
            letter={'AB'[i]}
            run={run}
            cursor={Math.min(cursor, run.cycles)}
            wanted={route.picture ?? opening.view}
          />
        ))}
      </div>
      <footer className="controls one-clock">
        <select
          aria-label="Picture"
          value={route.picture ?? ''}
          onChange={({ target }) =>
            pushRoute({ ...route, picture: (target.value as View | '') || undefined })
          }
        >
          <option value="">
            {opening.view ? `Where they differ: ${PICTURES[opening.view].title(runs[0])}` : 'Own picture'}
          </option>
          {titles.map(([view, title]) => (
            <option key={view} value={view}>
              {title}
            </option>
          ))}
        </select>
        <PlaybackControls
          key={end}
          cursor={cursor}
          end={end}
          {...pace}
          speed={route.speed ?? pace.speed}
          onMove={(cycle) => replaceRoute({ ...route, cursor: cycle })}
          onSpeed={(speed) => replaceRoute({ ...route, speed })}
        />
      </footer>
    </>
  );
}
