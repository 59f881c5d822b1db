import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PAGES } from './pages';
import {
  findBrokenLinks,
  findMissingPages,
  findMissingPaths,
  findUnknownScripts,
  listAnchors,
  read,
} from './references';

test.each(PAGES)('the links, anchors, paths and npm scripts in %s exist', (page) => {
  const markdown = read(page);
  expect({
    links: findBrokenLinks(page, markdown),
    paths: findMissingPaths(markdown),
    scripts: findUnknownScripts(markdown),
  }).toEqual({ links: [], paths: [], scripts: [] });
});

test('the README links to every page', () => {
  const readme = read('README.md');
  expect(PAGES.filter((page) => page !== 'README.md' && !readme.includes(`](${page})`))).toEqual([]);
});

test('the pages that source code mentions exist', () => {
  const files = ['.ci', 'avr-src', 'cli', 'scripts', 'tests', 'wasm-ref', 'web']
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => !import.meta.filename.endsWith(path));
  expect(files).toContain(join('scripts', 'results.ts'));
  expect(files.flatMap((path) => findMissingPages(read(path)).map((page) => `${path}: ${page}`))).toEqual([]);
});

describe('the checks report', () => {
  test('a missing page, image or anchor, also within a table or a list', () => {
    const markdown = [
      '# Here',
      '[good](lab.md#the-verdict) [good](#here) [good](../LICENSE) [good](https://example.org/#a)',
      '![a](gone.png) [b](#there)',
      '| Head |\n| --- |\n| [c](lab.md#gone) |',
      '- **[d](gone.md)**',
    ].join('\n\n');
    expect(findBrokenLinks('docs/new.md', markdown)).toEqual([
      'gone.png',
      '#there',
      'lab.md#gone',
      'gone.md',
    ]);
  });

  test('a missing path, but not a kernel id or a placeholder', () => {
    const good = '`cli/main.ts` `p256/mul/rsr` `docs/NAME.md` `docs/*.md` `dist/cli/main.js`';
    expect(findMissingPaths(`${good} \`web/gone.ts\` \`cat web/gone/*.ts\``)).toEqual([
      'web/gone.ts',
      'web/gone/*.ts',
    ]);
  });

  test('an unknown script, inline or in a block', () => {
    const markdown =
      '`npm run lint` `npm run gone`\n\n```sh\nnpm run -s cli -- list\nnpm run -s test:gone\n```';
    expect(findUnknownScripts(markdown)).toEqual(['gone', 'test:gone']);
  });

  test('a missing page or anchor in a comment', () => {
    const comment = '// See docs/lab.md#the-verdict, docs/lab.md#gone and docs/gone.md.';
    expect(findMissingPages(comment)).toEqual(['docs/lab.md#gone', 'docs/gone.md']);
  });
});

test('anchors drop punctuation and markup, and number repeated headings', () => {
  expect(listAnchors('# Format, version 1\n## The `co-Z` [ladder](a.md)\n## Format, version 1')).toEqual([
    'format-version-1',
    'the-co-z-ladder',
    'format-version-1-1',
  ]);
});
