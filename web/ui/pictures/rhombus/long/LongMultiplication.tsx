import type { ComponentProps, JSX } from 'react';
import type { WrongOutput } from '../../../../analysis/product/wrong-bytes';
import { Verdict } from '../../../kit/Verdict';
import { AutoSizer } from '../../../kit/charts/AutoSizer';
import { Swatch } from '../../../kit/charts/Legend';
import type { Size } from '../../../kit/hooks/useSize';
import { useDebuggerActions } from '../../../state/cursor/actions';
import { useDebuggerState } from '../../../state/cursor/useDebuggerState';
import { Figure } from '../../Figure';
import { DotReadout } from '../DotReadout';
import { Operands, ProductRows, type SheetProps } from './Rows';
import { Result, Sums } from './Sums';
import { PITCH, sheetOf } from './sheet';
import { useEased } from './useEased';
import './long.css';

/** The route's `part` while the rows are sheared. */
const SHEARED = 'rhombus';
const SCALE = { least: 0.62, most: 2.2 };

interface Props extends Omit<SheetProps, 'sheet'> {
  frame: Pick<ComponentProps<typeof Figure>, 'title' | 'of' | 'asTables' | 'hasDetail'>;
  failure?: WrongOutput;
}

function Drawing({
  width,
  height,
  failure,
  ...props
}: SheetProps & Size & Pick<Props, 'failure'>): JSX.Element {
  const { sheet, current } = props;
  const scale = Math.min(width / sheet.width, height / sheet.height, SCALE.most);
  const [viewWidth, viewHeight] = [width / scale, height / scale];
  const viewBox = [(sheet.width - viewWidth) / 2, (sheet.height - viewHeight) / 2, viewWidth, viewHeight];
  return (
    <svg
      width={width}
      height={height}
      viewBox={viewBox.join(' ')}
      role="img"
      aria-label="A long multiplication of bytes"
    >
      {current && (
        <rect
          className="column-band"
          x={sheet.x(current.i + current.j) - PITCH / 2}
          y={sheet.y.upperRule + 3}
          width={PITCH}
          height={sheet.y.result - sheet.y.upperRule - 18}
          rx={6}
        />
      )}
      <Operands {...props} />
      <ProductRows {...props} />
      <Sums {...props} />
      <Result {...props} failure={failure} />
    </svg>
  );
}

/** A short product as it is written on paper, with a byte for a digit. Its rows shear into the rhombus. */
export function LongMultiplication({ frame, failure, ...props }: Props): JSX.Element {
  const { at, rhombus, current } = props;
  const { pushDebuggerRoute } = useDebuggerActions();
  const isSheared = useDebuggerState('part') === SHEARED;
  const sheet = sheetOf(rhombus.size, useEased(isSheared), failure !== undefined);
  return (
    <Figure
      {...frame}
      caption={
        isSheared
          ? 'The rhombus is long multiplication with its rows tilted. Each product keeps its column, and so its weight.'
          : 'Long multiplication with bytes for digits. Each column keeps the low byte of its sum, and carries the rest.'
      }
      legend={
        <>
          <span>All values in hex</span>
          <Swatch tint="tint-multiply">a MUL’s product</Swatch>
          <Swatch tint="tint-carry">carried to the next column</Swatch>
          {rhombus.isSquare && <span>A product of two different bytes counts twice</span>}
          {failure && <Verdict ok={false}>a wrong byte, on this input</Verdict>}
        </>
      }
    >
      {rhombus.size > 1 && (
        <button
          type="button"
          className="button small shear no-export"
          onClick={() => pushDebuggerRoute({ part: isSheared ? undefined : SHEARED })}
        >
          {isSheared ? 'Back to rows' : 'Shear into the rhombus'}
        </button>
      )}
      <div
        className="long-multiplication"
        style={{ minWidth: SCALE.least * sheet.width, minHeight: SCALE.least * sheet.height }}
      >
        <AutoSizer className="sheet-room">
          {(room) => <Drawing {...props} {...room} sheet={sheet} failure={failure} />}
        </AutoSizer>
      </div>
      <DotReadout rhombus={rhombus} current={current} cursor={at.cursor} />
    </Figure>
  );
}
