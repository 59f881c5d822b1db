/**
 * Tracks whether results are outdated, meaning that they belong to other inputs than those on screen. Outdated
 * results show no ticks, and cannot be saved.
 */
import { createContext, type JSX, type ReactNode, use, useEffectEvent, useLayoutEffect } from 'react';
import { create } from 'zustand';

/** For each form whose text has not been run, the function that discards that text. */
const usePendingEdits = create<{ discards: (() => void)[] }>(() => ({ discards: [] }));

/** A form calls this hook to report that it shows text which is invalid or not yet submitted. */
export function usePendingEdit(isPending: boolean, discard: () => void): void {
  const onDiscard = useEffectEvent(discard);
  useLayoutEffect(() => {
    if (!isPending) return;
    const discardEdit = (): void => onDiscard();
    usePendingEdits.setState(({ discards }) => ({ discards: [...discards, discardEdit] }));
    return () =>
      usePendingEdits.setState(({ discards }) => ({
        discards: discards.filter((other) => other !== discardEdit),
      }));
  }, [isPending]);
}

const OutdatedContext = createContext(false);

export const useIsOutdated = (): boolean => use(OutdatedContext);

interface Props {
  /** The jobs whose previous results stay on screen while they run again. */
  jobs?: { status: { kind: string } }[];
  children: ReactNode;
}

/** Marks the results within it as outdated while a form has pending edits, or one of the jobs is unfinished. */
export function ResultScope({ jobs = [], children }: Props): JSX.Element {
  const hasPendingEdit = usePendingEdits(({ discards }) => discards.length > 0);
  const isOutdated = hasPendingEdit || jobs.some(({ status }) => status.kind !== 'done');
  return <OutdatedContext value={isOutdated}>{children}</OutdatedContext>;
}

/** Says that a form's text has not been run, and offers to discard it. */
export function PendingEditNote(): JSX.Element | null {
  const { discards } = usePendingEdits();
  if (discards.length === 0) return null;
  return (
    <div className="run-progress pending-edit" role="status">
      <span>Outdated: these results are for earlier inputs.</span>
      <button type="button" className="button" onClick={() => discards.forEach((discard) => discard())}>
        Restore those inputs
      </button>
    </div>
  );
}
