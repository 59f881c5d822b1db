import { type JSX, useMemo } from 'react';
import { pickedJob } from '../../../catalog/jobs';
import { COMPARE_VIEWS, type CompareRoute, type CompareView } from '../../../routes/route';
import { ResultScope } from '../../kit/outdated';
import { useCatalog } from '../../state/catalog';
import { jobAt } from '../../state/compare-selection';
import { RouteLink } from '../../state/RouteLink';
import './compare.css';
import { Inputs } from './Inputs';
import { JobList } from './JobList';
import { PaperList, PaperPage } from './papers/PaperPage';
import { RecordPage } from './p256-record/RecordPage';
import { Results } from './results/Results';
import { TradeOffs } from './trade-offs/TradeOffs';
import { WhyFaster } from './why-faster/WhyFaster';

const VIEW_TITLES: Record<CompareView, string> = {
  results: 'Results',
  why: 'Why it is faster',
  'trade-offs': 'Trade-offs',
  papers: 'The papers',
  record: 'The P-256 record',
};

const JOB_VIEWS = { results: Results, why: WhyFaster, 'trade-offs': TradeOffs };

function JobView({ route, view }: { route: CompareRoute; view: keyof typeof JOB_VIEWS }): JSX.Element {
  const catalog = useCatalog();
  const { job: id, kernels } = route;
  const chosen = useMemo(
    () => jobAt({ screen: 'compare', job: id, kernels }, catalog),
    [id, kernels, catalog],
  );
  const pair = view === 'why' ? (route.pair?.map(catalog.get) ?? []) : [];
  const job = pair.every((kernel) => chosen.kernels.includes(kernel)) ? chosen : pickedJob(pair);
  const View = JOB_VIEWS[view];
  return (
    <>
      <Inputs route={route} job={job} />
      {job.kernels.length > 0 ? (
        <ResultScope>
          <View route={route} job={job} />
        </ResultScope>
      ) : (
        <p className="muted">No kernel is picked. Tick some, or choose a job, in the list beside Results.</p>
      )}
    </>
  );
}

export function Compare({ route }: { route: CompareRoute }): JSX.Element {
  const { view = 'results' } = route;
  return (
    <div className="tabbed">
      {view === 'papers' && <PaperList route={route} />}
      {/* "Why it is faster" has no list: it selects its own two kernels, and their pictures need the room. */}
      {(view === 'results' || view === 'trade-offs') && <JobList route={route} />}
      <main>
        <nav className="views tabs" aria-label="Views">
          {COMPARE_VIEWS.map((name) => (
            <RouteLink
              key={name}
              to={{ ...route, view: name }}
              aria-current={name === view ? 'page' : undefined}
            >
              {VIEW_TITLES[name]}
            </RouteLink>
          ))}
        </nav>
        <div
          key={`${view} ${route.paper} ${route.job}`}
          className="tabbed-body"
          tabIndex={0}
          role="group"
          aria-label={VIEW_TITLES[view]}
        >
          {view === 'papers' && <PaperPage route={route} />}
          {view === 'record' && <RecordPage />}
          {view !== 'papers' && view !== 'record' && <JobView route={route} view={view} />}
        </div>
      </main>
    </div>
  );
}
