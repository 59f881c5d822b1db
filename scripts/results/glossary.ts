/** The entries of docs/glossary.md. */
import { DOCS_GLOSSARY, GLOSSARY, termsOf } from '../../web/lessons/glossary';

/** Each term is a heading, so that other pages can link to it. */
export const glossaryEntries = (): string =>
  [...termsOf(GLOSSARY), ...termsOf(DOCS_GLOSSARY)]
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ name, meaning }) => `### ${name}\n\n${meaning}`)
    .join('\n\n');
