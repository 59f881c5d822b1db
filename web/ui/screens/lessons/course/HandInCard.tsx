import { Download } from 'lucide-react';
import { type FormEvent, type JSX, useState } from 'react';
import { several } from '../../../../lib/format';
import { ignoreSecondClick } from '../../../kit/clicks';
import { useIsPersistent } from '../../../state/persistence';
import { formatDateTime } from '../../../kit/text';
import { showToast } from '../../../kit/notices';
import { collectAnswers, countAnswers } from '../store/answers';
import { ClearDialog } from './ClearDialog';
import { exportHandIn, isHandInExported } from './files';
import { setStudentName, studentName } from '../store/progress';
import { absentStudents, restoreStudent, setStudentAside } from '../store/students';

function AbsentStudents(): JSX.Element | null {
  const students = absentStudents();
  if (students.length === 0) return null;
  return (
    <section className="absent" aria-label="Set aside" onClickCapture={ignoreSecondClick}>
      <h3>Set aside</h3>
      {students.map(({ id, name, since }) => (
        <div key={id}>
          <p>
            {name || 'No name'} <span className="muted">{formatDateTime(since)}</span>
          </p>
          <button
            type="button"
            className="button small"
            aria-label={`Go on as ${name || 'the student with no name'}`}
            onClick={() => restoreStudent(id)}
          >
            Go on
          </button>
        </div>
      ))}
    </section>
  );
}

/** The card for the student's name, and for exporting, setting aside or clearing their answers. */
export function HandInCard(): JSX.Element {
  const [name, answered] = [studentName(), countAnswers(collectAnswers())];
  const isAtRisk = !useIsPersistent() && answered > 0 && !isHandInExported();
  const [isClearing, setIsClearing] = useState(false);
  // Once answers have a name, changing it needs confirmation, so that they do not pass to another student by mistake.
  const [isNaming, setIsNaming] = useState(false);
  const [draft, setDraft] = useState<{ text: string; baseName: string }>();
  const typed = draft?.baseName === name ? draft.text : name;
  const needsConfirmation = typed.trim() !== name.trim();
  const type = (text: string): void => {
    const isFree = isNaming || answered === 0 || name.trim() === '';
    setIsNaming(isFree);
    if (isFree) setStudentName(text);
    else setDraft({ text, baseName: name });
  };
  const confirmName = (isAnotherStudent: boolean): void => {
    if (isAnotherStudent) setStudentAside();
    setStudentName(typed);
    setDraft(undefined);
  };
  const startNextStudent = (): void => {
    setStudentAside();
    showToast('The answers are set aside, and this browser is ready for the next student.');
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    void exportHandIn();
  };
  return (
    <form className="card" aria-label="Hand in" onSubmit={submit}>
      <h2>Hand in</h2>
      <p>
        {answered > 0
          ? `This browser keeps ${several(answered, 'answer')}.`
          : 'This browser keeps your answers.'}{' '}
        The hand-in file holds them all, with your code. You can also use it to move them to another computer.
      </p>
      <label>
        Your name
        <input
          required
          pattern=".*\S.*"
          maxLength={200}
          autoComplete="off"
          value={typed}
          onChange={({ target }) => type(target.value)}
          onBlur={() => setIsNaming(false)}
        />
      </label>
      {needsConfirmation && (
        <div className="reminder" role="alert">
          The answers here are {name.trim()}’s. Is that you?
          <div className="controls">
            <button type="button" className="button small" onClick={() => confirmName(true)}>
              No: set them aside
            </button>
            <button type="button" className="button small" onClick={() => confirmName(false)}>
              Yes: correct my name
            </button>
          </div>
        </div>
      )}
      {isAtRisk && !needsConfirmation && (
        <p className="reminder">
          Some answers are not exported yet. This browser may clear its storage, and Safari does so after a
          week without a visit.
        </p>
      )}
      <button type="submit" className="button primary" disabled={needsConfirmation}>
        <Download size={14} /> Export hand-in
      </button>
      <div className="controls">
        <button
          type="button"
          className="button quiet"
          title="Set these answers aside, so that someone else can begin"
          disabled={answered === 0}
          onClick={startNextStudent}
        >
          Next student
        </button>
        <button type="button" className="button quiet" onClick={() => setIsClearing(true)}>
          Clear answers
        </button>
      </div>
      <AbsentStudents />
      {isClearing && <ClearDialog onClose={() => setIsClearing(false)} />}
    </form>
  );
}
