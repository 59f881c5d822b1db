import { type JSX, useId } from 'react';
import { BUILT_IN } from '../../../catalog/catalog';
import type { Kernel } from '../../../catalog/model/kernel';
import { OPERATIONS } from '../../../catalog/operations/registry';
import type { Description } from '../../../catalog/user/build';
import {
  FIELDS,
  operationsOf,
  pointerNames,
  sizedFamily,
  takesShift,
} from '../../../catalog/user/description';
import { range } from '../../../lib/collections';
import { pointerRegister } from '../../../run/call';

interface Props {
  description: Description;
  /** The symbols that could be the kernel's entry point. */
  entries: string[];
  /** The kernel as it was last built. */
  kernel?: Kernel;
  onChange(description: Description): void;
}

const PAIRS = range(15).map((i) => 30 - 2 * i);
const FIRST_BITS = 256;

const digitsOf = (text: string): string => text.replace(/\D/g, '').slice(0, 4);

function Pointers({
  description,
  kernel,
  onChange,
}: Omit<Props, 'entries'> & { kernel: Kernel }): JSX.Element {
  const { registers } = description;
  return (
    <fieldset className="controls">
      <legend>Pointers, to little-endian numbers</legend>
      {pointerNames(kernel).map((name, i) => (
        <label key={name}>
          {name} in
          <select
            value={registers?.[name] ?? pointerRegister({ ...kernel, registers: undefined }, i)}
            onChange={({ target }) =>
              onChange({ ...description, registers: { ...registers, [name]: Number(target.value) } })
            }
          >
            {PAIRS.map((low) => (
              <option key={low} value={low}>{`r${low + 1}:r${low}`}</option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}

/** The form that says where the kernel starts, what it computes, and how it is called. */
export function DescriptionForm({ description, entries, kernel, onChange }: Props): JSX.Element {
  const { entry, as, modulus = '', shift } = description;
  const [family, operation] = as.split('/');
  const like = as.split('/').length > 2 ? BUILT_IN.find(as) : undefined;
  const sized = sizedFamily(family);
  const list = useId();
  const set = (change: Partial<Description>): void => onChange({ ...description, ...change });
  /**
   * Changing the field or the operation resets the argument registers, and keeps the Montgomery shift only if it
   * applies.
   */
  const choose = (id: string, wanted: string): void => {
    const kept = operationsOf(id).find((one) => one === wanted) ?? 'mul';
    const keptShift = takesShift(id, kept) ? (shift ?? like?.outputs[0].shift) : undefined;
    onChange({
      entry,
      as: `${id}/${kept}`,
      modulus: sizedFamily(id)?.kind === 'mod' ? description.modulus : undefined,
      shift: keptShift,
    });
  };
  const bits = sized?.bits || (kernel ? 8 * kernel.family.bytes : FIRST_BITS);

  return (
    <div className="form">
      <label>
        Symbol or address
        <input
          list={list}
          value={entry}
          spellCheck={false}
          placeholder="multiply, or 0x01a4"
          onChange={({ target }) => set({ entry: target.value.trim() })}
        />
        <datalist id={list}>
          {entries.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </label>
      <label>
        Works on
        <select
          value={like ? as : (sized?.kind ?? family)}
          onChange={({ target: { value } }) => choose(sizedFamily(value) ? value + bits : value, operation)}
        >
          {as === '' && <option value="">Choose…</option>}
          {like && <option value={as}>As {as} does</option>}
          <option value="mp">Plain integers</option>
          <option value="mod">Integers modulo a number</option>
          {FIELDS.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {as !== '' && !like && (
        <label>
          Operation
          <select value={operation} onChange={({ target }) => choose(family, target.value)}>
            {operationsOf(family).map((one) => (
              <option key={one} value={one}>
                {OPERATIONS[one].title}
              </option>
            ))}
          </select>
        </label>
      )}
      {sized && (
        <label>
          Size in bits
          <input
            inputMode="numeric"
            value={sized.bits || ''}
            onChange={({ target }) => set({ as: `${sized.kind}${digitsOf(target.value)}/${operation}` })}
          />
        </label>
      )}
      {sized?.kind === 'mod' && (
        <label>
          Modulus
          <input
            value={modulus}
            maxLength={2000}
            spellCheck={false}
            placeholder="Hex, or 2^255 - 19"
            onChange={({ target }) => set({ modulus: target.value })}
          />
        </label>
      )}
      {takesShift(family, operation) && (
        <label title="A value v is stored as v·2^shift mod p, so the stored product is a·b / 2^shift">
          Montgomery shift
          <input
            inputMode="numeric"
            value={shift ?? ''}
            placeholder={`${like?.outputs[0].shift ?? 0}`}
            onChange={({ target }) =>
              set({ shift: digitsOf(target.value) ? Number(digitsOf(target.value)) : undefined })
            }
          />
        </label>
      )}
      {kernel && <Pointers description={description} kernel={kernel} onChange={onChange} />}
    </div>
  );
}
