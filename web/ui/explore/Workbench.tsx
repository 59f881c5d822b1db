import { type JSX, memo, useEffect, useMemo } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import type { Run } from '../../run/run';
import type { ExplorePlace } from '../shell/place';
import { ChipState } from './debugger/ChipState';
import { Listing } from './debugger/Listing';
import { AtCursor, Inspected } from './Inspected';
import { inspect } from './inspection';
import { Pictures } from './pictures/Pictures';
import { cancelSearch } from './search';
import { Transport } from './transport/Transport';

interface Props {
  run: Run;
  /** Of the code, the registers and the memory, at first. */
  sideWidth?: number;
}

type PanesProps = Pick<ExplorePlace, 'view' | 'breakpoints' | 'watchpoints'> & Props;

const Panes = memo(function Panes({
  run,
  sideWidth = Math.min(480, 0.32 * innerWidth),
  view,
  breakpoints,
  watchpoints,
}: PanesProps): JSX.Element {
  return (
    <Group className="panes">
      <Panel minSize={420}>
        <Pictures run={run} view={view} />
      </Panel>
      <Separator className="separator" aria-label="Resize the picture" />
      <Panel defaultSize={sideWidth} minSize={300} groupResizeBehavior="preserve-pixel-size">
        <Group orientation="vertical">
          <Panel defaultSize="49" minSize={110}>
            <AtCursor>{(at) => <Listing at={at} breakpoints={breakpoints} />}</AtCursor>
          </Panel>
          <Separator className="separator" aria-label="Resize the listing" />
          <Panel minSize={90}>
            <AtCursor>{(at) => <ChipState at={at} watchpoints={watchpoints} />}</AtCursor>
          </Panel>
        </Group>
      </Panel>
    </Group>
  );
});

/** Picture, code, registers, memory and timeline, all at one cursor. */
export function Workbench({ run, sideWidth, place }: Props & { place: ExplorePlace }): JSX.Element {
  const { cursor = run.cycles, zoom, view, breakpoints, watchpoints } = place;
  const at = useMemo(() => inspect(run, cursor, zoom), [run, cursor, zoom]);
  // A search would put the cursor back where the user no longer wants it.
  useEffect(() => cancelSearch, [run, cursor]);

  return (
    <div className="workbench">
      <Inspected value={at}>
        <Panes
          run={run}
          sideWidth={sideWidth}
          view={view}
          breakpoints={breakpoints}
          watchpoints={watchpoints}
        />
      </Inspected>
      <Transport at={at} stopCount={breakpoints.length + watchpoints.length} />
    </div>
  );
}
