/** Called with the number of cycles that a long job has finished. */
export type ProgressListener = (cycle: number) => void;

const PROGRESS_EVERY_MS = 50;

export function throttled(report: ProgressListener): ProgressListener {
  let last = performance.now();
  return (cycle) => {
    if (performance.now() - last < PROGRESS_EVERY_MS) return;
    last = performance.now();
    report(cycle);
  };
}
