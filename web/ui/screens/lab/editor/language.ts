/** What the editor must know of a language. */
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';

export interface Help {
  syntax: string;
  text: string;
}

export interface EditorLanguage {
  extension: Extension;
  /** The text with which the definition of a function starts. */
  definitionOf(symbol: string): string;
  /** The help for the caret's place, to show under the text. */
  helpAt(line: string, column: number): Help | undefined;
  /** Shown in place of the help where there is none. */
  hint: string;
}

const element = (tag: string, text: string): HTMLElement =>
  Object.assign(document.createElement(tag), { textContent: text });

/** Explains the word under the mouse pointer. `helpFor` also gets the text before the word, on its line. */
export const hoverHelp = (helpFor: (word: string, before: string) => Help[]): Extension =>
  hoverTooltip(({ state }, position) => {
    const word = state.wordAt(position);
    if (!word) return null;
    const before = state.sliceDoc(state.doc.lineAt(position).from, word.from);
    const found = helpFor(state.sliceDoc(word.from, word.to), before);
    if (found.length === 0) return null;
    const dom = Object.assign(document.createElement('dl'), { className: 'instruction-help' });
    for (const { syntax, text } of found) dom.append(element('dt', syntax), element('dd', text));
    return { pos: word.from, end: word.to, create: () => ({ dom }) };
  });
