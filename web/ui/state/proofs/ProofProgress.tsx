import type { JSX } from 'react';
import { RunProgress } from '../jobs/RunProgress';
import type { JobState } from '../jobs/useJob';

/** @param name the kernel's name, where the screen may show several */
export function ProofProgress({ state, name }: { state: JobState; name?: string }): JSX.Element {
  const [object, subject] = name ? [` “${name}”`, `The proof of “${name}”`] : ['', 'The proof'];
  const words = {
    label: 'Proving',
    failed: `${subject} could not be run`,
    cancelled: `${subject} was cancelled.`,
    retry: 'Prove again',
  };
  return <RunProgress state={state} steps={{ text: `Proving${object}…` }} words={words} />;
}
