/**
 * Caches the results of a pure function of a run or a program, for the last few values of its other arguments. The
 * cache is weak, so the results are freed with the run or program.
 */
export function memoize<R extends object, A extends unknown[], T>(
  compute: (run: R, ...args: A) => T,
  capacity = 2,
): (run: R, ...args: A) => T {
  const byRun = new WeakMap<R, { args: A; result: T }[]>();
  return (run, ...args) => {
    const kept = byRun.get(run) ?? [];
    const entry = kept.find((old) => old.args.every((arg, i) => arg === args[i])) ?? {
      args,
      result: compute(run, ...args),
    };
    if (entry !== kept[0]) byRun.set(run, [entry, ...kept.filter((old) => old !== entry)].slice(0, capacity));
    return entry.result;
  };
}
