/** The editor's CodeMirror extensions for any language. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { indentUnit } from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { highlightSpecialChars, keymap, lineNumbers, tooltips } from '@codemirror/view';

export const EDITING: Extension = [
  lineNumbers(),
  lintGutter(),
  highlightSpecialChars(),
  history(),
  search({ top: true }),
  highlightSelectionMatches(),
  indentUnit.of('    '),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
  tooltips({ position: 'fixed' }),
];
