import { Dices } from 'lucide-react';
import { type JSX, type SubmitEvent, useState } from 'react';
import { seededSecrets } from '../../../analysis/leaks/timing';
import type { Kernel } from '../../../catalog/model/kernel';
import { editInputs, hasDerivedNonce, withDerivedNonce } from '../../../catalog/model/nonce';
import type { Values } from '../../../catalog/model/operand';
import { secretsOf } from '../../../catalog/model/secrets';
import { operationOf } from '../../../catalog/model/specification';
import { readInput } from '../../../catalog/reader/read-input';
import type { Reading } from '../../../catalog/reader/reading';
import { messageOf } from '../../../lib/errors';
import { type Request, validateRequest } from '../../../run/execute';
import { useValueForm, ValueField } from '../../kit/forms/ValueForm';
import { useCatalog } from '../../state/catalog';
import { assets } from '../../state/jobs/runner';
import { useTypedNonce } from '../../state/typed-nonce';

interface Props {
  title: string;
  /** The colour of this run's trace. */
  tint?: string;
  /** The request, with every input filled in. */
  request: Request;
  onChange(secrets: Values): void;
}

const secretNamesOf = (kernel: Kernel): string[] => secretsOf(kernel).map(({ name }) => name);

function readSecret(kernel: Kernel, name: string, text: string): Reading {
  try {
    const reading = readInput(kernel, name, text);
    const other = Object.keys(reading.values).find((part) => !secretNamesOf(kernel).includes(part));
    if (other !== undefined)
      throw new Error(`also gives ${other}, which is not a secret input; set that in Explore`);
    return reading;
  } catch (error) {
    throw new Error(`${name} ${messageOf(error)}`, { cause: error });
  }
}

/** The form for the secret inputs of one run. */
export function Secrets({ title, tint, request, onChange }: Props): JSX.Element {
  const catalog = useCatalog();
  const kernel = catalog.resolve(request);
  const names = secretNamesOf(kernel);
  const form = useValueForm(request.inputs, (name, text) => readSecret(kernel, name, text));
  const [problem, setProblem] = useState<{ edits: string; message: string }>();
  const isSigning = operationOf(kernel).hasNonce;

  async function applySecrets(inputsFrom: () => Values | Promise<Values>): Promise<void> {
    try {
      const { inputs } = validateRequest({ ...request, inputs: await inputsFrom() }, catalog);
      onChange(Object.fromEntries(names.map((name) => [name, inputs[name]])));
      form.reset();
      setProblem(undefined);
    } catch (error) {
      setProblem({ edits: form.edits.join(), message: messageOf(error) });
    }
  }
  const typed = (): Values => {
    const texts = form.edits.filter(([name, text]) => !(isSigning && name === 'k' && text.trim() === ''));
    const edits = Object.fromEntries(
      texts.flatMap(([name, text]) => Object.entries(readSecret(kernel, name, text).values)),
    );
    if (isSigning && 'k' in edits) useTypedNonce.setState({ k: edits.k });
    const inputs = editInputs(kernel, request.inputs, edits, useTypedNonce.getState().k);
    return texts.length < form.edits.length ? withDerivedNonce(kernel, inputs) : inputs;
  };
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    void applySecrets(typed);
  };
  const random = async (): Promise<Values> => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const secrets = seededSecrets(kernel, seed, request.raw, await assets.reference());
    return { ...request.inputs, ...secrets };
  };
  const isDerived = form.edits.length === 0 && hasDerivedNonce(kernel, request.inputs);
  const notes = [form.note, isDerived && 'k is derived from d and e by RFC 6979.'].filter(Boolean);

  return (
    <form className="secrets" aria-label={title} onSubmit={submit}>
      <b className="key">
        {tint && <i className={`swatch ${tint}`} />} {title}
      </b>
      <div className="fields">
        {names.map((name) => (
          <ValueField
            key={name}
            form={form}
            name={name}
            placeholder={isSigning && name === 'k' ? 'by RFC 6979' : undefined}
          />
        ))}
      </div>
      <button type="submit" className="button">
        Run
      </button>
      <button type="button" className="button" onClick={() => void applySecrets(random)}>
        <Dices size={15} /> Random
      </button>
      {problem?.edits === form.edits.join() ? (
        <p role="alert" className="verdict is-wrong">
          {problem.message}.
        </p>
      ) : (
        notes.length > 0 && (
          <p role="status" className="muted">
            {notes.join(' ')}
          </p>
        )
      )}
    </form>
  );
}
