/** Merges several assembly files into one, from which a kernel can be extracted for export. */

const NOISE = /^\s*(\.file|\.ident|\.L__stack_usage|\/\*.*\*\/\s*$|; +\d+ "|$)/;

const namesAfter = (pattern: RegExp, text: string): string[] =>
  [...text.matchAll(pattern)].map(([, name]) => name);

/** The labels and variables that are local to a file. */
function privateNames(text: string): string[] {
  const shared = namesAfter(/^\s*\.globa?l\s+([\w.]+)/gm, text);
  const defined = [
    ...namesAfter(/^([A-Za-z_.][\w.]*):/gm, text),
    ...namesAfter(/^\s*\.local\s+([\w.]+)/gm, text),
  ];
  return defined.filter((name) => !shared.includes(name));
}

/** If an earlier file has used the same local name, the later one gets its file's number as a suffix. */
export function mergeAssembly(listings: readonly string[]): string {
  const taken = new Set<string>();
  const parts = listings.map((text, n) => {
    const kept = text.split('\n').filter((line) => !NOISE.test(line));
    const names = privateNames(text);
    const clashing = new Set(names.filter((name) => taken.has(name)));
    for (const name of names) taken.add(name);
    return kept.join('\n').replace(/[\w.]+/g, (word) => (clashing.has(word) ? `${word}_${n}` : word));
  });
  return parts.map((part) => `${part}\n`).join('\n');
}
