import { strToU8, zipSync } from 'fflate';
import { type JSX, useState } from 'react';
import { MICAZ } from '../../analysis/cost/mote';
import { BAUD } from '../../export/board';
import { boardFiles } from '../../export/files';
import { speedscopeOf } from '../../export/speedscope';
import type { Run } from '../../run/run';
import { currentCatalog } from '../state/catalog';
import { assets } from '../state/jobs/runner';
import { download } from './download';

/** Clock rates in MHz: the internal oscillator's two usual rates, and the usual crystals. */
const CLOCKS = [1, MICAZ.megahertz, 8, 14.7456, 16];

function BoardExport({ run }: { run: Run }): JSX.Element {
  const [megahertz, setMegahertz] = useState(MICAZ.megahertz);
  const { symbol } = run.kernel;
  const saveForBoard = (): Promise<boolean> =>
    download(`${symbol}.zip`, undefined, async (provenance) => {
      const files = Object.entries(await boardFiles(assets, run, provenance, megahertz));
      return zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)]))).slice();
    });
  return (
    <>
      <h2>For a real board</h2>
      <p>
        The zip holds the kernel as a <code>.S</code> file and a header for avr-gcc, and a HEX image for an
        ATmega128. The image runs the kernel on these inputs, and prints the result and the measured cycles on
        UART0, at {BAUD} baud. Such images have been tested in a simulator, but not on real hardware.
      </p>
      <div className="controls">
        <label>
          Its clock
          <select value={megahertz} onChange={(event) => setMegahertz(Number(event.target.value))}>
            {CLOCKS.map((clock) => (
              <option key={clock} value={clock}>
                {clock} MHz
              </option>
            ))}
          </select>
        </label>
        <button type="button" className="button primary" onClick={() => void saveForBoard()}>
          Save as zip
        </button>
      </div>
    </>
  );
}

/** Exports a run for a real board or for a profiler. A user kernel gets no board files, since the user has its source. */
export function KernelExportPanel({ run }: { run: Run }): JSX.Element {
  const { symbol, build } = run.kernel;
  return (
    <div className="export-panel">
      {!build && <BoardExport run={run} />}
      <h2>For speedscope</h2>
      <div className="controls">
        <button
          type="button"
          className="button"
          onClick={() =>
            void download(`${symbol}.speedscope.json`, undefined, (provenance) =>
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
