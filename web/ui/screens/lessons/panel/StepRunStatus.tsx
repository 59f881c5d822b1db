import type { JSX } from 'react';
import type { JobState } from '../../../state/jobs/useJob';

/** In place of text that needs a run. */
export function StepRunStatus({
  job: { status, retry },
}: {
  job: Pick<JobState, 'status' | 'retry'>;
}): JSX.Element | null {
  if (status.kind === 'done') return null;
  if (status.kind !== 'failed') return <p className="muted run-progress is-running">Running the firmware…</p>;
  return (
    <p className="lesson-problem" role="alert">
      This step could not be run. {status.message}.{' '}
      <button type="button" className="link" onClick={retry}>
        Try again
      </button>
    </p>
  );
}
