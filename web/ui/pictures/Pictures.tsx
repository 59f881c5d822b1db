import { createElement, type JSX, type ReactNode, Suspense } from 'react';
import type { View } from '../../routes/route';
import type { Run } from '../../run/run';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import { Tabs } from '../kit/Tabs';
import { AtCursor } from '../state/cursor/InspectionContext';
import { useDebuggerActions } from '../state/cursor/actions';
import { useDebuggerState } from '../state/cursor/useDebuggerState';
import { PICTURES, viewForScope, viewShown, viewsOf } from './registry';
import './pictures.css';

const CHIP = 'chip';

/** @param chip the code, registers and memory, which become a tab when they do not fit beside the picture */
export function Pictures({ run, view, chip }: { run: Run; view?: View; chip?: ReactNode }): JSX.Element {
  const { pushDebuggerRoute } = useDebuggerActions();
  const showsCode = useDebuggerState('showsCode');
  const shown = viewShown(run, view);
  const tabs = viewsOf(run).map((name): [View | typeof CHIP, string] => [name, PICTURES[name].title(run)]);
  const select = (key: View | typeof CHIP): void =>
    pushDebuggerRoute(
      key === CHIP
        ? { showsCode: true }
        : { showsCode: false, view: key, showsDetail: undefined, part: undefined },
    );
  return (
    <Tabs
      label="Pictures"
      className="pictures"
      tabs={chip ? [...tabs, [CHIP, 'Code and registers']] : tabs}
      selected={chip && showsCode ? CHIP : shown}
      onSelect={select}
    >
      {(showsCode && chip) || (
        <Suspense>
          <ErrorBoundary resetKey={run}>
            <AtCursor>
              {(at) => createElement(PICTURES[shown].componentFor(run, at.cursor), { at, viewForScope })}
            </AtCursor>
          </ErrorBoundary>
        </Suspense>
      )}
    </Tabs>
  );
}
