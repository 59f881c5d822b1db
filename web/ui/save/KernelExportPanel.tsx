import type { JSX } from 'react';
import { identifierOf } from '../../export/c-call';
import { speedscopeOf } from '../../export/speedscope';
import type { Run } from '../../run/run';
import { currentCatalog } from '../state/catalog';
import { BoardExport } from './BoardExport';
import { download } from './download';

/** Exports a run for a real board or for a profiler. */
export function KernelExportPanel({ run }: { run: Run }): JSX.Element {
  return (
    <div className="export-panel">
      <BoardExport key={run.kernel.build?.digest} run={run} />
      <h2>For speedscope</h2>
      <div className="controls">
        <button
          type="button"
          className="button"
          onClick={() =>
            void download(`${identifierOf(run.kernel)}.speedscope.json`, undefined, (provenance) =>
              speedscopeOf(run, provenance, currentCatalog()),
            )
          }
        >
          Save the profile
        </button>
      </div>
    </div>
  );
}
