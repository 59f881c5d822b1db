import { type JSX, useEffect, useRef, useState } from 'react';
import { type Lesson, type Step, viewStepBefore } from '../../../../lessons/lesson';
import type { PosedStep } from '../../../../lessons/attempt';
import { labRoute } from '../../../../routes/route';
import { Outcome, PredictionForm } from './Prediction';
import { changeStep, stepProgressOf } from '../store/progress';
import { Prose } from './Prose';
import { routeOfLink, requestStepView, useStepView } from './step-view';
import { useStepJob } from '../grading/jobs';
import { StepRunStatus } from './StepRunStatus';

export interface StepProps {
  lesson: Lesson;
  step: Step;
  posed: PosedStep;
}

/** A step's question, if it has one. The run that answers it is not shown until there is a prediction. */
export function QuestionStep({ lesson, step, posed }: StepProps): JSX.Element | null {
  const { question } = step;
  const job = useStepJob({ lesson, step }, 'reveal', (service, request) => service.reveal(request));
  const { predictions } = stepProgressOf(lesson.id, step.id);
  const [turn, setTurn] = useState<'again' | 'made'>();
  const prediction = turn === 'again' ? undefined : predictions.at(-1);
  const revealed = prediction === undefined ? undefined : job.result;
  useStepView(prediction === undefined || job.status.kind !== 'running', () => {
    const link = revealed?.then ?? posed.show;
    if (link !== undefined) return routeOfLink(link);
    const before = viewStepBefore(lesson, step);
    return before?.exercise && labRoute(stepProgressOf(lesson.id, before.id).work);
  });
  const box = useRef<HTMLDivElement>(null);
  // The button that was pressed has been removed, so the focus moves to the box instead of being lost.
  useEffect(() => {
    if (turn) box.current?.focus();
  }, [turn]);
  useEffect(() => {
    if (turn && revealed) box.current?.scrollIntoView({ block: 'start' });
  }, [turn, revealed]);
  if (!question) return null;

  const take = (next: 'again' | 'made'): void => {
    setTurn(next);
    requestStepView();
  };
  const predict = (text: string): void => {
    changeStep(lesson.id, step.id, { predictions: [...predictions, text] });
    take('made');
  };
  return (
    <>
      <div ref={box} className="lesson-task" role="group" aria-label="Predict" tabIndex={-1}>
        <h3>Predict</h3>
        <Prose text={posed.ask ?? ''} terms={lesson.terms} />
        {prediction === undefined && <PredictionForm question={question} posed={posed} onPredict={predict} />}
        <div role="status" className="lesson-outcome">
          {revealed?.answer && prediction && (
            <Outcome question={question} posed={posed} prediction={prediction} answer={revealed.answer} />
          )}
        </div>
        {(prediction !== undefined || job.status.kind === 'failed') && <StepRunStatus job={job} />}
        {revealed && (
          <button
            type="button"
            className="link again"
            title="Your first prediction is the one that is handed in"
            onClick={() => take('again')}
          >
            Ask again
          </button>
        )}
      </div>
      {revealed && <Prose text={revealed.after} terms={lesson.terms} />}
    </>
  );
}
