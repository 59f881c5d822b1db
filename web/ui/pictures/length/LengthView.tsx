import { type JSX, memo, useState } from 'react';
import { lengthTables } from '../../../analysis/cost/tables';
import { builtInKernel } from '../../../catalog/catalog';
import type { Kernel } from '../../../catalog/model/kernel';
import { OPERATIONS } from '../../../catalog/operations/registry';
import { sum } from '../../../lib/collections';
import { count, percent } from '../../../lib/format';
import { type Sample, type Series, seriesNameOf } from '../../../run/lengths';
import { Verdict } from '../../kit/Verdict';
import { LegendMarker } from '../../kit/charts/LegendMarker';
import { markerPath } from '../../kit/charts/markers';
import { type DataColumn, DataTable } from '../../kit/tables/DataTable';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import { pickModulus } from '../../state/cursor/modulus';
import { RunProgress } from '../../state/jobs/RunProgress';
import { lengthsInWorker } from '../../state/jobs/runner';
import { useJob } from '../../state/jobs/useJob';
import { Figure } from '../Figure';
import { LengthChart, type StyledSeries } from './LengthChart';
import './length.css';

const TINTS = ['mul', 'sqr', 't', 'none', 'c', 'h', 'b', 'm'];
const SHAPE_COUNT = 4;

function styleSeries(series: Series, n: number): StyledSeries {
  const { operation, method } = builtInKernel(series.samples[0].kernel);
  const title = `${OPERATIONS[operation].title}: ${method}`;
  return { ...series, title, tint: `tint-${TINTS[n] ?? 'none'}`, shape: n % SHAPE_COUNT };
}

/**
 * Compares the rolled multiplication with the fastest unrolled one, at the greatest length that has both. Karatsuba
 * is left out, since its saving does not come from unrolling.
 */
function titleOf(all: Series[]): string {
  const [unrolled] = all
    .flatMap(({ isRolled, samples }) => (isRolled ? [] : samples))
    .filter(({ kernel }) => !builtInKernel(kernel).hints?.reducesSeparately)
    .sort((p, q) => q.bits - p.bits || p.cycles - q.cycles);
  const rolled = all
    .find(({ name }) => name === 'mul/fips')
    ?.samples.find(({ bits }) => bits === unrolled.bits) as Sample;
  const [saving, growth] = [1 - unrolled.cycles / rolled.cycles, unrolled.flashBytes / rolled.flashBytes];
  return `At ${unrolled.bits} bits, unrolling saves ${percent(saving)} of a multiplication’s cycles, for ${count(growth)} times the flash`;
}

function Figures({
  all,
  bits,
  currentSeries,
}: {
  all: StyledSeries[];
  bits: number;
  currentSeries: string;
}): JSX.Element {
  const sampleOf = ({ samples }: StyledSeries): Sample | undefined =>
    samples.find((sample) => sample.bits === bits);
  const columns: DataColumn<StyledSeries>[] = [
    {
      title: `At ${count(bits)} bits`,
      cell: ({ title }) => title,
      render: ({ title, tint, shape }) => (
        <LegendMarker shape={markerPath(shape, 4)} className={`filled ${tint}`}>
          {title}
        </LegendMarker>
      ),
    },
    {
      title: 'cycles',
      cell: (series) => sampleOf(series)?.cycles ?? 'not built for this length',
      cellProps: (series) => (sampleOf(series) ? undefined : { colSpan: 2, className: 'muted' }),
    },
    { title: 'flash bytes', cell: (series) => sampleOf(series)?.flashBytes },
  ];
  return (
    <DataTable
      label="At one length"
      columns={columns}
      items={all}
      rowProps={({ name }) => ({ className: name === currentSeries ? 'strong' : undefined })}
    />
  );
}

function Charts({ kernel, all }: { kernel: Kernel; all: StyledSeries[] }): JSX.Element {
  const actions = useDebuggerActions();
  const [pointed, setPointed] = useState<number>();
  const { params, family } = kernel;
  const bits = pointed ?? 8 * family.bytes;
  const currentSeries = seriesNameOf(kernel);
  const shared = {
    // Some lines coincide, so the present kernel's series is drawn last, on top.
    all: all.toSorted((p, q) => Number(p.name === currentSeries) - Number(q.name === currentSeries)),
    bits,
    onPoint: setPointed,
    onPick: params && ((to: number) => pickModulus(actions, { ...params, bits: to })),
  };
  return (
    <div className="lengths">
      <div className="charts">
        <LengthChart title="Cycles" valueOf={({ cycles }) => cycles} {...shared} />
        <LengthChart title="Flash bytes" valueOf={({ flashBytes }) => flashBytes} {...shared} />
      </div>
      <Figures all={all} bits={bits} currentSeries={currentSeries} />
    </div>
  );
}

/** The whole picture, which depends only on the kernel. */
const Lengths = memo(function Lengths({ kernel }: { kernel: Kernel }): JSX.Element {
  const { result, ...state } = useJob('lengths', lengthsInWorker);
  const samples = result?.flatMap((series) => series.samples);
  const wrong = sum(samples?.map(({ matches }) => Number(!matches)) ?? []);
  return (
    <Figure
      asTables={() => lengthTables(result ?? [])}
      title={result ? titleOf(result) : 'Cycles and flash against length'}
      caption="The kernels were run just now at every length."
      hint={`Point at a length to read its figures${kernel.params ? '; click to run it' : ''}.`}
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
        <Charts kernel={kernel} all={result.map(styleSeries)} />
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
