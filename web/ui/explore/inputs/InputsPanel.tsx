import { type JSX, memo, useRef, useState } from 'react';
import { curveOf } from '../../../catalog/curves';
import { bothForms, converted, exampleOf, hasRawForm } from '../../../catalog/encoding';
import type { Kernel, Operand, Values } from '../../../catalog/kernel';
import {
  formatOperand,
  isForNumbers,
  type Notation,
  NOTATIONS,
  notationsOf,
} from '../../../catalog/typed-input';
import type { Run } from '../../../run/run';
import { classes } from '../../shared/classes';
import { keyOf } from '../../shared/useRun';
import { adjustPlace, changePlace } from '../actions';
import { type Drafts, isGood, readDrafts, withText } from './drafts';
import './inputs.css';
import { MessageField } from './MessageField';
import { InputField, Outputs } from './Operands';
import { Presets } from './Presets';

/** Every keystroke runs at once, but Back undoes all that was typed without a pause this long. */
const EDIT_PAUSE_MS = 1000;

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

  /** Keeps the drafts on show. Returns the inputs that they make of `base`, or `base` if any is refused. */
  const read = (texts: Drafts, base: Values, as: Pick<Props, 'raw' | 'notation'>): Values => {
    const found = readDrafts(kernel, base, texts, as.notation, as.raw);
    const values = isGood(found) ? found.inputs : base;
    setTyped({ over: keyOf({ kernel: kernel.id, inputs: values, raw: as.raw }), drafts: texts });
    return values;
  };
  const lastEdit = useRef(-Infinity);
  const edit = (name: string, text: string, time: number): void => {
    const values = read(withText(kernel, drafts, [name, text], notation, format), current, { raw, notation });
    if (keyFor(values) === keyFor(current)) return;
    const isGoingOn = typed?.over === keyFor(current) && time - lastEdit.current < EDIT_PAUSE_MS;
    lastEdit.current = time;
    (isGoingOn ? adjustPlace : changePlace)({ inputs: values });
  };
  const choose = (values: Values, isRaw = false): void => {
    setTyped(undefined);
    changePlace({ inputs: values, raw: isRaw });
  };
  // Either switch rewrites good values in the new form. Text that was refused is instead read again.
  const refused = isGood(reading) ? {} : drafts;
  const switchNotation = (next: Notation): void => {
    const values = read(refused, current, { raw, notation: next });
    if (keyFor(values) === keyFor(current)) adjustPlace({ notation: next });
    else changePlace({ notation: next, inputs: values });
  };
  const switchRaw = (isRaw: boolean): void => {
    changePlace({
      inputs: read(refused, converted(kernel, current, raw, isRaw), { raw: isRaw, notation }),
      raw: isRaw,
    });
  };
  const format = (value: bigint, operand?: Operand): string =>
    formatOperand(kernel, value, notation, operand);
  const forms = bothForms(kernel, current, raw);

  return (
    <section className="inputs" aria-label="Inputs and result">
      <div className="controls">
        <Presets kernel={kernel} current={current} raw={raw} choose={choose} />
        <label>
          Notation
          <select value={notation} onChange={(event) => switchNotation(event.target.value as Notation)}>
            {notationsOf(kernel).map((value) => (
              <option key={value} value={value}>
                {NOTATIONS[value]}
              </option>
            ))}
          </select>
        </label>
        {'e' in current && (
          <MessageField
            curve={curveOf(kernel)}
            e={current.e}
            onHash={(e) => edit('e', format(e), performance.now())}
          />
        )}
        {hasRawForm(kernel) && (
          <label title="Type the bytes that go into RAM. They need not be below p.">
            <input type="checkbox" checked={raw} onChange={(event) => switchRaw(event.target.checked)} />
            Raw: type the stored form
          </label>
        )}
      </div>
      <div className={classes('operands', !isForNumbers(notation) && 'as-polynomials')}>
        {kernel.inputs.map((operand) => (
          <InputField
            key={operand.name}
            operand={operand}
            text={drafts[operand.name] ?? format(current[operand.name], operand)}
            error={reading.errors[operand.name]}
            forms={forms}
            raw={raw}
            format={format}
            onText={(text) => edit(operand.name, text, performance.now())}
          />
        ))}
        {run && <Outputs run={run} format={format} />}
      </div>
    </section>
  );
});
