import type { JSX } from 'react';
import { isRight, SPREAD_RUNS, varies } from '../../../analysis/compare/survey';
import { several } from '../../../lib/format';
import { Verdict } from '../../kit/Verdict';
import { useCatalog } from '../../state/catalog';
import { RunProgress } from '../../state/jobs/RunProgress';
import { rankedKernels, type Survey } from './useSurvey';

/** Shows a survey's progress, and at its end whether all results agreed with the reference. */
export function SurveyStatus({ survey }: { survey: Survey }): JSX.Element {
  const catalog = useCatalog();
  const { entries, failures, status } = survey;
  const kernels = rankedKernels(survey.kernels, survey);
  const spreads = {
    done: entries.filter(({ spread }) => spread).length,
    total: kernels.filter(varies).length,
  };
  const total = kernels.length + SPREAD_RUNS * spreads.total;
  const text =
    entries.length < kernels.length
      ? `Measured ${entries.length} of ${several(kernels.length, 'kernel')}`
      : `Averaging over random inputs: ${spreads.done} of ${several(spreads.total, 'kernel')}`;
  const wrong = entries.filter((entry) => !isRight(entry)).map(({ kernel }) => kernel);
  return (
    <div className="survey-status">
      <RunProgress
        state={survey}
        steps={{ done: entries.length + SPREAD_RUNS * spreads.done, total, text }}
      />
      {status.kind === 'done' && total > 0 && (
        <>
          <span className="engine-note muted">
            Simulated on {[...new Set(entries.map(({ engine }) => engine))].sort().join(' and ')}
          </span>
          <Verdict ok={wrong.length === 0}>
            {wrong.length > 0
              ? `The reference disagrees with ${wrong.join(', ')}`
              : `${total} ${total === 1 ? 'run agrees' : 'runs agree'} with the reference`}
          </Verdict>
        </>
      )}
      {failures.map(({ kernel, reason }) => (
        <span key={kernel} title={reason}>
          <Verdict ok={false}>“{catalog.labelOf(kernel)}” fails</Verdict>
        </span>
      ))}
    </div>
  );
}
