import { type JSX, useMemo } from 'react';
import { groupBy } from '../../../../lib/collections';
import { findJob, taskOf, TASKS } from '../../../../catalog/jobs';
import { pushRoute } from '../../../state/navigation';
import type { CompareViewProps } from '../Inputs';
import { MetricSwitch } from '../MetricSwitch';
import { entryOf, inputChoiceAt } from '../../../state/compare-selection';
import { SurveyStatus } from '../SurveyStatus';
import { rankedKernels, useSurvey } from '../useSurvey';
import { ByMemory } from './ByMemory';
import { BySize } from './BySize';
import './trade-offs.css';

export function TradeOffs({ route, job }: CompareViewProps): JSX.Element {
  const { metric = 'cycles', seed } = route;
  const task = TASKS.find(({ id }) => id === route.sweep) ?? job.task ?? TASKS[0];
  // Variable-length kernels are left out, since they would only repeat the points of the fixed-length ones.
  const sweep = useMemo(() => findJob(task.id)?.kernels.filter(({ params }) => !params) ?? [], [task]);
  const both = useMemo(() => [...new Set([...job.kernels, ...sweep])], [job, sweep]);
  const survey = useSurvey(both, inputChoiceAt(route));
  const rivals = rankedKernels(job.kernels, survey);
  const partOf = (kernels: typeof job.kernels): typeof survey => ({
    ...survey,
    entries: kernels.flatMap((kernel) => entryOf(survey.entries, kernel) ?? []),
  });
  return (
    <>
      <div className="space-between">
        <div className="controls">
          <MetricSwitch route={route} />
          <label>
            Against size:
            <select value={task.id} onChange={(event) => pushRoute({ ...route, sweep: event.target.value })}>
              {TASKS.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          </label>
        </div>
        <SurveyStatus survey={survey} />
      </div>
      <BySize task={task} survey={partOf(sweep)} metric={metric} seed={seed} />
      {[...groupBy(rivals, taskOf)].map(([task, kernels]) => {
        // Tasks differ by orders of magnitude, and would squash each other's points.
        const isWhole = kernels.length === rivals.length;
        const part = isWhole
          ? { ...job, kernels }
          : { id: `${job.id}-${task.id}`, question: task.title, kernels };
        return (
          <div key={task.id} className="plots">
            <ByMemory job={part} survey={partOf(kernels)} memory="flash" metric={metric} seed={seed} />
            <ByMemory job={part} survey={partOf(kernels)} memory="RAM" metric={metric} seed={seed} />
          </div>
        );
      })}
    </>
  );
}
