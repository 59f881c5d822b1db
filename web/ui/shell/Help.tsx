import { CircleHelp, X } from 'lucide-react';
import { type JSX, useRef } from 'react';
import { KEY_HELP } from '../explore/keys';
import { IconButton } from '../shared/IconButton';
import { useKeys } from '../shared/useKeys';

export function Help(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = (): void => dialog.current?.showModal();
  useKeys({ '?': open });

  return (
    <>
      <IconButton icon={CircleHelp} label="Help (?)" onClick={open} />
      <dialog ref={dialog} className="help" aria-labelledby="help-title">
        <header>
          <h2 id="help-title">How to use the explorer</h2>
          <IconButton icon={X} label="Close" onClick={() => dialog.current?.close()} />
        </header>
        <p>
          Compiled firmware runs here on a simulated ATmega128, an 8-bit chip with 32 registers. Every count
          and picture comes from that run, and an independent reference checks each result. Nothing leaves
          your browser.
        </p>
        <p>
          All views share one cursor, a cycle of the run. Point at a dot, tile, line, register or byte to
          light its counterparts, and click to go there. Click beside a line to set a breakpoint.
        </p>
        <p>
          <b>Explore</b> steps through one kernel. <b>Gallery</b> races every multiplication method on one
          clock. <b>Race</b> does the same for ladders over prime, extension and binary fields.{' '}
          <b>Protocols</b> runs ECDH and ECDSA between two nodes. <b>Compare</b> measures any kernels on the
          same inputs, and sets each paper’s tables beside ours. <b>Leaks</b> shows what a kernel gives away
          to a clock or a power probe. <b>Lab</b> edits, generates or loads a kernel of your own, and judges
          it. <b>Save</b> takes any picture or table away, and <b>Export</b> a kernel for a board.
        </p>
        <p>
          <b>Cycles</b> run from the CALL to the end of the RET. <b>Body</b> cycles leave out the call and the
          saving of registers, as some published figures do. A byte’s <b>origin</b>, such as{' '}
          <code>a3−a19</code>, says which named bytes it was summed from.
        </p>
        <p>
          Two <b>engines</b> run the firmware. avr8js takes it an instruction at a time, and does all
          stepping. Long runs are translated to WebAssembly, which is far faster and gives the same results
          and cycles.
        </p>
        <dl>
          {KEY_HELP.map(([keys, action]) => (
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
      </dialog>
    </>
  );
}
