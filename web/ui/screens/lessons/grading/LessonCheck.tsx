/** Checks a lesson file that has just been opened, and lists its problems. `avr-ecc lessons` gives the same messages. */
import { X } from 'lucide-react';
import type { JSX } from 'react';
import { create } from 'zustand';
import type { Lesson } from '../../../../lessons/lesson';
import { messageOf } from '../../../../lib/errors';
import { several } from '../../../../lib/format';
import { IconButton } from '../../../kit/IconButton';
import { runStepJob } from './jobs';

interface Check {
  source: string;
  /** The problems are undefined while the steps are still being run. */
  problems?: string[];
  stop: AbortController;
}

const useCheck = create<{ check?: Check }>(() => ({}));

function dismiss(): void {
  useCheck.getState().check?.stop.abort();
  useCheck.setState({ check: undefined });
}

/** Each step is a job of its own, so the step on screen need not wait for them all. */
export async function checkLesson(lesson: Lesson): Promise<void> {
  dismiss();
  const check = { source: lesson.source, stop: new AbortController() };
  const { signal } = check.stop;
  useCheck.setState({ check });
  const problems: string[] = [];
  try {
    for (const step of lesson.steps)
      problems.push(
        ...(await runStepJob({ lesson, step }, (service, request) => service.check(request), signal)),
      );
  } catch (error) {
    problems.push(`The check could not be finished: ${messageOf(error)}.`);
  }
  if (!signal.aborted) useCheck.setState({ check: { ...check, problems } });
}

function summaryOf({ problems }: Check): string {
  if (!problems) return 'Checking every step of this file…';
  return problems.length > 0
    ? `This file has ${several(problems.length, 'problem')}.`
    : 'Every step of this file works.';
}

export function LessonCheck({ lesson }: { lesson: Lesson }): JSX.Element | null {
  const { check } = useCheck();
  if (check?.source !== lesson.source) return null;
  const { problems = [] } = check;
  return (
    <section className="lesson-check" aria-label="Check of the file">
      <p role="status" className={problems.length > 0 ? 'lesson-problem' : 'muted'}>
        {summaryOf(check)}
      </p>
      <IconButton icon={X} label="Close the check" onClick={dismiss} />
      {problems.length > 0 && (
        <ul tabIndex={0}>
          {problems.map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
