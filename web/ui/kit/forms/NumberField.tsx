import { type JSX, useState } from 'react';
import { count } from '../../../lib/format';
import { showToast } from '../notices';

interface Props {
  label: string;
  value: number;
  min?: number;
  max: number;
  onCommit(value: number): void;
}

/** A field for a whole number, which is committed on Enter or when the field loses the focus. */
export function NumberField({ label, value, min = 0, max, onCommit }: Props): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    if (draft === undefined) return;
    const digits = draft.replace(/[\s,_]/g, '').replace('−', '-');
    if (/^-?\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max)
      onCommit(Number(digits) || 0);
    else showToast(`${label} must be a whole number from ${count(min)} to ${count(max)}.`);
    setDraft(undefined);
  };
  return (
    <label className="number-field">
      {label}
      <input
        inputMode={min < 0 ? 'text' : 'numeric'}
        style={{ width: `${Math.min(count(max).length, 10) + 2}ch` }}
        value={draft ?? count(value)}
        onChange={(event) => setDraft(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={commit}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
    </label>
  );
}
