import type { TraceSettings } from '../../../../analysis/leaks/settings';
import type { Trace } from '../../../../analysis/leaks/trace';
import type { Run } from '../../../../run/run';
import { type JobState, useJob } from '../../../state/jobs/useJob';
import { trace } from '../jobs';

/** While the settings change, the result is the trace for the ones before, and says so itself. */
export const useTrace = (run: Run, settings: TraceSettings): JobState & { result?: Trace } =>
  useJob(JSON.stringify(settings), (control) => trace(run, settings, control));
