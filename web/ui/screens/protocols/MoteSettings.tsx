import { type JSX, useState } from 'react';
import { count } from '../../../lib/format';
import { type Mote, MOTE_RANGE, parseSetting } from '../../../analysis/cost/mote';

const SETTINGS: { key: keyof Mote; label: string; unit: string }[] = [
  { key: 'megahertz', label: 'Clock', unit: 'MHz' },
  { key: 'milliamps', label: 'Current', unit: 'mA' },
  { key: 'volts', label: 'Supply', unit: 'V' },
];

interface SettingProps {
  label: string;
  unit: string;
  value: number;
  onChange(value: number): void;
}

/** A valid number takes effect on every keystroke. Invalid text stays in the field, with an error message. */
function Setting({ label, unit, value, onChange }: SettingProps): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; baseValue: number }>();
  const text = draft?.baseValue === value ? draft.text : `${value}`;
  const isBad = parseSetting(text) === undefined;
  const type = (next: string): void => {
    const parsed = parseSetting(next);
    setDraft({ text: next, baseValue: parsed ?? value });
    if (parsed !== undefined) onChange(parsed);
  };
  return (
    <span className="setting">
      <label className="number-field">
        {label}
        <input
          inputMode="decimal"
          value={text}
          aria-invalid={isBad}
          onChange={(event) => type(event.target.value)}
        />
        {unit}
      </label>
      {isBad && (
        <span role="alert">
          {label} must be a number from {MOTE_RANGE.least} to {count(MOTE_RANGE.most)}, with a point for
          decimals. It stays at {value} {unit}.
        </span>
      )}
    </span>
  );
}

export function MoteSettings({ mote, onChange }: { mote: Mote; onChange(mote: Mote): void }): JSX.Element {
  return (
    <>
      {SETTINGS.map(({ key, ...names }) => (
        <Setting
          key={key}
          {...names}
          value={mote[key]}
          onChange={(value) => onChange({ ...mote, [key]: value })}
        />
      ))}
    </>
  );
}
