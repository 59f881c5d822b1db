import { FolderOpen } from 'lucide-react';
import { type JSX, useRef, useState } from 'react';
import type { HandIn } from '../../../../lessons/hand-in';
import { several } from '../../../../lib/format';
import { collectAnswers, countAnswers } from '../store/answers';
import { studentName } from '../store/progress';
import { setStudentAside } from '../store/students';
import { ChoiceDialog } from './ChoiceDialog';
import { openFile, importHandIn } from './files';

/** Asks what to do when a hand-in meets existing answers. They can be combined only if both have the same name. */
function MergeDialog({ handIn, onClose }: { handIn: HandIn; onClose(): void }): JSX.Element {
  const [here, there] = [studentName().trim(), handIn.student];
  const isSameName = here !== '' && here === there;
  const open = (combines: boolean): void => {
    if (!combines) setStudentAside();
    importHandIn(handIn);
    onClose();
  };
  const choices = (
    <>
      <button type="button" className="button primary" onClick={() => open(false)}>
        Keep both, and open the file
      </button>
      {isSameName && (
        <button type="button" className="button" onClick={() => open(true)}>
          Both are mine: combine them
        </button>
      )}
    </>
  );
  return (
    <ChoiceDialog title="This browser already has answers" choices={choices} onClose={onClose}>
      <p>
        It has {several(countAnswers(collectAnswers()), 'answer')} {here ? `of ${here}` : 'under no name'},
        and the file has {several(countAnswers(handIn.lessons), 'answer')}{' '}
        {there ? `of ${there}` : 'under no name'}. If you keep both, the answers here are set aside, and their
        owner can go on with them later.
      </p>
      {isSameName && (
        <p>
          If you combine them, the predictions made here count, and the file’s code becomes your answer. The
          code from here stays in the Lab.
        </p>
      )}
      {!here && there && <p>If both are yours, cancel, type your name, and open the file again.</p>}
    </ChoiceDialog>
  );
}

export function OpenCard(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [waiting, setWaiting] = useState<HandIn>();
  return (
    <section className="card" aria-label="Open a file">
      <h2>Open a file</h2>
      <p>
        Open a hand-in of yours, or a lesson from a lecturer. A lesson is one Markdown file: save one from the
        list to see how it is written.
      </p>
      <div className="controls">
        <button type="button" className="button" onClick={() => input.current?.click()}>
          <FolderOpen size={14} /> Open…
        </button>
      </div>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) void openFile(target.files[0], setWaiting);
          target.value = ''; // Otherwise choosing the same file again would fire no event.
        }}
      />
      {waiting && <MergeDialog handIn={waiting} onClose={() => setWaiting(undefined)} />}
    </section>
  );
}
