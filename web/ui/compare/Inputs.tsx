import { Dices, Pencil } from 'lucide-react';
import { type JSX, type SubmitEvent, useState } from 'react';
import { inputNamesOf, parseTyped } from '../../analysis/compare/typed';
import type { Job } from '../../catalog/jobs';
import { messageOf } from '../../run/errors';
import { MAX_SEED } from '../../run/random';
import { NumberField } from '../shared/NumberField';
import { go } from '../shell/navigation';
import type { ComparePlace } from '../../routes/place';
import { keyOf } from './bench';

export interface ViewProps {
  place: ComparePlace;
  job: Job;
}

/** Taken together, since a point is on its curve only once both coordinates are in. */
function Typed({ place, job }: ViewProps): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const names = inputNamesOf(job.kernels);
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const texts = names
      .map((name): [string, string] => [name, form.get(name) as string])
      .filter(([, text]) => text.trim());
    try {
      go({ ...place, inputs: parseTyped(job.kernels, texts) });
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <form className="card typed" onSubmit={submit}>
      {names.map((name) => (
        <label key={name}>
          {name}
          <input
            name={name}
            defaultValue={place.inputs?.[name]?.toString(16)}
            placeholder={place.seed === undefined ? 'the example’s' : 'from the seed'}
            spellCheck={false}
            autoComplete="off"
          />
        </label>
      ))}
      <div className="controls">
        <button type="submit" className="button primary">
          Run on these
        </button>
        {problem ? (
          <span role="alert" className="verdict is-wrong">
            {problem}.
          </span>
        ) : (
          <span className="muted">In hex. A kernel that cannot take a value keeps its own, and says so.</span>
        )}
      </div>
    </form>
  );
}

/** The question, and what its kernels run on. */
export function Inputs({ place, job }: ViewProps): JSX.Element {
  const typed = inputNamesOf(job.kernels).filter((name) => place.inputs?.[name] !== undefined);
  const [isTyping, setIsTyping] = useState(false);
  const setSeed = (seed?: number): void => go({ ...place, seed });
  return (
    <>
      <header className="spread-out">
        <h1>{job.question}</h1>
        <div className="controls" role="group" aria-label="Inputs">
          <button
            type="button"
            className="button"
            title="Each kernel on its own example"
            aria-pressed={place.seed === undefined}
            onClick={() => setSeed()}
          >
            Example
          </button>
          <button
            type="button"
            className="button"
            title="Kernels of one size share each value, where their domains allow"
            aria-pressed={place.seed !== undefined}
            onClick={() => setSeed(((place.seed ?? 0) + 1) % (MAX_SEED + 1))}
          >
            <Dices size={15} /> Random
          </button>
          {place.seed !== undefined && (
            <NumberField label="Seed" value={place.seed} most={MAX_SEED} onCommit={setSeed} />
          )}
          <button
            type="button"
            className="button"
            aria-expanded={isTyping}
            onClick={() => setIsTyping(!isTyping)}
          >
            <Pencil size={14} /> Type inputs{typed.length > 0 && <b>{typed.join(', ')}</b>}
          </button>
        </div>
      </header>
      <div hidden={!isTyping}>
        <Typed key={keyOf(place.inputs)} place={place} job={job} />
      </div>
    </>
  );
}
