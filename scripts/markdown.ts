import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { count } from '../web/lib/format';

/** Our figure, followed by any published one in brackets. */
export const withPublished = (ours: number, theirs?: number): string =>
  `${count(ours)}${theirs === undefined ? '' : ` _(${count(theirs)})_`}`;

/** The first `leftColumns` are aligned left, and the rest right. */
export function markdownTable(header: string[], rows: string[][], leftColumns = 1): string {
  const rule = header.map((_, i) => (i < leftColumns ? '---' : '--:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Replaces the text between `<!-- name -->` and `<!-- /name -->` in a page, for each name. */
export async function replaceBlocks(path: string, blocks: Record<string, string>): Promise<void> {
  let page = readFileSync(path, 'utf8');
  for (const [name, text] of Object.entries(blocks)) {
    const block = new RegExp(`(<!-- ${name} -->)[^]*(<!-- /${name} -->)`);
    if (!block.test(page)) throw new Error(`${path} has no block called ${name}`);
    page = page.replace(block, (_, open: string, close: string) => `${open}\n\n${text}\n\n${close}`);
  }
  writeFileSync(path, await format(page, { ...(await resolveConfig(path)), filepath: path }));
}
