import { Dices, Pencil } from 'lucide-react';
import { type JSX, type SubmitEvent, useState } from 'react';
import { inputNamesOf, parseTyped, readTyped } from '../../../analysis/compare/typed';
import type { Job } from '../../../catalog/jobs';
import { operationOf } from '../../../catalog/model/specification';
import { messageOf } from '../../../lib/errors';
import type { CompareRoute } from '../../../routes/route';
import { MAX_SEED } from '../../../run/random';
import { NumberField } from '../../kit/forms/NumberField';
import { useValueForm, ValueField } from '../../kit/forms/ValueForm';
import { PendingEditNote } from '../../kit/outdated';
import { pushRoute, replaceRoute } from '../../state/navigation';

export interface CompareViewProps {
  route: CompareRoute;
  job: Job;
}

/** The inputs are submitted together, since a point is on its curve only once both coordinates have been typed. */
function InputsForm({ route, job }: CompareViewProps): JSX.Element {
  const form = useValueForm(route.inputs ?? {}, (name, text) => readTyped(job.kernels, name, text));
  const [problem, setProblem] = useState<{ edits: string; message: string }>();
  const names = inputNamesOf(job.kernels);
  const texts = names
    .map((name): [string, string] => [name, form.textOf(name)])
    .filter(([, text]) => text.trim());
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    try {
      pushRoute({ ...route, inputs: parseTyped(job.kernels, texts), keepsNonce: undefined });
      form.reset();
      setProblem(undefined);
    } catch (error) {
      setProblem({ edits: form.edits.join(), message: messageOf(error) });
    }
  };
  const defaultSource = route.seed === undefined ? 'the example’s' : 'from the seed';
  const derivesNonce =
    !route.keepsNonce &&
    job.kernels.some((kernel) => operationOf(kernel).hasNonce) &&
    texts.some(([name]) => name === 'd' || name === 'e');
  return (
    <form className="card typed" onSubmit={submit}>
      {names.map((name) => (
        <ValueField
          key={name}
          form={form}
          name={name}
          placeholder={
            name === 'k' && derivesNonce
              ? `by RFC 6979 for signing, otherwise ${defaultSource}`
              : defaultSource
          }
        />
      ))}
      <div className="controls">
        <button type="submit" className="button primary">
          Run on these
        </button>
        {problem?.edits === form.edits.join() ? (
          <span role="alert" className="verdict is-wrong">
            {problem.message}.
          </span>
        ) : (
          <span role="status" className="muted">
            {form.note ??
              'Type hex, a formula such as p-1, or a key. If a value is invalid for a kernel, that kernel keeps its previous input, and a note says so.'}
          </span>
        )}
      </div>
    </form>
  );
}

/** The job's heading, and the controls that choose its kernels' inputs. */
export function Inputs({ route, job }: CompareViewProps): JSX.Element {
  const typed = inputNamesOf(job.kernels).filter((name) => route.inputs?.[name] !== undefined);
  const { showsInputs = false } = route;
  const setSeed = (seed?: number): void => pushRoute({ ...route, seed, keepsNonce: undefined });
  return (
    <>
      <header className="space-between">
        <h1>{job.question}</h1>
        <div className="controls" role="group" aria-label="Inputs">
          <button
            type="button"
            className="button"
            title="Run each kernel on its own example inputs"
            aria-pressed={route.seed === undefined}
            onClick={() => setSeed()}
          >
            Example
          </button>
          <button
            type="button"
            className="button"
            title="Run on random inputs. Kernels of the same size get the same values, where those are valid for each"
            aria-pressed={route.seed !== undefined}
            onClick={() => setSeed(((route.seed ?? 0) + 1) % (MAX_SEED + 1))}
          >
            <Dices size={15} /> Random
          </button>
          {route.seed !== undefined && (
            <NumberField label="Seed" value={route.seed} max={MAX_SEED} onCommit={setSeed} />
          )}
          <button
            type="button"
            className="button"
            aria-expanded={showsInputs}
            onClick={() => replaceRoute({ ...route, showsInputs: !showsInputs })}
          >
            <Pencil size={14} /> Type inputs{typed.length > 0 && <b>{typed.join(', ')}</b>}
          </button>
        </div>
      </header>
      <div hidden={!showsInputs}>
        <InputsForm route={route} job={job} />
      </div>
      <PendingEditNote />
    </>
  );
}
