import type { Chip } from '../../../analysis/protocols/protocols';
import { assets, runInWorker } from '../../state/jobs/runner';
import { type JobResults, useJob } from '../../state/jobs/useJob';

/** Plays a scenario on the chip, again whenever one of its settings changes. */
export function useScenario<T>(settings: unknown[], play: (chip: Chip) => Promise<T>): JobResults<T> {
  return useJob(JSON.stringify(settings), async (control) =>
    play({ reference: await assets.reference(), run: (request) => runInWorker(request, control) }),
  );
}
