/** The current line and the breakpoints in the editor. They move with their lines until the next build sets them again. */
import {
  type EditorState,
  type Extension,
  RangeSet,
  type RangeValue,
  StateEffect,
  StateField,
} from '@codemirror/state';
import { Decoration, EditorView, gutter, GutterMarker } from '@codemirror/view';

export interface DebuggerMarks {
  /** The line of the instruction at the cursor. */
  current?: number;
  breakpoints: number[];
}

export const setMarks = StateEffect.define<DebuggerMarks>();

export const hasLine = ({ doc }: EditorState, line: number | undefined): line is number =>
  line !== undefined && line >= 1 && line <= doc.lines;

function lineMarkField<T extends RangeValue>(
  mark: T,
  linesOf: (marks: DebuggerMarks) => (number | undefined)[],
): StateField<RangeSet<T>> {
  return StateField.define({
    create: () => RangeSet.empty as RangeSet<T>,
    update(ranges, { effects, changes, state }) {
      const marks = effects.find((effect) => effect.is(setMarks))?.value;
      if (!marks) return ranges.map(changes);
      const lines = [...new Set(linesOf(marks))].filter((line) => hasLine(state, line));
      return RangeSet.of(
        lines.map((line) => mark.range(state.doc.line(line).from)),
        true,
      );
    },
  });
}

class Dot extends GutterMarker {
  override elementClass = 'has-breakpoint';
}

const current = lineMarkField(Decoration.line({ class: 'is-at-cursor' }), (marks) => [marks.current]);
const breakpoints = lineMarkField<GutterMarker>(new Dot(), (marks) => marks.breakpoints);

export const debuggerMarks = (toggleBreakpoint: (line: number) => void): Extension => [
  current,
  breakpoints,
  EditorView.decorations.from(current),
  gutter({
    class: 'breakpoints',
    markers: ({ state }) => state.field(breakpoints),
    domEventHandlers: {
      mousedown({ state }, { from }) {
        toggleBreakpoint(state.doc.lineAt(from).number);
        return true;
      },
    },
  }),
];
