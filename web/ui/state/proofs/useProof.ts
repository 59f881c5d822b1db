import { isProvable, PROOF_LIMITS } from '../../../analysis/proof/limits';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Proof } from '../../../lab/proof/proof';
import { jobContext } from '../jobs/context';
import { type JobState, useJob } from '../jobs/useJob';
import { WorkerPool } from '../jobs/worker-pool';
import { proofKey, setProof, useKnownProof } from './store';
import { recordProof, testsOf } from './verdicts';
import type { ProofService } from './proof-worker';

/** A cancelled proof gets no time to finish, since the tests of the edit that replaced it need the processor. */
const workers = new WorkerPool<ProofService>(
  () => new Worker(new URL('./proof-worker.ts', import.meta.url), { type: 'module' }),
  0,
);

export interface ProofState extends JobState {
  /** It is missing while the job runs, and if the kernel is only tested. */
  proof?: Proof;
}

/** A kernel that traps on its example has no run to start a proof from. */
export const isWorthProving = (kernel: Kernel): boolean =>
  isProvable(kernel) && (!kernel.build || testsOf(kernel)?.cost !== undefined);

/** The time limits that the user has raised, by the proof's key. */
const secondsByKey = new Map<string, number>();

const secondsFor = (kernel: Kernel): number => secondsByKey.get(proofKey(kernel)) ?? PROOF_LIMITS.seconds;

function tryForLonger(kernel: Kernel): void {
  secondsByKey.set(proofKey(kernel), 10 * secondsFor(kernel));
  setProof(kernel, undefined);
}

async function proveInWorker(kernel: Kernel, signal: AbortSignal): Promise<void> {
  const tests = testsOf(kernel);
  const options = { seconds: secondsFor(kernel), tested: tests && { failure: tests.results.failure } };
  const proof = await workers.run(signal, (service) =>
    service.prove(jobContext([kernel]), { kernel: kernel.id, params: kernel.params }, options),
  );
  recordProof(kernel, proof);
}

/**
 * Proves a kernel in a worker, unless that has been done in this visit. Once a proof has ended, `retry` runs it again
 * with ten times the time.
 */
export function useProof(kernel: Kernel | undefined): ProofState {
  const proof = useKnownProof(kernel);
  const pending = kernel && !proof && isWorthProving(kernel) ? kernel : undefined;
  const job = useJob(pending ? proofKey(pending) : '', async ({ signal }) => {
    if (pending) await proveInWorker(pending, signal);
  });
  return {
    proof,
    status: pending ? job.status : { kind: 'done' },
    cancel: job.cancel,
    retry: kernel && proof ? () => tryForLonger(kernel) : job.retry,
  };
}
