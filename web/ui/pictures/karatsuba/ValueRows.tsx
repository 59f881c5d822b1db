import { type JSX, memo } from 'react';
import { focusOnTerms } from '../../../analysis/dataflow/focus';
import { nameOf } from '../../../analysis/dataflow/origin';
import type { Intermediate } from '../../../analysis/product/karatsuba';
import { hex } from '../../../lib/format';
import { Verdict } from '../../kit/Verdict';
import { classes, tintOf } from '../../kit/classes';
import { useDebuggerActions } from '../../state/cursor/actions';
import { hoverProps, useHover } from '../../state/cursor/hover';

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
      <span className="digits">
        {bytes
          .map(({ cycle, pc, value: byte }, index) => (
            <span
              key={index}
              className={classes(
                'pair',
                index === firstWrong && 'is-wrong',
                names.includes(nameOf({ name, index })) && 'is-lit',
              )}
              title={`${name}[${index}]${index === firstWrong ? ': the first byte that differs' : ''}`}
              onClick={() => moveCursor(cycle)}
              {...hoverProps(() => focusOnTerms([{ name, index }], [pc]))}
            >
              <span>{cycle <= done ? hex(byte, 2) : '··'}</span>
              <span className="muted">{hex(expected[index], 2)}</span>
            </span>
          ))
          .reverse()}
      </span>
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
