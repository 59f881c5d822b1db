/** Finds what a Markdown page or a source file refers to, and reports whatever does not exist. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';

export const read = (path) => readFileSync(path, 'utf8');

/** The tokens of the given types, at any depth. */
export function findTokens(markdown, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

const plainText = (token) => token.tokens?.map(plainText).join('') ?? token.text;

/** The anchors that GitHub gives a page's headings. A repeated heading gets `-1`, `-2` and so on. */
export function listAnchors(markdown) {
  const slugs = findTokens(markdown, 'heading').map((heading) =>
    plainText(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, i) => {
    const earlier = slugs.slice(0, i).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

const anchors = new Map();

function targetExists(path, anchor) {
  if (!existsSync(path)) return false;
  if (anchor === undefined) return true;
  if (!anchors.has(path)) anchors.set(path, path.endsWith('.md') ? listAnchors(read(path)) : []);
  return anchors.get(path).includes(anchor);
}

const matchAll = (text, pattern) => [...text.matchAll(pattern)].map(([, group]) => group);

/** The relative links and images in `markdown` that lead nowhere, when it is the text of the file `page`. */
export const findBrokenLinks = (page, markdown) =>
  findTokens(markdown, 'link', 'image')
    .map(({ href }) => href)
    .filter((href) => !/^(https?|mailto):/.test(href))
    .filter((href) => {
      const [path, anchor] = href.split('#');
      return path
        ? !targetExists(join(dirname(page), path), anchor)
        : !listAnchors(markdown).includes(anchor);
    });

/** A path stops at its first placeholder, such as `NAME`, `*` or `…`, and then only its folder is checked. */
const REPOSITORY_PATH =
  /(?<![\w./#-])((?:avr-src|cli|docs|public|scripts|tests|wasm-ref|web|\.ci)\/[^\s,;:'"#)]*)/g;
const PLACEHOLDER = /[^/]*(?:[*…<{]|[A-Z]{2}).*/;

/** The repository paths in backticks that do not exist. */
export const findMissingPaths = (markdown) =>
  findTokens(markdown, 'codespan')
    .flatMap(({ text }) => matchAll(text, REPOSITORY_PATH))
    .filter((path) => !existsSync(path.replace(PLACEHOLDER, '')));

/** The names after `npm run` that are not scripts in package.json. */
export function findUnknownScripts(markdown) {
  const { scripts } = JSON.parse(read('package.json'));
  return findTokens(markdown, 'codespan', 'code')
    .flatMap(({ text }) => matchAll(text, /npm run (?:-s )?([a-z][\w:-]*)/g))
    .filter((name) => !Object.hasOwn(scripts, name));
}

/** The pages under docs, with any anchor, that source code mentions and that do not exist. */
export const findMissingPages = (source) =>
  matchAll(source, /(?<![\w/])(docs\/[\w-]+\.md(?:#[\w-]+)?)/g).filter(
    (mention) => !targetExists(...mention.split('#')),
  );
