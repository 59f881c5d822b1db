import { type JSX, memo, useState } from 'react';
import { lengthTables } from '../../../analysis/cost/tables';
import { builtInKernel } from '../../../catalog/catalog';
import type { Kernel } from '../../../catalog/model/kernel';
import { OPERATIONS } from '../../../catalog/operations/operations';
import { sum } from '../../../lib/collections';
import { count, percent } from '../../../lib/format';
import { type Sample, type Series, seriesNameOf } from '../../../run/lengths';
import { Verdict } from '../../kit/Verdict';
import { Sized } from '../../kit/charts/AutoSizer';
import { Key } from '../../kit/charts/LegendMarker';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import { pickModulus } from '../../state/cursor/modulus';
import { RunProgress } from '../../state/jobs/RunProgress';
import { lengthsInWorker } from '../../state/jobs/runner';
import { useJob } from '../../state/jobs/useJob';
import { Figure } from '../Figure';
import { shapeOf } from '../rhombus/geometry';
import { Chart, type Styled } from './LengthChart';
import './length.css';

const TINTS = ['mul', 'sqr', 't', 'none', 'c', 'h', 'b', 'm'];
const SHAPE_COUNT = 4;

function styled(series: Series, n: number): Styled {
  const { operation, method } = builtInKernel(series.samples[0].kernel);
  const title = `${OPERATIONS[operation].title}: ${method}`;
  return { ...series, title, tint: `tint-${TINTS[n] ?? 'none'}`, shape: n % SHAPE_COUNT };
}

/** The fastest multiplication of the longest that is unrolled, against the rolled one. Karatsuba saves by other means. */
function titleOf(all: Series[]): string {
  const [unrolled] = all
    .flatMap(({ isRolled, samples }) => (isRolled ? [] : samples))
    .filter(({ kernel }) => !builtInKernel(kernel).hints?.reducesApart)
    .sort((p, q) => q.bits - p.bits || p.cycles - q.cycles);
  const rolled = all
    .find(({ name }) => name === 'mul/fips')
    ?.samples.find(({ bits }) => bits === unrolled.bits) as Sample;
  const [saving, growth] = [1 - unrolled.cycles / rolled.cycles, unrolled.flashBytes / rolled.flashBytes];
  return `At ${unrolled.bits} bits, unrolling saves ${percent(saving)} of a multiplication’s cycles, for ${count(growth)} times the flash`;
}

function Figures({ all, bits, own }: { all: Styled[]; bits: number; own: string }): JSX.Element {
  return (
    <table className="data" aria-label="At one length">
      <thead>
        <tr>
          <th>At {count(bits)} bits</th>
          <th>cycles</th>
          <th>flash bytes</th>
        </tr>
      </thead>
      <tbody>
        {all.map(({ name, title, tint, shape, samples }) => {
          const sample = samples.find((one) => one.bits === bits);
          return (
            <tr key={name} className={name === own ? 'strong' : undefined}>
              <td>
                <Key shape={shapeOf(shape, 4)} className={`filled ${tint}`}>
                  {title}
                </Key>
              </td>
              {sample ? (
                <>
                  <td>{count(sample.cycles)}</td>
                  <td>{count(sample.flashBytes)}</td>
                </>
              ) : (
                <td colSpan={2} className="muted">
                  not built for this length
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Charts({ kernel, all }: { kernel: Kernel; all: Styled[] }): JSX.Element {
  const actions = useDebuggerActions();
  const [pointed, setPointed] = useState<number>();
  const { params, family } = kernel;
  const bits = pointed ?? 8 * family.bytes;
  const own = seriesNameOf(kernel);
  const shared = {
    // Some lines lie on one another, and the kernel’s own should be the one that shows.
    all: all.toSorted((p, q) => Number(p.name === own) - Number(q.name === own)),
    bits,
    onPoint: setPointed,
    onPick: params && ((to: number) => pickModulus(actions, { ...params, bits: to })),
  };
  return (
    <div className="lengths">
      <div className="charts">
        <Sized className="chart">
          {(room) => <Chart title="Cycles" valueOf={({ cycles }) => cycles} {...shared} {...room} />}
        </Sized>
        <Sized className="chart">
          {(room) => (
            <Chart title="Flash bytes" valueOf={({ flashBytes }) => flashBytes} {...shared} {...room} />
          )}
        </Sized>
      </div>
      <Figures all={all} bits={bits} own={own} />
    </div>
  );
}

/** It does not depend on the cursor, or on the inputs. */
const Lengths = memo(function Lengths({ kernel }: { kernel: Kernel }): JSX.Element {
  const { result, ...state } = useJob('lengths', lengthsInWorker);
  const samples = result?.flatMap((series) => series.samples);
  const wrong = sum(samples?.map(({ matches }) => Number(!matches)) ?? []);
  return (
    <Figure
      asTables={() => lengthTables(result ?? [])}
      title={result ? titleOf(result) : 'Cycles and flash against length'}
      reading={`Every length was run just now. Point at a length to read its figures${kernel.params ? '; click to run it' : ''}.`}
      legend={
        <>
          <span>Solid: rolled · dashed: unrolled · logarithmic axes</span>
          {samples && (
            <Verdict ok={wrong === 0}>
              {wrong ? `${wrong} of ${samples.length} runs differ from` : `all ${samples.length} runs match`}{' '}
              the reference
            </Verdict>
          )}
        </>
      }
    >
      {result && state.status.kind === 'done' ? (
        <Charts kernel={kernel} all={result.map(styled)} />
      ) : (
        <div className="measuring">
          <RunProgress state={state} />
        </div>
      )}
    </Figure>
  );
});

/** The picture does not depend on the cursor, so a step does not draw it again. */
export const LengthView = ({ at }: { at: Inspection }): JSX.Element => <Lengths kernel={at.run.kernel} />;
