import { expect, test } from 'vitest';
import { glossaryEntries } from '../../scripts/results/glossary';
import { findTokens, read } from './references';

const page = read('docs/glossary.md');

test('the glossary page is what `npm run results` writes', () => {
  expect(page.split(/<!-- \/?terms -->/)[1].trim()).toBe(glossaryEntries());
});

test('no term is defined twice', () => {
  const names = findTokens(page, 'heading').map(({ text }) => text.toLowerCase());
  expect(names).toEqual([...new Set(names)]);
});
