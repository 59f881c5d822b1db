import type { JSX } from 'react';
import { groupBy } from '../../../../lib/collections';
import { COLUMN_NOTES, ENTRY_COLUMNS, entryTable } from '../../../../analysis/compare/tables';
import { sortedBy } from '../../../../lib/table';
import { jobOf } from '../../../../catalog/jobs';
import { useNavigation } from '../../../state/navigation';
import { Card } from '../../../save/Card';
import type { ViewProps } from '../Inputs';
import { MetricSwitch } from '../MetricSwitch';
import { entryOf, fastestFirst, settingAt } from '../../../state/compare-selection';
import { Standing } from '../Standing';
import { ranked, useSurvey } from '../useSurvey';
import { Bars } from './Bars';
import { FigureTable } from './FigureTable';
import './results.css';

export function Results({ place, job }: ViewProps): JSX.Element {
  const manifest = useNavigation((state) => state.manifest);
  const setting = settingAt(place);
  const survey = useSurvey(job.kernels, setting);
  const rows = sortedBy(survey.entries, ENTRY_COLUMNS, place.sort);
  const table = entryTable(job.id, job.question, rows, setting, survey.failures);
  const saved = { name: job.id, seed: place.seed, tables: [table], isPicture: false };
  return (
    <>
      <div className="spread-out">
        <MetricSwitch place={place} />
        <Standing survey={survey} />
      </div>
      {[...groupBy(ranked(job.kernels, survey), jobOf)].map(([part, own]) => {
        const kernels = fastestFirst(own, manifest);
        return (
          <Bars
            key={part.id}
            place={place}
            job={part}
            kernels={kernels}
            entries={kernels.map((kernel) => entryOf(survey.entries, kernel))}
          />
        );
      })}
      <Card title="All figures" saved={survey.status.kind === 'done' ? saved : undefined}>
        <FigureTable place={place} entries={rows} failures={survey.failures} />
        <p className="muted note">{COLUMN_NOTES}</p>
      </Card>
    </>
  );
}
