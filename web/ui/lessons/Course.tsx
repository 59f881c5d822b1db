import { Check, Download, FolderOpen, Trash2 } from 'lucide-react';
import { type FormEvent, type JSX, useRef } from 'react';
import { several } from '../../lab/verdict/wording';
import { GLOSSARY, termsOf } from '../../lessons/glossary';
import type { Lesson } from '../../lessons/lesson';
import { useIsKept } from '../offline/register';
import '../shared/cards.css';
import { IconButton } from '../shared/IconButton';
import './course.css';
import { exportHandIn, exportLesson, openFile } from './files';
import { LessonLink } from './LessonLink';
import { COURSE, ownLessons, removeLesson } from './library';
import { clearProgress, isDone, nameStudent, studentName, tasksOf } from './progress';
import { useStorage } from './storage';
import { StorageAlert } from './StorageAlert';

function Entry({ lesson, number }: { lesson: Lesson; number?: number }): JSX.Element {
  const tasks = tasksOf(lesson);
  const done = tasks.filter((step) => isDone(lesson, step)).length;
  const exercises = tasks.filter(({ exercise }) => exercise).length;
  const remove = (): void => {
    if (confirm(`Remove “${lesson.title}” from this browser? Your answers to it stay.`)) removeLesson(lesson);
  };
  return (
    <li className="card">
      <span className="lesson-number" aria-hidden>
        {done > 0 && done === tasks.length ? <Check size={16} strokeWidth={3} /> : (number ?? '·')}
      </span>
      <div>
        <h3>
          <LessonLink to={lesson}>{lesson.title}</LessonLink>
        </h3>
        <p>{lesson.outcomes[0]}</p>
        <p className="muted">
          {lesson.minutes} minutes · {several(tasks.length - exercises, 'prediction')}
          {exercises > 0 && ` · ${several(exercises, 'exercise')}`}
          {done > 0 && (
            <b>
              {' '}
              · {done} of {tasks.length} done
            </b>
          )}
        </p>
      </div>
      <IconButton
        icon={Download}
        label={`Save “${lesson.title}” as Markdown`}
        onClick={() => void exportLesson(lesson)}
      />
      {!number && <IconButton icon={Trash2} label={`Remove “${lesson.title}”`} onClick={remove} />}
    </li>
  );
}

function HandIn(): JSX.Element {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    void exportHandIn();
  };
  const clear = (): void => {
    if (confirm('Clear your name and all your answers from this browser? Your code stays in the Lab.'))
      clearProgress();
  };
  return (
    <form className="card" aria-label="Hand in" onSubmit={submit}>
      <h2>Hand in</h2>
      <p>
        Your answers are kept in this browser. The file holds them all, with your code, and also carries them
        to another computer.
      </p>
      <label>
        Your name
        <input
          required
          pattern=".*\S.*"
          maxLength={200}
          autoComplete="name"
          value={studentName()}
          onChange={({ target }) => nameStudent(target.value)}
        />
      </label>
      <div className="controls">
        <button type="submit" className="button primary">
          <Download size={14} /> Export hand-in
        </button>
        <button type="button" className="button quiet" onClick={clear}>
          Clear answers
        </button>
      </div>
    </form>
  );
}

function Open(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <section className="card" aria-label="Open a file">
      <h2>Open a file</h2>
      <p>
        A hand-in of yours, or a lecturer’s lesson. A lesson is one Markdown file: save any of these to see
        how it is written.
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
          if (target.files?.[0]) void openFile(target.files[0]);
          target.value = ''; // or the same file, edited, would be no change
        }}
      />
    </section>
  );
}

/** The list of lessons. */
export function Course(): JSX.Element {
  useStorage((state) => state.changes);
  const isKept = useIsKept();
  const own = ownLessons();
  return (
    <main className="lesson-list">
      <header>
        <h1>From a carry to a ladder</h1>
        <p>
          Ten lessons beside the live explorer. Each step asks for a prediction, and a run of the firmware
          answers it. You need only basic programming and modular arithmetic.
        </p>
        <StorageAlert />
      </header>
      <div>
        <h2 className="unseen">The course</h2>
        <ol>
          {COURSE.map((lesson, i) => (
            <Entry key={lesson.id} lesson={lesson} number={i + 1} />
          ))}
        </ol>
        {own.length > 0 && <h2>Opened here</h2>}
        <ol>
          {own.map((lesson) => (
            <Entry key={lesson.id} lesson={lesson} />
          ))}
        </ol>
        <details className="card glossary">
          <summary>Glossary</summary>
          <dl>
            {termsOf(GLOSSARY)
              .sort((a, b) => a.name.localeCompare(b.name, 'en'))
              .map(({ name, meaning }) => (
                <div key={name}>
                  <dt>{name}</dt> <dd>{meaning}</dd>
                </div>
              ))}
          </dl>
        </details>
      </div>
      <div className="course-side">
        <HandIn />
        <Open />
        <p className="muted" role="status">
          {isKept && 'This browser has a copy of the whole explorer, and can use it offline.'}
        </p>
      </div>
    </main>
  );
}
