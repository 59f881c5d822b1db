/** Highlighting, indentation, completion and help for curve programs. */
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  currentCompletions,
  selectedCompletionIndex,
  setSelectedCompletion,
} from '@codemirror/autocomplete';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
  syntaxTree,
} from '@codemirror/language';
import { Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { BUILTINS } from '../../../../compiler/builtins';
import { textWithPowers } from '../paste';
import { type EditorLanguage, hoverHelp } from './language';
import { builtinHelp, builtinHelpAt, namesInScope, parametersText } from './program-names';

const KEYWORDS = ['def', 'return', 'if', 'elif', 'else', 'for', 'in'];

const FIXED_OPTIONS: Completion[] = [
  ...Object.entries(BUILTINS).map(([label, { parameters, meaning }]) => ({
    label,
    detail: parametersText(parameters),
    info: meaning,
  })),
  ...KEYWORDS.map((label) => ({ label, boost: -1 })),
];

function complete(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[\w.]*/);
  const tree = syntaxTree(context.state);
  if (!word || /^\d/.test(word.text) || (!word.text && !context.explicit)) return null;
  if (tree.resolveInner(context.pos, -1).name === 'Comment') return null;
  const usersOwn = namesInScope(tree, context.state.doc.toString(), context.pos).map(
    ({ name, parameters }) => ({ label: name, detail: parametersText(parameters), boost: 1 }),
  );
  return { from: word.from, options: [...usersOwn, ...FIXED_OPTIONS], validFor: /^[\w.]*$/ };
}

function acceptFirstCompletion(view: EditorView): boolean {
  if (currentCompletions(view.state).length === 0) return false;
  if (selectedCompletionIndex(view.state) === null) view.dispatch({ effects: setSelectedCompletion(0) });
  return acceptCompletion(view);
}

function pasteWithPowers({ clipboardData }: ClipboardEvent, view: EditorView): boolean {
  const text = textWithPowers(clipboardData);
  if (text !== undefined)
    view.dispatch(view.state.replaceSelection(text), { userEvent: 'input.paste', scrollIntoView: true });
  return text !== undefined;
}

export const CURVE_PROGRAM: EditorLanguage = {
  extension: [
    pythonLanguage,
    indentOnInput(),
    bracketMatching(),
    // Names such as X and XX begin alike, so Enter must start a line unless an option was picked with the arrows.
    autocompletion({ override: [complete], icons: false, selectOnOpen: false, interactionDelay: 0 }),
    Prec.high(keymap.of([{ key: 'Tab', run: acceptFirstCompletion }])),
    EditorView.domEventHandlers({ paste: pasteWithPowers }),
    hoverHelp((word, before) =>
      [builtinHelp(before.endsWith('curve.') ? `curve.${word}` : word) ?? []].flat(),
    ),
    syntaxHighlighting(
      HighlightStyle.define([
        { tag: tags.comment, class: 'code-comment' },
        { tag: tags.keyword, class: 'code-directive' },
        { tag: tags.function(tags.definition(tags.variableName)), class: 'code-label' },
        { tag: [tags.function(tags.variableName), tags.propertyName], class: 'code-macro' },
        { tag: [tags.number, tags.string], class: 'code-constant' },
      ]),
    ),
  ],
  definitionOf: (symbol) => `def ${symbol}(`,
  helpAt: builtinHelpAt,
  hint: 'Ctrl+Space lists the built-ins and your names, and Tab completes one.',
};
