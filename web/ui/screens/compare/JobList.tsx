import type { JSX } from 'react';
import { DEFAULT_JOB, type Job, JOBS, TASKS, WHOLE_CATALOGUE } from '../../../catalog/jobs';
import { type CompareRoute, labRoute } from '../../../routes/route';
import { KernelTree } from '../../kit/kernels/KernelTree';
import { useCatalog } from '../../state/catalog';
import { withSelection, jobAt } from '../../state/compare-selection';
import { pushRoute, replaceRoute } from '../../state/navigation';
import { RouteLink } from '../../state/RouteLink';
import { useSavedKernels } from '../../state/user-kernels/useSavedKernels';

function Jobs({ route }: { route: CompareRoute }): JSX.Element {
  const catalog = useCatalog();
  const current = jobAt(route, catalog);
  const link = (job: Job, text: string | number, label?: string): JSX.Element => (
    <RouteLink
      key={job.id}
      to={withSelection(route, { job: job.id })}
      title={job.question}
      aria-label={label}
      aria-current={job === current ? 'page' : undefined}
    >
      {text}
    </RouteLink>
  );
  return (
    <>
      {link(DEFAULT_JOB, 'RSR against its baseline')}
      {TASKS.map((task) => (
        <div key={task.id} role="group" aria-label={task.title}>
          <p className="task">{task.title}</p>
          <div className="sizes">
            {JOBS.filter((job) => job.task === task).map((job) =>
              link(job, job.bits ?? 'all', `${job.bits ?? 'all'}: ${job.question}`),
            )}
          </div>
        </div>
      ))}
      {link(WHOLE_CATALOGUE, `All ${WHOLE_CATALOGUE.kernels.length} kernels`)}
    </>
  );
}

function Picker({ route }: { route: CompareRoute }): JSX.Element {
  const catalog = useCatalog();
  const picked = jobAt(route, catalog).kernels.map(({ id }) => id);
  const unavailable = useSavedKernels().filter(({ state }) => state === 'unavailable');
  const pick = (kernels: string[]): void => pushRoute(withSelection(route, { kernels }));
  return (
    <>
      <p className="picked">
        {picked.length} picked
        <button
          type="button"
          className="button small"
          disabled={picked.length === 0}
          onClick={() => pick([])}
        >
          Clear
        </button>
      </p>
      <KernelTree
        userKernels={catalog.userKernels}
        marked={picked}
        noteOn={(kernels) => `${kernels.filter(({ id }) => picked.includes(id)).length || ''}`}
      >
        {({ id, method, title }) => (
          <label key={id} title={title}>
            <input
              type="checkbox"
              aria-label={`${method}, ${id}`}
              checked={picked.includes(id)}
              onChange={({ target }) =>
                pick(target.checked ? [...picked, id] : picked.filter((other) => other !== id))
              }
            />
            {method}
          </label>
        )}
      </KernelTree>
      {unavailable.map(({ id, name }) => (
        <p key={id} className="muted">
          <RouteLink to={labRoute(id)}>{name}</RouteLink> is not listed, because it does not build.
        </p>
      ))}
    </>
  );
}

/** The side list, in which the user chooses a ready-made job or picks any kernels. */
export function JobList({ route }: { route: CompareRoute }): JSX.Element {
  const isPicking = route.list ? route.list === 'kernels' : route.kernels !== undefined;
  return (
    <nav className="catalogue jobs" aria-label="What to compare">
      <div className="switch">
        <button
          type="button"
          className="button"
          aria-pressed={!isPicking}
          onClick={() => replaceRoute({ ...route, list: 'jobs' })}
        >
          By job, in bits
        </button>
        <button
          type="button"
          className="button"
          aria-pressed={isPicking}
          onClick={() => replaceRoute({ ...route, list: 'kernels' })}
        >
          Any kernels
        </button>
      </div>
      {isPicking ? <Picker route={route} /> : <Jobs route={route} />}
    </nav>
  );
}
