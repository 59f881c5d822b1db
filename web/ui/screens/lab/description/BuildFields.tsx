import { type JSX, useState } from 'react';
import { type ChipId, CHIPS, DEFAULT_CHIP } from '../../../../avr/isa/chips';
import type { Source } from '../../../../lab/work';
import { TextField } from './fields';

interface Props<S> {
  source: S;
  /** The chip of the last build. */
  builtFor?: ChipId;
  onChange(source: S): void;
}

const definesIn = (text: string): string[] =>
  text
    .split(/\s+/)
    .map((word) => word.replace(/^-D/, ''))
    .filter(Boolean);

function Defines({
  defines,
  onChange,
}: {
  defines: string[];
  onChange(defines: string[]): void;
}): JSX.Element {
  // The draft keeps the spaces that are typed between macros.
  const [draft, setDraft] = useState('');
  const saved = defines.join(' ');
  return (
    <TextField
      label="Macros"
      title="Macros to define, as after the compiler’s -D"
      value={definesIn(draft).join(' ') === saved ? draft : saved}
      placeholder="NAME OTHER=1"
      onChange={(text = '') => {
        setDraft(text);
        onChange(definesIn(text));
      }}
    />
  );
}

/** The fields that say how a source is built. */
export function BuildFields<S extends Exclude<Source, { kind: 'generator' }>>({
  source,
  builtFor,
  onChange,
}: Props<S>): JSX.Element {
  const found = !source.chip && builtFor ? `: ${CHIPS[builtFor].title}` : '';
  const unset = source.kind === 'program' ? 'Default:' : 'As the file says, or';
  return (
    <>
      <label>
        Chip
        <select
          value={source.chip ?? ''}
          onChange={({ target }) =>
            onChange({ ...source, chip: (target.value || undefined) as ChipId | undefined })
          }
        >
          <option value="">{found ? `Automatic${found}` : `${unset} ${DEFAULT_CHIP.title}`}</option>
          {Object.values(CHIPS).map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {source.kind === 'assembly' && (
        <Defines
          defines={source.defines ?? []}
          onChange={(defines) => onChange({ ...source, defines: defines.length > 0 ? defines : undefined })}
        />
      )}
    </>
  );
}
