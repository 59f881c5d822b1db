import { type JSX, memo } from 'react';
import type { Share } from '../../../analysis/debugger/listing';
import { CLASS_TITLES } from '../../../avr/isa/instructions';
import { sum } from '../../../lib/collections';
import { percent, several } from '../../../lib/format';
import { Swatch } from '../../kit/charts/Legend';

const titleOf = ({ name }: Share): string => (name === 'loop' ? 'loop overhead' : CLASS_TITLES[name]);

/** A bar that splits the cycles of a function with loops by instruction class and loop overhead. */
export const CycleShareBar = memo(function Shares({ shares }: { shares: Share[] }): JSX.Element {
  const whole = sum(shares.map(({ cycles }) => cycles));
  const text = (share: Share): string =>
    `${titleOf(share)} ${several(share.cycles, 'cycle')}, ${percent(share.cycles / whole)}`;
  const loop = shares.find(({ name }) => name === 'loop');
  return (
    <p className="shares">
      <span className="bar" role="img" aria-label={shares.map(text).join('; ')}>
        {shares.map((share) => (
          <i
            key={share.name}
            className={`tint-${share.name}`}
            style={{ flexGrow: share.cycles }}
            title={text(share)}
          />
        ))}
      </span>
      <span title="Cycles spent on loop counters, resetting pointers and jumping back. Unrolled code needs none of them">
        {loop && <Swatch tint="tint-loop">↻ {text(loop)}</Swatch>}
      </span>
    </p>
  );
});
