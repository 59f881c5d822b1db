/** The gutter that marks the lines with dropped carries. */
import { type Extension, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { gutter, GutterMarker } from '@codemirror/view';
import { CARRY_LABELS } from '../../../../lab/proof/wording';
import { carryClass, type CarryStatus } from '../../../debugger/proof/CarryMark';
import { hasLine } from './marks';

/** The status to show at each line. */
export type CarryLines = ReadonlyMap<number, CarryStatus>;

export const setCarries = StateEffect.define<CarryLines>();

class CarryMarker extends GutterMarker {
  constructor(private readonly status: CarryStatus) {
    super();
  }

  override eq(other: CarryMarker): boolean {
    return other.status === this.status;
  }

  override toDOM(): Node {
    const { status } = this;
    const title = `Dropped carry: ${CARRY_LABELS[status]}`;
    return Object.assign(document.createElement('i'), { className: carryClass(status), title });
  }
}

/** An edit removes the marks, since a proof says nothing about other code. */
const markers = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty as RangeSet<GutterMarker>,
  update(ranges, { effects, docChanged, state }) {
    const lines = effects.find((effect) => effect.is(setCarries))?.value;
    if (!lines && !docChanged) return ranges;
    return RangeSet.of<GutterMarker>(
      [...(lines ?? [])]
        .filter(([line]) => hasLine(state, line))
        .map(([line, status]) => new CarryMarker(status).range(state.doc.line(line).from)),
      true,
    );
  },
});

export const carryGutter = (select: (line: number) => void): Extension => [
  markers,
  gutter({
    class: 'carries',
    markers: ({ state }) => state.field(markers),
    domEventHandlers: {
      mousedown({ state }, { from }) {
        select(state.doc.lineAt(from).number);
        return true;
      },
    },
  }),
];
