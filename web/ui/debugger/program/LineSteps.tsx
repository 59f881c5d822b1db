import { type JSX, useRef } from 'react';
import { scopesAt } from '../../../analysis/base/scopes';
import { type Direction, step } from '../../../analysis/debugger/stepping';
import { fieldOperationAt, type LineStepKind, stepByLine } from '../../../analysis/program/stepping';
import { isTraced } from '../../../analysis/program/variables';
import type { ExploreRoute } from '../../../routes/route';
import { showToast } from '../../kit/notices';
import { PICTURES, viewShown, viewsOf } from '../../pictures/registry';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import type { NamedStep } from '../keys';
import { StepPair } from '../transport/StepPair';
import type { Playback } from '../transport/usePlayback';

type ProgramStepKind = LineStepKind | 'out';

/** In a curve program, these take the place of Over and Out, and step by its lines. */
const LINE_STEPS: NamedStep<ProgramStepKind>[] = [
  { kind: 'line', label: 'Line', key: 'o', forward: 'Next line', back: 'Previous line' },
  { kind: 'into', label: 'Into', key: 'i', forward: 'Step into', back: 'Step back into' },
  { kind: 'out', label: 'Out', key: 'u', forward: 'Step out', back: 'Step back out' },
];

type Sight = Pick<ExploreRoute, 'view' | 'zoom' | 'showsCode' | 'showsDetail' | 'part'>;

const sightOf = ({ view, zoom, showsCode, showsDetail, part }: Partial<ExploreRoute>): Sight => ({
  view,
  zoom: zoom ?? 0,
  showsCode,
  showsDetail,
  part,
});

/** Zooms to the field operation at the cursor, and opens a picture that draws it, if there is one. */
function sightOfOperation({ run }: Inspection, cursor: number, route: ExploreRoute): Sight | undefined {
  const call = fieldOperationAt(run, cursor);
  const shown = viewShown(run, route.view);
  const view = call && [shown, ...viewsOf(run)].find((one) => PICTURES[one].draws?.(run, call));
  if (!view) return undefined;
  const zoom = Math.max(
    0,
    scopesAt(run, cursor).findIndex((scope) => scope.call === call),
  );
  return sightOf({ ...(view === shown && route), view, zoom, showsCode: false });
}

/** The steps by source line. Stepping into a field operation opens its picture, and leaving it goes back. */
export function LineSteps({ latest }: { latest(): { at: Inspection; playback: Playback } }): JSX.Element {
  const { currentRoute, replaceDebuggerRoute } = useDebuggerActions();
  /** What the user saw before a step opened a picture, and that picture. */
  const opened = useRef<{ before: Sight; view: Sight['view'] }>(undefined);

  const stepBy = (kind: ProgramStepKind, direction: Direction): void => {
    const { at, playback } = latest();
    const { run } = at;
    const route = currentRoute();
    const cursor =
      kind === 'out' ? step(run, at.cursor, kind, direction) : stepByLine(run, at.cursor, kind, direction);
    playback.pause();
    if (kind !== 'out' && !isTraced(run, cursor))
      showToast('The trace of this long run stops here, so steps by line do too. Breakpoints still work.');
    // A picture that the user has chosen since then stays.
    const before = opened.current?.view === route.view ? opened.current?.before : undefined;
    const sight = sightOfOperation(at, cursor, route);
    opened.current = sight && { before: before ?? sightOf(route), view: sight.view };
    replaceDebuggerRoute({ cursor, ...(sight ?? before) });
  };
  return (
    <>
      {LINE_STEPS.map(({ kind, key, ...names }) => (
        <StepPair
          key={kind}
          kind={kind}
          {...names}
          shortcut={key}
          onStep={(direction) => stepBy(kind, direction)}
        />
      ))}
    </>
  );
}
