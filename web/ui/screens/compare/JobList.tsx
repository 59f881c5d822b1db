import type { JSX } from 'react';
import { FIRST_JOB, type Job, JOBS, TASKS, WHOLE_CATALOGUE } from '../../../catalog/jobs';
import { useSavedKernels } from '../../state/works/useSavedKernels';
import { KernelTree } from '../../kit/kernels/KernelTree';
import { adjust, go } from '../../state/navigation';
import { type ComparePlace, labPlace } from '../../../routes/route';
import { PlaceLink } from '../../state/RouteLink';
import { choosing, jobAt } from '../../state/compare-selection';

function Jobs({ place }: { place: ComparePlace }): JSX.Element {
  const current = jobAt(place);
  const link = (job: Job, text: string | number, label?: string): JSX.Element => (
    <PlaceLink
      key={job.id}
      to={choosing(place, { job: job.id })}
      title={job.question}
      aria-label={label}
      aria-current={job === current ? 'page' : undefined}
    >
      {text}
    </PlaceLink>
  );
  return (
    <>
      {link(FIRST_JOB, 'RSR against its baseline')}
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

function Picker({ place }: { place: ComparePlace }): JSX.Element {
  const picked = jobAt(place).kernels.map(({ id }) => id);
  const unavailable = useSavedKernels().filter(({ state }) => state === 'unavailable');
  const pick = (kernels: string[]): void => go(choosing(place, { kernels }));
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
          <PlaceLink to={labPlace(id)}>{name}</PlaceLink> is not offered, as it does not build.
        </p>
      ))}
    </>
  );
}

/** Where a comparison starts: from a question, or from any kernels. */
export function JobList({ place }: { place: ComparePlace }): JSX.Element {
  const isPicking = place.list ? place.list === 'kernels' : place.kernels !== undefined;
  return (
    <nav className="catalogue jobs" aria-label="What to compare">
      <div className="switch">
        <button
          type="button"
          className="button"
          aria-pressed={!isPicking}
          onClick={() => adjust({ ...place, list: 'jobs' })}
        >
          By job, in bits
        </button>
        <button
          type="button"
          className="button"
          aria-pressed={isPicking}
          onClick={() => adjust({ ...place, list: 'kernels' })}
        >
          Any kernels
        </button>
      </div>
      {isPicking ? <Picker place={place} /> : <Jobs place={place} />}
    </nav>
  );
}
