import type { JSX } from 'react';
import { KEY_HELP } from '../debugger/keys';
import { Dialog } from '../kit/Dialog';
import { startTour } from './tour/state';

const KEYS: typeof KEY_HELP = [
  ...KEY_HELP,
  [['0'], 'In a power trace: show the whole run'],
  [['N'], 'In a lesson: next step; with Shift, previous'],
  [['F'], 'Projector mode'],
  [['Esc', 'Tab'], 'Leave the editor'],
  [['?'], 'Show this help'],
];

export function Help({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="How to use the explorer" className="help" onClose={onClose}>
      <p>
        Compiled firmware runs here on a simulated ATmega128, an 8-bit chip with 32 registers. Every count and
        picture comes from that run, and an independent reference checks each result. Nothing leaves your
        browser.{' '}
        <button
          type="button"
          className="link"
          onClick={() => {
            onClose();
            startTour();
          }}
        >
          Take the tour
        </button>
      </p>
      <p>
        All views share one cursor, a cycle of the run. Point at a dot, tile, line, register or byte to
        highlight it in the other views, and click it to move the cursor there. Click beside a line to set a
        breakpoint. <b>Table</b> shows any picture’s data as text, and <b>Save</b> downloads the picture or
        its data.
      </p>
      <p>
        <b>Cycles</b> run from the CALL to the end of the RET. <b>Body</b> cycles leave out the call and the
        saving of registers, as some published figures do. A byte’s <b>origin</b>, such as <code>a3−a19</code>
        , says which named bytes it was summed from. The <b>engine</b> changes only how fast the simulation
        is.
      </p>
      <h3>Keys</h3>
      <dl>
        {KEYS.map(([keys, action]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p className="muted">
        The firmware is for study. It has not been audited: do not protect anything with it.
      </p>
    </Dialog>
  );
}
