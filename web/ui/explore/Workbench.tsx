import { type JSX, useEffect, useMemo } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import type { Run } from '../../run/run';
import type { ExplorePlace } from '../shell/place';
import { ChipState } from './debugger/ChipState';
import './debugger/debugger.css';
import { Listing } from './debugger/Listing';
import { inspect } from './inspection';
import { Pictures } from './pictures/Pictures';
import { cancelSearch } from './search';
import { Transport } from './transport/Transport';

/** Picture, code, registers, memory and timeline, all at one cursor. */
export function Workbench({ run, place }: { run: Run; place: ExplorePlace }): JSX.Element {
  const { cursor = run.cycles, zoom, view, breakpoints, watchpoints } = place;
  const at = useMemo(() => inspect(run, cursor, zoom), [run, cursor, zoom]);
  // A search would put the cursor back where the user no longer wants it.
  useEffect(() => cancelSearch, [run, cursor]);

  return (
    <div className="workbench">
      <Group className="panes">
        <Panel minSize={420}>
          <Pictures at={at} view={view} />
        </Panel>
        <Separator className="separator" aria-label="Resize the picture" />
        <Panel defaultSize={430} minSize={300} groupResizeBehavior="preserve-pixel-size">
          <Group orientation="vertical">
            <Panel defaultSize="49" minSize={110}>
              <Listing at={at} breakpoints={breakpoints} />
            </Panel>
            <Separator className="separator" aria-label="Resize the listing" />
            <Panel minSize={90}>
              <ChipState at={at} watchpoints={watchpoints} />
            </Panel>
          </Group>
        </Panel>
      </Group>
      <Transport at={at} stopCount={breakpoints.length + watchpoints.length} />
    </div>
  );
}
