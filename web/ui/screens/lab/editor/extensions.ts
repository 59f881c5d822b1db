/** The editor's CodeMirror extensions. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { indentUnit } from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import {
  type EditorView,
  highlightSpecialChars,
  hoverTooltip,
  keymap,
  lineNumbers,
  type Tooltip,
  tooltips,
} from '@codemirror/view';
import { usagesOf } from './help';
import { assemblyLanguage } from './language';

const element = (tag: string, text: string): HTMLElement =>
  Object.assign(document.createElement(tag), { textContent: text });

function helpAt({ state }: EditorView, position: number): Tooltip | null {
  const word = state.wordAt(position);
  const usages = word ? usagesOf(state.sliceDoc(word.from, word.to)) : [];
  if (!word || usages.length === 0) return null;
  const dom = Object.assign(document.createElement('dl'), { className: 'instruction-help' });
  for (const { syntax, text } of usages) dom.append(element('dt', syntax), element('dd', text));
  return { pos: word.from, end: word.to, create: () => ({ dom }) };
}

export const EDITING: Extension = [
  lineNumbers(),
  lintGutter(),
  highlightSpecialChars(),
  history(),
  search({ top: true }),
  highlightSelectionMatches(),
  indentUnit.of('    '),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
  assemblyLanguage,
  hoverTooltip(helpAt),
  tooltips({ position: 'fixed' }),
];
