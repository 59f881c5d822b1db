import type { JSX } from 'react';
import {
  type AttackName,
  type AttackScore,
  scoreAttack,
  chanceMargin,
  successRate,
} from '../../../../analysis/leaks/attack';
import { POWER_MODELS } from '../../../../analysis/leaks/settings';
import type { Trace } from '../../../../analysis/leaks/trace';
import { percent } from '../../../../lib/format';
import { tabulate } from '../../../../lib/table';
import type { Run } from '../../../../run/run';
import { Chart } from '../../../kit/charts/Chart';
import { Card } from '../../../save/Card';
import { RunProgress } from '../../../state/jobs/RunProgress';
import { inSteps, useJob } from '../../../state/jobs/useJob';
import { attackInWorker } from '../jobs';
import { replaceLeaksRoute } from '../route';

const LEVELS: Record<AttackName, number[]> = {
  shape: [0, 8, 16, 20, 22, 24, 28, 32, 48],
  amplitude: [0, 0.5, 1, 1.5, 2, 3, 4, 6],
};

const TITLE = 'As the noise rises';

interface Props {
  run: Run;
  name: AttackName;
  trace: Trace;
}

type Point = AttackScore & { sigma: number };

function NoiseChart({ run, name, trace: { power, settings } }: Props): JSX.Element {
  const levels = LEVELS[name];
  const { resultSoFar: points = [], ...state } = useJob(
    `${settings.model} ${settings.seed}`,
    inSteps(levels, async (sigma, control): Promise<Point> => {
      const reading = await attackInWorker(run, name, { power, settings: { ...settings, sigma } }, control);
      return { sigma, ...scoreAttack(run, name, reading) };
    }),
  );
  const about = `${run.kernel.title}, on modelled traces: ${POWER_MODELS[settings.model].title}`;
  const table = tabulate<Point>(
    { name: `${run.kernel.id}-${name}-by-noise`, title: about },
    [
      { key: 'noise', title: 'Noise σ', cell: ({ sigma }) => sigma, format: String },
      { key: 'right', title: 'Right', cell: ({ right }) => right },
      { key: 'wrong', title: 'Wrong', cell: ({ wrong }) => wrong },
      { key: 'missed', title: 'Not found', cell: ({ missed }) => missed },
    ],
    points,
  );
  const reach = points.length > 0 ? chanceMargin(points[0]) : 0;
  return (
    <div className="plots">
      <Card
        title={TITLE}
        caption="The same attack on modelled traces of the same run. A bit that is not found counts as half right. Random guessing would score within the shaded band."
        exportOptions={
          state.status.kind === 'done'
            ? { name: table.name, subject: about, seed: settings.seed, tables: [table] }
            : undefined
        }
      >
        <RunProgress
          state={state}
          steps={{
            done: points.length,
            total: levels.length,
            text: `${points.length} of ${levels.length} levels`,
          }}
        />
        <Chart
          x={{ title: 'noise σ, in bits', domain: [0, Math.max(...levels)], format: String }}
          y={{
            title: 'key bits right',
            domain: [0.3, 1.02],
            format: (share) => `${Math.round(100 * share)}%`,
          }}
        >
          {(x, y, { left, right }) => (
            <g className="tint-multiply">
              <rect
                className="band"
                x={left}
                width={right - left}
                y={y(0.5 + reach)}
                height={y(0.5 - reach) - y(0.5 + reach)}
              />
              <polyline
                className="joining"
                points={points.map((point) => `${x(point.sigma)},${y(successRate(point))}`).join(' ')}
              />
              {points.map((point) => (
                <circle
                  key={point.sigma}
                  className="filled"
                  cx={x(point.sigma)}
                  cy={y(successRate(point))}
                  r={4}
                >
                  <title>{`σ = ${point.sigma}: ${percent(successRate(point))}`}</title>
                </circle>
              ))}
            </g>
          )}
        </Chart>
      </Card>
    </div>
  );
}

/** Plots the attack's success against the noise. That takes a while, so it starts only when the user asks. */
export function NoiseSweep({ isWanted, ...props }: Props & { isWanted: boolean }): JSX.Element {
  if (isWanted) return <NoiseChart {...props} />;
  return (
    <p>
      <button type="button" className="button" onClick={() => replaceLeaksRoute({ sweep: 'noise' })}>
        Chart the attack as the noise rises
      </button>
    </p>
  );
}
