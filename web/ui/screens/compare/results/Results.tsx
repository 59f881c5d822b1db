import type { JSX } from 'react';
import { COLUMN_NOTES, entryColumns, entryTable } from '../../../../analysis/compare/tables';
import { jobOf } from '../../../../catalog/jobs';
import { groupBy } from '../../../../lib/collections';
import { sortedBy } from '../../../../lib/table';
import { Card } from '../../../save/Card';
import { useCatalog } from '../../../state/catalog';
import { entryOf, fastestFirst, inputChoiceAt } from '../../../state/compare-selection';
import { useNavigation } from '../../../state/navigation';
import { useProofStatus } from '../../../state/proofs/store';
import type { CompareViewProps } from '../Inputs';
import { MetricSwitch } from '../MetricSwitch';
import { SurveyStatus } from '../SurveyStatus';
import { rankedKernels, useSurvey } from '../useSurvey';
import { Bars } from './Bars';
import { FigureTable } from './FigureTable';
import './results.css';

export function Results({ route, job }: CompareViewProps): JSX.Element {
  const catalog = useCatalog();
  const manifest = useNavigation((state) => state.manifest);
  const setting = inputChoiceAt(route);
  const survey = useSurvey(job.kernels, setting);
  const statusOf = useProofStatus();
  // A user's kernel is proved apart from its measuring, and the proof may end later.
  const entries = survey.entries.map((entry) => {
    const kernel = catalog.get(entry.kernel);
    const status = statusOf(kernel);
    return kernel.build && status !== 'tested' ? { ...entry, proof: status } : entry;
  });
  const rows = sortedBy(entries, entryColumns(catalog), route.sort);
  const table = entryTable(job.id, job.question, rows, setting, survey.failures, catalog);
  const saved = { name: job.id, seed: route.seed, tables: [table], isPicture: false };
  return (
    <>
      <div className="space-between">
        <MetricSwitch route={route} />
        <SurveyStatus survey={survey} />
      </div>
      {[...groupBy(rankedKernels(job.kernels, survey), jobOf)].map(([part, members]) => {
        const kernels = fastestFirst(members, manifest);
        return (
          <Bars
            key={part.id}
            route={route}
            job={part}
            kernels={kernels}
            entries={kernels.map((kernel) => entryOf(survey.entries, kernel))}
          />
        );
      })}
      <Card title="All figures" exportOptions={survey.status.kind === 'done' ? saved : undefined}>
        <FigureTable route={route} entries={rows} failures={survey.failures} />
        <p className="muted note">{COLUMN_NOTES}</p>
      </Card>
    </>
  );
}
