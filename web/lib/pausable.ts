/** Long work that yields now and then, so that its thread can learn that it is no longer wanted. */
export type Pausable<T> = Generator<void, T>;

/** Does the work without a pause. */
export function finish<T>(work: Pausable<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const SLICE_MS = 10;

/** Lets the thread take its messages. A timer would wait 4 ms each time. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Does the work in slices, and throws once the signal is aborted. Without a signal it makes no pause. */
export async function finishUnlessAborted<T>(work: Pausable<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return finish(work);
  for (;;) {
    await nextTask();
    signal.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
  }
}
