/**
 * The margin that shows what each line of a curve program costs. A gutter of fixed width would hide a third of the
 * text, so each label floats at the right of its line, and a long line wraps under it.
 */
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import type { CostLabel } from '../../../../analysis/program/line-table';
import { hasLine } from './marks';

export const setCosts = StateEffect.define<readonly CostLabel[]>();

const labels = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(ranges, { effects, changes, state }) {
    const costs = effects.find((effect) => effect.is(setCosts))?.value;
    if (!costs) return ranges.map(changes);
    return Decoration.set(
      costs
        .filter(({ line }) => hasLine(state, line))
        .map(({ line, text }) =>
          Decoration.line({ attributes: { 'data-cost': text } }).range(state.doc.line(line).from),
        ),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const COST_MARGIN: Extension = [labels, EditorView.lineWrapping];
