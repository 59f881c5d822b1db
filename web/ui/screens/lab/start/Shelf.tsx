import { type ClipboardEvent, type JSX, useState } from 'react';
import {
  SHELF_FORMULAS,
  SHELF_MULTIPLICATIONS,
  type ShelfProgram,
  shelfWork,
} from '../../../../lab/shelf/shelf';
import { pastedWork } from '../../../../lab/starts';
import { Dialog } from '../../../kit/Dialog';
import { Card } from '../../../save/Card';
import { startWork } from '../../../state/user-kernels/open-in-lab';
import { textWithPowers } from '../paste';

const GROUPS = { 'Scalar multiplications': SHELF_MULTIPLICATIONS, 'Point formulas': SHELF_FORMULAS };

function Programs(): JSX.Element {
  const [shown, setShown] = useState<readonly ShelfProgram[]>(SHELF_MULTIPLICATIONS);
  return (
    <>
      <div className="tabs" role="group" aria-label="Kind of program">
        {Object.entries(GROUPS).map(([title, programs]) => (
          <button
            key={title}
            type="button"
            aria-pressed={programs === shown}
            onClick={() => setShown(programs)}
          >
            {title}
          </button>
        ))}
      </div>
      <div className="catalogue">
        {shown.map((program) => (
          <button
            key={program.id}
            type="button"
            className="choice"
            onClick={() => startWork(shelfWork(program))}
          >
            {program.title} <small className="muted">{program.summary}</small>
          </button>
        ))}
      </div>
    </>
  );
}

interface PasteProps {
  text: string;
  onChange(text: string): void;
  onClose(): void;
}

function PasteDialog({ text, onChange, onClose }: PasteProps): JSX.Element {
  const paste = (event: ClipboardEvent<HTMLTextAreaElement>): void => {
    const [pasted, field] = [textWithPowers(event.clipboardData), event.currentTarget];
    if (pasted === undefined) return;
    event.preventDefault();
    field.setRangeText(pasted, field.selectionStart, field.selectionEnd, 'end');
    onChange(field.value);
  };
  return (
    <Dialog title="Paste a formula" className="paste-formula" onClose={onClose}>
      <label>
        Lines from the Explicit-Formulas Database work as they are, and so does a whole program. The Lab runs
        it to find out what it computes, and you can change that under Computes.
        <textarea
          ref={(field) => field?.setAttribute('autofocus', '')}
          rows={12}
          wrap="off"
          spellCheck={false}
          value={text}
          placeholder={'XX = X1^2\nYY = Y1^2\n…\nZ3 = 2*Y1*Z1'}
          onChange={({ target }) => onChange(target.value)}
          onPaste={paste}
        />
      </label>
      <button
        type="button"
        className="button primary"
        disabled={!text.trim()}
        onClick={() => startWork(pastedWork(text))}
      >
        Run it
      </button>
    </Dialog>
  );
}

/** The curve programs to start from, and the way in for a pasted one. */
export function Shelf(): JSX.Element {
  const [isPasting, setIsPasting] = useState(false);
  const [text, setText] = useState('');
  return (
    <Card title="Write" caption="A point formula or a ladder, in a few lines of Python.">
      <button type="button" className="button primary" onClick={() => setIsPasting(true)}>
        Paste a formula…
      </button>
      <Programs />
      {isPasting && <PasteDialog text={text} onChange={setText} onClose={() => setIsPasting(false)} />}
    </Card>
  );
}
