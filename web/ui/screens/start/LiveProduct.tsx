import { Pause, Play } from 'lucide-react';
import { type JSX, useState } from 'react';
import { rootOf } from '../../../analysis/base/calls';
import { countsAt } from '../../../analysis/product/progress';
import { rhombusOf } from '../../../analysis/product/rhombus';
import { builtInKernel } from '../../../catalog/catalog';
import { count, hex } from '../../../lib/format';
import { exploreRoute } from '../../../routes/route';
import type { Run } from '../../../run/run';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import { useAnimationFrames } from '../../kit/hooks/useAnimationFrames';
import { IconButton } from '../../kit/IconButton';
import { Verdict } from '../../kit/Verdict';
import { Miniature } from '../../pictures/rhombus/Miniature';
import { RunProgress } from '../../state/jobs/RunProgress';
import { useRun } from '../../state/jobs/useRun';
import { RouteLink } from '../../state/RouteLink';

const KERNEL = builtInKernel('mp96/mul/operand-caching');
const ROUTE = exploreRoute(KERNEL);
const CYCLES_PER_SECOND = 110;
/** How long the finished product stays before it starts again. */
const REST_CYCLES = 3 * CYCLES_PER_SECOND;

function Playback({ run }: { run: Run }): JSX.Element {
  const [isPlaying, setIsPlaying] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [clock, setClock] = useState(isPlaying ? 0 : run.cycles);
  useAnimationFrames(isPlaying, (owed, seconds) => {
    const due = owed + seconds * CYCLES_PER_SECOND;
    setClock((before) => (before + Math.floor(due)) % (run.cycles + REST_CYCLES));
    return due % 1;
  });
  const cursor = Math.min(clock, run.cycles);
  const isOver = cursor === run.cycles;
  const rhombus = rhombusOf(run, rootOf(run));
  const { muls } = countsAt(rhombus, cursor);
  const [x, y] = rhombus.dots[Math.max(0, muls - 1)].factors.map(({ value }) => value);
  return (
    <>
      <AutoSizer className="rhombus">
        {(size) => <Miniature rhombus={rhombus} done={muls} isOver={isOver} {...size} />}
      </AutoSizer>
      <div className="controls">
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? 'Pause' : 'Play'}
          onClick={() => setIsPlaying(!isPlaying)}
        />
        <span className="clock">
          Cycle <b>{count(cursor)}</b>
        </span>
        {isOver && <Verdict ok={run.matches}>{run.matches ? 'right result' : 'wrong result'}</Verdict>}
        {!isOver && muls > 0 && <code>{`0x${hex(x, 2)} × 0x${hex(y, 2)} = 0x${hex(x * y, 4)}`}</code>}
        <RouteLink to={{ ...ROUTE, cursor: isOver ? undefined : cursor }}>Look inside</RouteLink>
      </div>
    </>
  );
}

/** A small multiplication that runs again and again, slowly enough to watch. */
export function LiveProduct(): JSX.Element {
  const state = useRun(ROUTE);
  return (
    <figure className="live-product">
      <figcaption>
        <b>The chip multiplies two {KERNEL.family.bytes}-byte numbers.</b>{' '}
        <span className="muted">
          Each dot is one product of two bytes. The orange squares first had to load a byte.
        </span>
      </figcaption>
      {state.run ? <Playback run={state.run} /> : <RunProgress kernel={KERNEL} state={state} />}
    </figure>
  );
}
