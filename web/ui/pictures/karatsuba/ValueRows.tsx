import { type JSX, memo } from 'react';
import { focusOnTerms } from '../../../analysis/dataflow/focus';
import { nameOf } from '../../../analysis/dataflow/origin';
import type { Intermediate } from '../../../analysis/product/karatsuba';
import { hex } from '../../../lib/format';
import { Verdict } from '../../kit/Verdict';
import { classes, tintOf } from '../../kit/classes';
import { useDebuggerActions } from '../../state/cursor/actions';
import { hoverProps, useHover } from '../../state/cursor/hover';

/** `done` is the cycle of the last of its bytes that is finished at the cursor. */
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
        <span>chip</span>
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

/** Values as the chip finishes them, highest byte first, each over the reference's. */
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
