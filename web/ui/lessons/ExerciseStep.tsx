import { type JSX, useEffect } from 'react';
import { count } from '../../analysis/format';
import { codeIn, exerciseWork } from '../../lessons/exercise';
import type { Exercise } from '../../lessons/lesson';
import { useWorks, works } from '../lab/store/page-works';
import { Verdict } from '../shared/Verdict';
import { mention } from '../shell/notices';
import { labPlace } from '../../routes/place';
import { changeStep, stepProgressOf } from './progress';
import { Prose } from './Prose';
import type { StepProps } from './QuestionStep';
import { restage, useStaging } from './staging';
import { useSitting } from './useSitting';
import { Waiting } from './Waiting';

/** A pause in typing this long starts the marking. */
const PAUSE_MS = 500;

/** The code is a kernel in the Lab, which keeps it and shows it. This only marks it. */
export function ExerciseStep({ lesson, step, posed }: StepProps): JSX.Element {
  const exercise = step.exercise as Exercise;
  const { entries } = useWorks();
  const progress = stepProgressOf(lesson.id, step.id);
  const entry = entries?.find(({ id }) => id === progress.work);
  const code = entry ? (codeIn(entry.work) ?? '') : exercise.start;
  const begin = (): string => {
    const work = works.add(exerciseWork(step.title, exercise, exercise.start));
    changeStep(lesson.id, step.id, { work, isPassed: false });
    return work;
  };
  useStaging(entries !== undefined, () => labPlace(entry?.id ?? begin()));
  // After a link from another browser there is no kernel for it here yet.
  const isMissing = entries !== undefined && !entry;
  useEffect(() => {
    if (isMissing) restage();
  }, [isMissing]);

  const job = useSitting({ lesson, step }, code, (service, asked) => service.mark(asked, code), PAUSE_MS);
  const { result: revealed } = useSitting({ lesson, step }, 'reveal', (service, asked) =>
    service.reveal(asked),
  );
  const marking = job.result;
  const isPassed = entry && job.status.kind === 'done' ? marking?.isPassed : undefined;
  useEffect(() => {
    if (isPassed !== undefined) changeStep(lesson.id, step.id, { isPassed });
  }, [isPassed, lesson.id, step.id, entry?.id]);

  const startAgain = (): void => {
    if (code !== exercise.start) {
      begin();
      mention('Your earlier code stays in the Lab, under All work.');
    }
    restage();
  };
  return (
    <>
      <div
        className="lesson-task"
        role="group"
        aria-label="Exercise"
        aria-busy={job.status.kind === 'running'}
      >
        <h3>Exercise</h3>
        <ul className="goals">
          <li>
            {marking && <Verdict ok={!marking.problem} />}
            <div>
              Right on every input tried, and keeps the calling convention
              {marking?.problem && <p className="muted aside">{marking.problem}</p>}
            </div>
          </li>
          {posed.goals?.map((goal, i) => (
            <li key={i}>
              {marking && <Verdict ok={marking.goals[i]} />}
              <Prose text={goal} />
            </li>
          ))}
        </ul>
        <p role="status" className="lesson-outcome">
          {marking && <b>{marking.isPassed ? 'Solved.' : 'Not yet.'}</b>}
          {marking?.cycles !== undefined && ` Yours takes up to ${count(marking.cycles)} cycles.`}
        </p>
        {job.status.kind === 'failed' && <Waiting job={job} />}
        {posed.hint && (
          <details>
            <summary>A hint</summary>
            <Prose text={posed.hint} />
          </details>
        )}
        {marking?.isPassed && (
          <details>
            <summary>The model solution</summary>
            <pre tabIndex={0}>{exercise.solution}</pre>
          </details>
        )}
        <button type="button" className="link again" onClick={startAgain}>
          Start again
        </button>
      </div>
      {marking?.isPassed && revealed && <Prose text={revealed.after} terms={lesson.terms} />}
    </>
  );
}
