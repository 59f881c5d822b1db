import { type JSX, memo, useEffect, useId, useMemo, useState } from 'react';
import { modulusText, type OpfParams, paramProblem, RANGES } from '../../../catalog/kernels/opf/params';
import { isPrime } from '../../../catalog/kernels/opf/primes';
import { messageOf } from '../../../lib/errors';
import { Powers } from '../../kit/kernels/Powers';
import { showToast } from '../../kit/notices';
import { usePendingEdit } from '../../kit/outdated';
import { useDebuggerActions } from '../../state/cursor/actions';
import { pickModulus } from '../../state/cursor/modulus';
import { workers } from '../../state/jobs/runner';
import './inputs.css';

const LABELS = { bits: 'Length in bits', u: 'u' };

/**
 * A field that commits on Enter, on blur or on an arrow key. A value that is out of range stays, with an error
 * message.
 */
function ParamField({ name, params }: { name: keyof OpfParams; params: OpfParams }): JSX.Element {
  const id = useId();
  const actions = useDebuggerActions();
  const [draft, setDraft] = useState<{ baseValue: number; text: string; error?: string }>();
  const shown = draft?.baseValue === params[name] ? draft : undefined;

  usePendingEdit(shown?.error !== undefined, () => setDraft(undefined));

  const applyValue = (value: number, text: string): void => {
    const problem = paramProblem(name, value);
    setDraft(problem && { baseValue: params[name], text, error: problem.message });
    if (!problem && value !== params[name]) pickModulus(actions, { ...params, [name]: value });
  };
  const commit = (): void => {
    const digits = shown?.text.replace(/[\s,_]/g, '') ?? '';
    if (shown) applyValue(/^(\d+|0x[\da-f]+)$/i.test(digits) ? Number(digits) : NaN, shown.text);
  };
  const nudge = (direction: number): void => {
    const value = params[name] + direction * RANGES[name].step;
    if (!paramProblem(name, value)) applyValue(value, `${value}`);
  };
  return (
    <>
      <label className="number-field">
        {LABELS[name]}
        <input
          inputMode="numeric"
          value={shown?.text ?? params[name]}
          aria-invalid={Boolean(shown?.error)}
          aria-describedby={shown?.error && id}
          onChange={(event) => setDraft({ baseValue: params[name], text: event.target.value })}
          onFocus={(event) => event.target.select()}
          onBlur={commit}
          onKeyDown={({ key }) => {
            if (key === 'Enter') commit();
            if (key === 'ArrowUp' || key === 'ArrowDown') nudge(key === 'ArrowUp' ? 1 : -1);
          }}
        />
      </label>
      {shown?.error && (
        <span id={id} role="alert" className="error">
          {shown.error}.
        </span>
      )}
    </>
  );
}

/**
 * Searches for the next u that makes p prime, which takes seconds at 2,048 bits. Changing the modulus cancels the
 * search.
 */
function NextPrime({ params }: { params: OpfParams }): JSX.Element {
  const actions = useDebuggerActions();
  // A click on the button may be what commits a new length, so the button must outlast a change of modulus.
  const [searchedFrom, setSearchedFrom] = useState<OpfParams>();
  const isSearching = searchedFrom === params;
  if (searchedFrom && !isSearching) setSearchedFrom(undefined);
  useEffect(() => {
    if (!isSearching) return;
    const controller = new AbortController();
    const { signal } = controller;
    workers
      .run(signal, (service) => service.nextPrimeU(params))
      .then((u) => signal.aborted || pickModulus(actions, { ...params, u }))
      .catch((error: unknown) => signal.aborted || showToast(`The search failed: ${messageOf(error)}.`))
      .finally(() => signal.aborted || setSearchedFrom(undefined));
    return () => controller.abort();
  }, [isSearching, params, actions]);

  return (
    <button
      type="button"
      className="button"
      onClick={() => setSearchedFrom(isSearching ? undefined : params)}
    >
      {isSearching ? 'Searching… Cancel' : 'Next u that makes p prime'}
    </button>
  );
}

/** The fields for the modulus of a variable-length OPF kernel: its length and u. */
export const ModulusBar = memo(function ModulusBar({ params }: { params: OpfParams }): JSX.Element {
  const prime = useMemo(() => isPrime(params), [params]);
  return (
    <section className="modulus controls" aria-label="Modulus">
      <ParamField name="bits" params={params} />
      <ParamField name="u" params={params} />
      <NextPrime params={params} />
      <span role="status" title="Decided by Proth’s theorem">
        <Powers text={`p = ${modulusText(params)}`} /> <b>{prime ? 'is prime' : 'is not prime'}</b>
        {!prime && (
          <span className="muted">: the routines still work, but not every value has an inverse</span>
        )}
      </span>
    </section>
  );
});
