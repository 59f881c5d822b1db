import { type JSX, useId } from 'react';
import { signatureOutcome } from '../../../analysis/protocols/signature';
import type { Operand } from '../../../catalog/model/operand';
import type { Operands } from '../../../run/check';
import type { Run } from '../../../run/run';
import { classes, tintOf } from '../../kit/classes';
import { useIsOutdated } from '../../kit/outdated';
import { Verdict } from '../../kit/Verdict';
import { SignatureOutcome } from './SignatureOutcome';

type Format = (value: bigint, operand?: Operand) => string;

const isRaw = (operand: Operand, raw: boolean): boolean => raw && operand.role === 'element';

/** Shows the stored form beside a value, or the value beside a stored form, where the two can differ. */
function OtherForm(props: { operand: Operand; forms: Operands; raw: boolean; format: Format }): JSX.Element {
  const { operand, forms, raw, format } = props;
  const [value, stored] = [forms.values[operand.name], forms.stored[operand.name]];
  if (operand.passing === 'none') return <span className="muted">not passed to the kernel</span>;
  if (operand.shift === 0 && value === stored) return <span className="muted">stored as it is</span>;
  const factors = [
    operand.zPower && ['Z', 'Z²', 'Z³'][operand.zPower - 1],
    operand.shift && `2^${operand.shift}`,
  ];
  const how = `Stored as ${[operand.name, ...factors].filter(Boolean).join('·')} mod p, ${operand.isBigEndian ? 'highest' : 'lowest'} byte first`;
  return (
    <span className="other-form" title={how}>
      <span className="muted">{isRaw(operand, raw) ? 'value' : 'stored'}</span>
      <code>{format(isRaw(operand, raw) ? value : stored)}</code>
    </span>
  );
}

interface FieldProps {
  operand: Operand;
  text: string;
  error?: string;
  /** How the text was read, or where the value came from. */
  note?: string;
  forms: Operands;
  raw: boolean;
  format: Format;
  onText(text: string): void;
}

export function InputField({ text, error, note, onText, ...rest }: FieldProps): JSX.Element {
  const id = useId();
  const { name, role } = rest.operand;
  return (
    <div className="operand" data-operand={name}>
      <label htmlFor={id} className={classes('name', tintOf(name))}>
        {name}
      </label>
      <textarea
        id={id}
        rows={1}
        spellCheck={false}
        autoComplete="off"
        placeholder={
          role === 'coordinate'
            ? 'a coordinate, a whole point or a public key'
            : note && rest.format(rest.forms.values[name], rest.operand)
        }
        value={text}
        aria-invalid={Boolean(error)}
        aria-describedby={error ? `${id}-error` : note && `${id}-note`}
        onChange={(event) => onText(event.target.value)}
      />
      {error ? (
        <span id={`${id}-error`} role="alert" className="error">
          {error}.
        </span>
      ) : (
        <OtherForm {...rest} />
      )}
      {note && (
        <span id={`${id}-note`} role="status" className="note">
          {note}
        </span>
      )}
    </div>
  );
}

export function Outputs({ run, format }: { run: Run; format: Format }): JSX.Element {
  const { kernel, outputs, expected, request, refusal } = run;
  const isOutdated = useIsOutdated();
  if (refusal && isOutdated) return <p className="outputs muted">The chip refused the earlier inputs.</p>;
  if (refusal) {
    return (
      <p className="outputs refusal" role="status">
        The chip refused these inputs: {refusal.message}.
      </p>
    );
  }
  return (
    <div className={classes('outputs', isOutdated && 'is-outdated')} role="group" aria-label="Result">
      {kernel.outputs.map((operand) => {
        const { name } = operand;
        const isRight = operand.role === 'z' ? run.matches : outputs.values[name] === expected[name];
        return (
          <div className="operand" key={name}>
            <span className="name">→ {name}</span>
            <span className="value">
              <output aria-label={`Result ${name}`}>
                {format((isRaw(operand, request.raw) ? outputs.stored : outputs.values)[name], operand)}
              </output>
              {isRight && !isOutdated && signatureOutcome(run) ? (
                <SignatureOutcome run={run} />
              ) : (
                <Verdict ok={isRight} />
              )}
            </span>
            {isRight || expected[name] === undefined ? (
              <OtherForm operand={operand} forms={outputs} raw={request.raw} format={format} />
            ) : (
              <span className="error">
                The reference has <code>{format(expected[name], operand)}</code>
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
