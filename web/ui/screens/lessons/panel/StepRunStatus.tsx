import type { JSX } from 'react';
import type { JobState } from '../../../state/jobs/useJob';

/** Stands in for a step's text while its run is under way, or after the run has failed. */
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
