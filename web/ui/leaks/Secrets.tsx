import { Dices } from 'lucide-react';
import { type JSX, type SubmitEvent, useState } from 'react';
import { seededSecrets } from '../../analysis/leaks/timing';
import type { Kernel, Values } from '../../catalog/kernel';
import { secretsOf } from '../../catalog/secrets';
import { parseInput } from '../../catalog/typed-input';
import { messageOf } from '../../run/errors';
import { completed, kernelFor, type Request } from '../../run/execute';
import { library } from '../shared/runner';
import { keyOf } from '../shared/useRun';

interface Props {
  title: string;
  /** The colour of its run. */
  tint?: string;
  request: Request;
  onChange(secrets: Values): void;
}

function parsed(kernel: Kernel, name: string, text: string): [string, bigint][] {
  try {
    return Object.entries(parseInput(kernel, name, text));
  } catch (error) {
    throw new Error(`${name} ${messageOf(error)}`, { cause: error });
  }
}

/** The secret inputs of one run, in hex. */
export function Secrets({ title, tint, request, onChange }: Props): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const kernel = kernelFor(request);
  const names = secretsOf(kernel).map(({ name }) => name);

  async function take(secretsFrom: () => Values | Promise<Values>): Promise<void> {
    try {
      const secrets = await secretsFrom();
      completed({ ...request, inputs: { ...request.inputs, ...secrets } });
      onChange(secrets);
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    void take(() =>
      Object.fromEntries(names.flatMap((name) => parsed(kernel, name, form.get(name) as string))),
    );
  };
  const random = async (): Promise<Values> =>
    seededSecrets(
      kernel,
      crypto.getRandomValues(new Uint32Array(1))[0],
      request.raw,
      await library.reference(),
    );

  return (
    <form className="secrets" aria-label={title} onSubmit={submit}>
      <b className="key">
        {tint && <i className={`swatch ${tint}`} />} {title}
      </b>
      <div key={keyOf(request)} className="fields">
        {names.map((name) => (
          <label key={name}>
            {name}
            <input
              name={name}
              defaultValue={request.inputs[name].toString(16)}
              spellCheck={false}
              autoComplete="off"
            />
          </label>
        ))}
      </div>
      <button type="submit" className="button">
        Run
      </button>
      <button type="button" className="button" onClick={() => void take(random)}>
        <Dices size={15} /> Random
      </button>
      {problem && (
        <p role="alert" className="verdict is-wrong">
          {problem}.
        </p>
      )}
    </form>
  );
}
