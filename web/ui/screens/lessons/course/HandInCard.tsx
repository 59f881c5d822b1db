import { Download } from 'lucide-react';
import { type FormEvent, type JSX, useState } from 'react';
import { several } from '../../../../lib/format';
import { ignoreSecondClick } from '../../../kit/clicks';
import { useIsPersistent } from '../../../state/persistence';
import { dateAndTime } from '../../../kit/text';
import { mention } from '../../../kit/notices';
import { answers, countAnswers } from '../store/answers';
import { ClearDialog } from './ClearDialog';
import { exportHandIn, isHandInExported } from './files';
import { nameStudent, studentName } from '../store/progress';
import { absentStudents, bringStudentBack, setStudentAside } from '../store/students';

function AbsentStudents(): JSX.Element | null {
  const students = absentStudents();
  if (students.length === 0) return null;
  return (
    <section className="absent" aria-label="Set aside" onClickCapture={ignoreSecondClick}>
      <h3>Set aside</h3>
      {students.map(({ id, name, since }) => (
        <div key={id}>
          <p>
            {name || 'No name'} <span className="muted">{dateAndTime(since)}</span>
          </p>
          <button
            type="button"
            className="button small"
            aria-label={`Go on as ${name || 'the student with no name'}`}
            onClick={() => bringStudentBack(id)}
          >
            Go on
          </button>
        </div>
      ))}
    </section>
  );
}

/** The student's name, and what can be done with their answers. */
export function HandInCard(): JSX.Element {
  const [name, answered] = [studentName(), countAnswers(answers())];
  const isAtRisk = !useIsPersistent() && answered > 0 && !isHandInExported();
  const [isClearing, setIsClearing] = useState(false);
  // Once answers have a name, typing over it does not give them to someone else without a question.
  const [isNaming, setIsNaming] = useState(false);
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  const typed = draft?.over === name ? draft.text : name;
  const isInQuestion = typed.trim() !== name.trim();
  const type = (text: string): void => {
    const isFree = isNaming || answered === 0 || name.trim() === '';
    setIsNaming(isFree);
    if (isFree) nameStudent(text);
    else setDraft({ text, over: name });
  };
  const takeName = (isAnotherStudent: boolean): void => {
    if (isAnotherStudent) setStudentAside();
    nameStudent(typed);
    setDraft(undefined);
  };
  const makeRoom = (): void => {
    setStudentAside();
    mention('The answers are set aside, and this browser is ready for the next student.');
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
        The file holds them all, with your code, and also carries them to another computer.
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
      {isInQuestion && (
        <div className="reminder" role="alert">
          The answers here are {name.trim()}’s. Is that you?
          <div className="controls">
            <button type="button" className="button small" onClick={() => takeName(true)}>
              No: set them aside
            </button>
            <button type="button" className="button small" onClick={() => takeName(false)}>
              Yes: correct my name
            </button>
          </div>
        </div>
      )}
      {isAtRisk && !isInQuestion && (
        <p className="reminder">
          Some answers are not exported yet. This browser may clear its storage, and Safari does so after a
          week without a visit.
        </p>
      )}
      <button type="submit" className="button primary" disabled={isInQuestion}>
        <Download size={14} /> Export hand-in
      </button>
      <div className="controls">
        <button
          type="button"
          className="button quiet"
          title="Set these answers aside, so that someone else can begin"
          disabled={answered === 0}
          onClick={makeRoom}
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
