import type { JSX } from 'react';
import { CONVENTION_NAMES, type ConventionName, CONVENTIONS } from '../../../../avr/isa/conventions';
import type { Signature } from '../../../../catalog/user/arithmetic';
import { ArgumentList } from './ArgumentList';
import type { FieldsProps } from './fields';

/** The fields that say how a kernel is called. */
export function CallFields(props: FieldsProps & { signature: Signature }): JSX.Element {
  const { description, set, signature } = props;
  const {
    byteOrder = 'little',
    convention = 'avr-gcc',
    success = signature.returnsStatus ? 0 : 'none',
  } = description;
  return (
    <fieldset>
      <legend>How it is called</legend>
      <ArgumentList {...props} />
      <label>
        Byte order
        <select
          value={byteOrder}
          onChange={({ target }) => set({ byteOrder: target.value === 'big' ? 'big' : undefined })}
        >
          <option value="little">Little-endian: lowest byte first</option>
          <option value="big">Big-endian: highest byte first</option>
        </select>
      </label>
      <label title="The value that the function returns when it succeeds. Any other value is a refusal">
        Success value
        <input
          type="number"
          min={-128}
          max={255}
          value={success === 'none' ? '' : success}
          placeholder="It returns no status"
          onChange={({ target }) =>
            set({ success: Number.isFinite(target.valueAsNumber) ? target.valueAsNumber : 'none' })
          }
        />
      </label>
      <label>
        Convention
        <select
          value={convention}
          onChange={({ target: { value } }) =>
            set({ convention: value as ConventionName, ...(value !== 'custom' && { registers: undefined }) })
          }
        >
          {CONVENTION_NAMES.map((name) => (
            <option key={name} value={name}>
              {CONVENTIONS[name].title}
            </option>
          ))}
        </select>
      </label>
    </fieldset>
  );
}
