import type { Chip } from '../../../analysis/protocols/protocols';
import type { Suite } from '../../../analysis/protocols/suites';
import { assets, runInWorker } from '../../state/jobs/runner';
import { type JobResults, useJob } from '../../state/jobs/useJob';

/** Runs a protocol scenario on the simulated chip, and again whenever one of its settings changes. */
export function useScenario<T>(
  suite: Suite,
  settings: unknown[],
  play: (chip: Chip) => Promise<T>,
): JobResults<T> {
  return useJob(JSON.stringify([suite.curve.id, settings]), async (control) =>
    play({ suite, reference: await assets.reference(), run: (request) => runInWorker(request, control) }),
  );
}
