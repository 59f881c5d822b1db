/** Keeps the results of a pure function for the last few argument lists, compared by identity. */
export function remember<A extends unknown[], T>(
  compute: (...args: A) => T,
  capacity = 2,
): (...args: A) => T {
  let kept: { args: A; result: T }[] = [];
  return (...args) => {
    const entry = kept.find((old) => old.args.every((arg, i) => arg === args[i])) ?? {
      args,
      result: compute(...args),
    };
    kept = [entry, ...kept.filter((old) => old !== entry)].slice(0, capacity);
    return entry.result;
  };
}
