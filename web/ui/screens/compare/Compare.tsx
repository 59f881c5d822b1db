import { type JSX, useMemo } from 'react';
import { pickedJob } from '../../../catalog/jobs';
import { kernelNamed } from '../../../run/execute';
import { COMPARE_VIEWS, type ComparePlace, type CompareView } from '../../../routes/route';
import { ResultScope } from '../../kit/outdated';
import { PlaceLink } from '../../state/RouteLink';
import './compare.css';
import { Inputs } from './Inputs';
import { JobList } from './JobList';
import { PaperList, PaperPage } from './papers/PaperPage';
import { RecordPage } from './record/RecordPage';
import { Results } from './results/Results';
import { jobAt } from '../../state/compare-selection';
import { TradeOffs } from './trade-offs/TradeOffs';
import { Why } from './why/Why';

const VIEW_TITLES: Record<CompareView, string> = {
  results: 'Results',
  why: 'Why it is faster',
  'trade-offs': 'Trade-offs',
  papers: 'The papers',
  record: 'The P-256 record',
};

const VIEWS_OF_A_JOB = { results: Results, why: Why, 'trade-offs': TradeOffs };

function OfJob({ place, view }: { place: ComparePlace; view: keyof typeof VIEWS_OF_A_JOB }): JSX.Element {
  const { job: id, kernels } = place;
  const chosen = useMemo(() => jobAt({ screen: 'compare', job: id, kernels }), [id, kernels]);
  const pair = view === 'why' ? (place.pair?.map(kernelNamed) ?? []) : [];
  const job = pair.every((kernel) => chosen.kernels.includes(kernel)) ? chosen : pickedJob(pair);
  const View = VIEWS_OF_A_JOB[view];
  return (
    <>
      <Inputs place={place} job={job} />
      {job.kernels.length > 0 ? (
        <ResultScope>
          <View place={place} job={job} />
        </ResultScope>
      ) : (
        <p className="muted">No kernel is picked. Tick some, or choose a job, in the list beside Results.</p>
      )}
    </>
  );
}

export function Compare({ place }: { place: ComparePlace }): JSX.Element {
  const { view = 'results' } = place;
  return (
    <div className="tabbed">
      {view === 'papers' && <PaperList place={place} />}
      {/* Why chooses its own two kernels, and their pictures need the room. */}
      {(view === 'results' || view === 'trade-offs') && <JobList place={place} />}
      <main>
        <nav className="views tabs" aria-label="Views">
          {COMPARE_VIEWS.map((name) => (
            <PlaceLink
              key={name}
              to={{ ...place, view: name }}
              aria-current={name === view ? 'page' : undefined}
            >
              {VIEW_TITLES[name]}
            </PlaceLink>
          ))}
        </nav>
        <div
          key={`${view} ${place.paper} ${place.job}`}
          className="tabbed-body"
          tabIndex={0}
          role="group"
          aria-label={VIEW_TITLES[view]}
        >
          {view === 'papers' && <PaperPage place={place} />}
          {view === 'record' && <RecordPage />}
          {view !== 'papers' && view !== 'record' && <OfJob place={place} view={view} />}
        </div>
      </main>
    </div>
  );
}
