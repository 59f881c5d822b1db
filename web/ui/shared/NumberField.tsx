import { type JSX, useState } from 'react';
import { count } from '../../analysis/format';
import { mention } from '../shell/notices';

interface Props {
  label: string;
  value: number;
  most: number;
  onCommit(value: number): void;
}

/** A whole number from 0 up, taken on Enter or on leaving the field. */
export function NumberField({ label, value, most, onCommit }: Props): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    if (draft === undefined) return;
    const digits = draft.replace(/[\s,_]/g, '');
    if (/^\d+$/.test(digits) && Number(digits) <= most) onCommit(Number(digits));
    else mention(`${label} must be a whole number from 0 to ${count(most)}.`);
    setDraft(undefined);
  };
  return (
    <label className="number-field">
      {label}
      <input
        inputMode="numeric"
        style={{ width: `${Math.min(count(most).length, 10) + 2}ch` }}
        value={draft ?? count(value)}
        onChange={(event) => setDraft(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={commit}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
    </label>
  );
}
