import type { JSX } from 'react';
import { sum } from '../../../lib/collections';
import { shortCount } from '../../../lib/format';
import type { Kernel } from '../../../catalog/model/kernel';
import { expectedCycles } from '../../../run/manifest';
import { useNavigation } from '../navigation';
import { ignoreSecondClick } from '../../kit/clicks';
import { useIsOutdated } from '../../kit/outdated';
import type { JobState } from './useJob';

const RUN_WORDS = {
  label: 'Running the firmware',
  failed: 'The run failed',
  cancelled: 'The run was cancelled.',
  retry: 'Run again',
};

interface Props {
  /** The kernel that runs, or several that run in turn. Their expected cycles set the length of the bar. */
  kernel?: Kernel | readonly Kernel[];
  state: JobState;
  /** The progress of a job that counts steps instead of cycles. */
  steps?: { done?: number; total?: number; text: string };
  /** The wording for a job that is not a run. */
  words?: typeof RUN_WORDS;
}

/** Shows a job's progress with a Cancel button, or the reason why it has no result with a button to run it again. */
export function RunProgress({ kernel, state, steps, words = RUN_WORDS }: Props): JSX.Element | null {
  const expected = useNavigation(
    ({ manifest }) => manifest && kernel && sum([kernel].flat().map((one) => expectedCycles(manifest, one))),
  );
  const isOutdated = useIsOutdated();
  const { status } = state;
  if (status.kind === 'done') return null;
  if (status.kind === 'running') {
    return (
      <div className="run-progress is-running">
        <progress
          aria-label={words.label}
          value={steps ? steps.done : expected && status.cycle}
          max={steps?.total ?? expected}
        />
        <span>{steps?.text ?? `Running: ${shortCount(status.cycle)} cycles`}</span>
        <button type="button" className="button" onClick={state.cancel}>
          Cancel
        </button>
      </div>
    );
  }
  return (
    // The button may appear where Cancel was, and the rest of a double click on Cancel must not press it.
    <div className="run-progress" role="alert" onClickCapture={ignoreSecondClick}>
      <span>
        {status.kind === 'failed' ? `${words.failed}: ${status.message}.` : words.cancelled}
        {isOutdated && ' The results shown are outdated.'}
      </span>
      <button type="button" className="button" onClick={state.retry}>
        {words.retry}
      </button>
    </div>
  );
}
