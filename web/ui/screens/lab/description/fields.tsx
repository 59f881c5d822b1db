/** What the parts of the description's form share. */
import type { JSX } from 'react';
import type { Description } from '../../../../catalog/user/build';

export interface FieldsProps {
  description: Description;
  /** Changes these fields, and keeps the others. */
  set(change: Partial<Description>): void;
}

interface TextFieldProps {
  label: string;
  value: string | undefined;
  placeholder: string;
  title?: string;
  /** An empty field gives undefined. */
  onChange(text: string | undefined): void;
}

export function TextField({ label, title, value = '', placeholder, onChange }: TextFieldProps): JSX.Element {
  return (
    <label title={title}>
      {label}
      <input
        value={value}
        maxLength={2000}
        spellCheck={false}
        placeholder={placeholder}
        onChange={({ target }) => onChange(target.value || undefined)}
      />
    </label>
  );
}

interface SelectFieldProps<Id> {
  label: string;
  /** One that is not among the options is shown as no choice. */
  value: string;
  options: readonly { id: Id; title: string }[];
  onChange(id: Id): void;
}

export function SelectField<Id extends string>({
  label,
  value,
  options,
  onChange,
}: SelectFieldProps<Id>): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={({ target }) => onChange(target.value as Id)}>
        {!options.some(({ id }) => id === value) && <option value={value}>Choose…</option>}
        {options.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
