import { SkipBack, SkipForward, StepBack, StepForward } from 'lucide-react';
import { type JSX, useMemo } from 'react';
import { listed } from '../../../lib/table';
import { TOY } from '../../../lessons/toy/curve';
import { MAX_TOY_K, TOY_METHODS, type ToyMethod } from '../../../lessons/toy/settings';
import { nameOfPoint, type ToyOperation, type ToyPoint, toyPoints, toyWalk } from '../../../lessons/toy/walk';
import { CursorAnnouncer } from '../../kit/CursorAnnouncer';
import { Card } from '../../save/Card';
import { IconButton } from '../../kit/IconButton';
import { NumberField } from '../../kit/forms/NumberField';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import { useHotkeys } from '../../kit/hooks/useHotkeys';
import { replaceRoute, pushRoute } from '../../state/navigation';
import type { ToyRoute } from '../../../routes/route';
import './toy.css';
import { ToyLegend, ToyPlot } from './ToyPlot';

const coordinatesOf = (point?: ToyPoint): string => (point ? `(${point.x}, ${point.y})` : '∞');

const sumOf = ({ first, second, sum }: ToyOperation): string =>
  `${nameOfPoint(first)} + ${nameOfPoint(second)} = ${nameOfPoint(sum)}`;

const kindOf = ({ isDoubling }: ToyOperation): string => (isDoubling ? 'double' : 'add');

function Operations({ done, onPick }: { done: ToyOperation[]; onPick(cursor: number): void }): JSX.Element {
  return (
    <section className="card toy-operations" aria-label="Operations" tabIndex={0}>
      <h2>
        {done.length} {done.length === 1 ? 'operation' : 'operations'} so far
      </h2>
      <ol>
        {done.map((operation, n) => (
          <li key={n} ref={n === done.length - 1 ? keepInView : undefined}>
            <button
              type="button"
              aria-current={n === done.length - 1 ? 'step' : undefined}
              onClick={() => onPick(n + 1)}
            >
              <span className={`tile ${operation.isDoubling ? 'tint-opens' : 'tint-load'}`}>
                {kindOf(operation)}
              </span>
              {sumOf(operation)}
              <span className="muted">{coordinatesOf(operation.sum)}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Scrolls only the list. `scrollIntoView` would also scroll the page around it. */
function keepInView(item: HTMLElement | null): void {
  item?.closest('section')?.scrollTo({ top: item.offsetTop });
}

/** Shows point arithmetic on a curve that is small enough to draw. The curve has its own firmware. */
export function Toy({ route }: { route: ToyRoute }): JSX.Element {
  const { method, k } = route;
  const { operations, result } = useMemo(() => toyWalk({ method, k }), [method, k]);
  const cursor = Math.min(route.cursor ?? Infinity, operations.length);
  const done = operations.slice(0, cursor);
  const last = done.at(-1);
  const move = (to: number): void =>
    replaceRoute({ ...route, cursor: Math.max(0, Math.min(to, operations.length)) });
  const keys = {
    Home: () => move(0),
    ArrowLeft: () => move(cursor - 1),
    ArrowRight: () => move(cursor + 1),
    End: () => move(operations.length),
  };
  useHotkeys(keys);
  const pointTable = listed('The points', toyPoints(), {
    x: ({ x }) => x,
    y: ({ y }) => y,
    Multiple: nameOfPoint,
  });

  return (
    <main className="toy">
      <Card
        title={`y² = x³ − 3x + ${TOY.b} modulo ${TOY.p}`}
        caption="Each dot is a point that the chip found on the curve. A line through two of them meets a third, and the mirror image of that is their sum."
        exportOptions={{
          name: 'toy-curve',
          subject: `${TOY_METHODS[method]}, k = ${k}`,
          asTables: () => [pointTable],
        }}
      >
        <AutoSizer className="toy-plot">{(size) => <ToyPlot done={done} {...size} />}</AutoSizer>
        <ToyLegend />
      </Card>
      <Operations done={done} onPick={move} />
      <footer className="controls">
        <IconButton icon={SkipBack} label="To the start (Home)" onClick={keys.Home} />
        <IconButton icon={StepBack} label="Previous operation (←)" onClick={keys.ArrowLeft} />
        <IconButton icon={StepForward} label="Next operation (→)" onClick={keys.ArrowRight} />
        <IconButton icon={SkipForward} label="To the end (End)" onClick={keys.End} />
        <select
          aria-label="Method"
          value={method}
          onChange={({ target }) => pushRoute({ screen: 'toy', k, method: target.value as ToyMethod })}
        >
          {Object.entries(TOY_METHODS).map(([name, title]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
        <NumberField
          label="k"
          value={k}
          min={1}
          max={MAX_TOY_K}
          onCommit={(scalar) => pushRoute({ screen: 'toy', method, k: scalar })}
        />
        <span className="muted">({k.toString(2)} in binary)</span>
        {cursor === operations.length && <b>k·P = {coordinatesOf(result)}</b>}
        <CursorAnnouncer
          cursor={cursor}
          describe={() => (last ? `${sumOf(last)}, at ${coordinatesOf(last.sum)}.` : 'The start.')}
        />
      </footer>
    </main>
  );
}
