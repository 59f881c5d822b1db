import { type JSX, memo } from 'react';
import { focusOnTerms } from '../../../analysis/dataflow/focus';
import { nameOf } from '../../../analysis/dataflow/origin';
import type { Intermediate } from '../../../analysis/product/karatsuba';
import { groupBy, range } from '../../../lib/collections';
import { hex } from '../../../lib/format';
import { Verdict } from '../../kit/Verdict';
import { classes, tintOf } from '../../kit/classes';
import { useDebuggerActions } from '../../state/cursor/actions';
import { hoverProps, useHover } from '../../state/cursor/hover';

const BYTES_IN_A_LINE = 32;

/** The indices of a value's bytes, highest first, in lines. */
function linesOf(length: number): number[][] {
  return [...groupBy(range(length).reverse(), (index) => Math.floor(index / BYTES_IN_A_LINE)).values()];
}

/** `done` is the cycle at which the value's latest byte before the cursor was completed. */
const ValueRow = memo(function ValueRow({ value, done }: { value: Intermediate; done: number }): JSX.Element {
  const { moveCursor } = useDebuggerActions();
  const { name, bytes, expected, firstWrong } = value;
  const names = useHover((focus) => focus.names);
  const isComplete = bytes.every(({ cycle }) => cycle <= done);
  return (
    <div
      className={classes('value-row', tintOf(name.at(name.lastIndexOf('.') + 1)))}
      role="group"
      aria-label={name}
    >
      <b>{name}</b>
      <span className="sources muted">
        <span>chip, hex</span>
        <span>reference</span>
      </span>
      <div className="digits">
        {linesOf(bytes.length).map((indices) => (
          <div key={indices[0]} className="byte-line">
            {indices.map((index, position) => (
              <span
                key={index}
                className={classes(
                  'pair',
                  index === firstWrong && 'is-wrong',
                  names.includes(nameOf({ name, index })) && 'is-lit',
                )}
                style={{ left: `calc(${position} * (2ch + 2px))` }}
                title={`${name}[${index}]${index === firstWrong ? ': the first byte that differs' : ''}`}
                onClick={() => moveCursor(bytes[index].cycle)}
                {...hoverProps(() => focusOnTerms([{ name, index }], [bytes[index].pc]))}
              />
            ))}
            <p>
              {indices
                .map((index) => (bytes[index].cycle <= done ? hex(bytes[index].value, 2) : '··'))
                .join(' ')}
            </p>
            <p className="muted">{indices.map((index) => hex(expected[index], 2)).join(' ')}</p>
          </div>
        ))}
      </div>
      {isComplete && <Verdict ok={firstWrong < 0} />}
    </div>
  );
});

/** Shows intermediate values as the chip completes them, highest byte first, each above the reference's value. */
export function ValueRows({ values, cursor }: { values: Intermediate[]; cursor: number }): JSX.Element {
  return (
    <div className="value-rows">
      {values.map((value) => {
        const finished = value.bytes.map(({ cycle }) => cycle).filter((cycle) => cycle < cursor);
        return <ValueRow key={value.name} value={value} done={Math.max(-1, ...finished)} />;
      })}
    </div>
  );
}
