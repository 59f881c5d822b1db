/** Highlighting and help for AVR assembly. */
import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from '@codemirror/language';
import { Tag, tags } from '@lezer/highlight';
import { CYCLE_CLASSES } from '../../../../avr/isa/instructions';
import { usageOnLine, usagesOf } from './help';
import { type EditorLanguage, hoverHelp } from './language';

interface State {
  isInComment: boolean;
  /** The next word is a label, a mnemonic, a directive or a macro. */
  isAtHead: boolean;
}

/** A mnemonic has the colour that its class has everywhere. */
const CLASS_TAGS = Object.fromEntries(CYCLE_CLASSES.map((name) => [name, Tag.define()]));

function head(stream: StringStream, state: State, word: string): string {
  if (stream.match(/^\s*:/)) return 'labelName';
  state.isAtHead = false;
  if (word.startsWith('.')) return 'keyword';
  return usagesOf(word).at(0)?.cycleClass ?? 'macroName';
}

function token(stream: StringStream, state: State): string | null {
  if (stream.sol()) state.isAtHead = true;
  if (state.isInComment || stream.match('/*')) {
    state.isInComment = !stream.match(/^.*?\*\//);
    if (state.isInComment) stream.skipToEnd();
    return 'comment';
  }
  if (stream.eatSpace()) return null;
  if (
    state.isAtHead &&
    stream.match(/^#\s*(define|undef|include|if|ifn?def|elif|else|endif|error|pragma)\b/)
  ) {
    state.isAtHead = false;
    return 'keyword';
  }
  if (stream.match(/^(;|\/\/).*/) || (state.isAtHead && stream.match(/^#.*/))) return 'comment';
  if (stream.match(/^("(\\.|[^"\\])*"?|'(\\.|[^\\])'?)/)) return 'string';
  if (stream.match(/^[\w.\\@]+/)) {
    const word = stream.current();
    if (state.isAtHead) return head(stream, state, word);
    return /^\d/.test(word) ? 'number' : word.startsWith('\\') ? 'macroName' : null;
  }
  if (stream.next() === '$') state.isAtHead = true;
  return null;
}

const highlighting = [
  StreamLanguage.define<State>({
    startState: () => ({ isInComment: false, isAtHead: true }),
    token,
    tokenTable: CLASS_TAGS,
    languageData: { commentTokens: { line: ';' } },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, class: 'code-comment' },
      { tag: tags.keyword, class: 'code-directive' },
      { tag: tags.labelName, class: 'code-label' },
      { tag: tags.macroName, class: 'code-macro' },
      { tag: [tags.number, tags.string], class: 'code-constant' },
      ...CYCLE_CLASSES.map((name) => ({ tag: CLASS_TAGS[name], class: `code-mnemonic tint-${name}` })),
    ]),
  ),
];

export const ASSEMBLY: EditorLanguage = {
  extension: [highlighting, hoverHelp(usagesOf)],
  definitionOf: (symbol) => `${symbol}:`,
  helpAt: usageOnLine,
  hint: 'Put the caret on an instruction to see what it does.',
};
