import { type JSX, memo, useEffect, useEffectEvent, useState } from 'react';
import { bothForms, exampleOf, hasRawForm } from '../../../catalog/encoding';
import type { Kernel, Values } from '../../../catalog/kernel';
import { formatNumber, type Notation, NOTATIONS } from '../../../catalog/notation';
import type { Run } from '../../../run/run';
import { keyOf } from '../../shared/useRun';
import { adjustPlace, changePlace } from '../actions';
import { type Drafts, readDrafts, withText } from './drafts';
import './inputs.css';
import { InputField, Outputs } from './Operands';
import { Presets } from './Presets';

const TYPING_PAUSE_MS = 250;

interface Props {
  kernel: Kernel;
  run?: Run;
  inputs: Values;
  raw: boolean;
  notation: Notation;
}

export const InputsPanel = memo(function InputsPanel({
  kernel,
  run,
  inputs,
  raw,
  notation,
}: Props): JSX.Element {
  const current = { ...exampleOf(kernel, raw), ...inputs };
  const keyFor = (values: Values): string => keyOf({ kernel: kernel.id, inputs: values, raw });
  // Drafts belong to the inputs that they were typed over, or led to. Back, or a preset, leaves them behind.
  const [typed, setTyped] = useState<{ over: string; drafts: Drafts }>();
  const drafts = typed?.over === keyFor(current) ? typed.drafts : {};
  const reading = readDrafts(kernel, current, drafts, notation, raw);
  const isValid = Object.keys(reading.errors).length === 0;

  const commit = useEffectEvent(() => {
    setTyped({ over: keyFor(reading.inputs), drafts });
    changePlace({ inputs: reading.inputs });
  });
  const wanted = isValid && keyFor(reading.inputs) !== keyFor(current) ? keyFor(reading.inputs) : undefined;
  useEffect(() => {
    if (!wanted) return;
    const timer = setTimeout(() => commit(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const choose = (values: Values, isRaw = false): void => {
    setTyped(undefined);
    changePlace({ inputs: values, raw: isRaw });
  };
  // Either switch rewrites good values in the new form. Text that was refused is instead read again.
  const switchNotation = (next: Notation): void => {
    if (isValid) setTyped(undefined);
    adjustPlace({ notation: next, ...(isValid && { inputs: wanted ? reading.inputs : inputs }) });
  };
  const switchRaw = (isRaw: boolean): void => {
    const converted = bothForms(kernel, isValid ? reading.inputs : current, raw)[isRaw ? 'stored' : 'values'];
    choose(converted, isRaw);
    if (!isValid) setTyped({ over: keyOf({ kernel: kernel.id, inputs: converted, raw: isRaw }), drafts });
  };
  const format = (value: bigint): string => formatNumber(value, kernel.curve.bytes, notation);
  const forms = bothForms(kernel, current, raw);

  return (
    <section className="inputs" aria-label="Inputs and result">
      <div className="controls">
        <Presets kernel={kernel} current={current} raw={raw} choose={choose} />
        <label>
          Notation
          <select value={notation} onChange={(event) => switchNotation(event.target.value as Notation)}>
            {Object.entries(NOTATIONS).map(([value, title]) => (
              <option key={value} value={value}>
                {title}
              </option>
            ))}
          </select>
        </label>
        {hasRawForm(kernel) && (
          <label title="Type the bytes that go into RAM. They need not be below p.">
            <input type="checkbox" checked={raw} onChange={(event) => switchRaw(event.target.checked)} />
            Raw: type the stored form
          </label>
        )}
      </div>
      <div className="operands">
        {kernel.inputs.map((operand) => (
          <InputField
            key={operand.name}
            operand={operand}
            text={drafts[operand.name] ?? format(current[operand.name])}
            error={reading.errors[operand.name]}
            forms={forms}
            raw={raw}
            format={format}
            onText={(text) =>
              setTyped({
                over: keyFor(current),
                drafts: withText(kernel, drafts, [operand.name, text], notation, format),
              })
            }
          />
        ))}
        {run && <Outputs run={run} format={format} />}
      </div>
    </section>
  );
});
