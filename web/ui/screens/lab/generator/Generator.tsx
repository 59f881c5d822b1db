import { Pencil } from 'lucide-react';
import type { JSX } from 'react';
import type { SourceFile } from '../../../../avr/assembler/files';
import { methodDescription, methodTitle } from '../../../../catalog/kernels/integer/methods';
import {
  generatorWork,
  METHOD_NAMES,
  type MethodName,
  mostSettingOf,
  parameterOf,
  SIZES,
  withMethod,
} from '../../../../lab/generator';
import { withNameSuffix } from '../../../../lab/reload';
import type { GeneratorSource, Work } from '../../../../lab/work';
import { replaceRoute } from '../../../state/navigation';
import { type LabRoute, labRoute } from '../../../../routes/route';
import { startWork } from '../../../state/user-kernels/open-in-lab';
import { works } from '../../../state/user-kernels/saved-works';
import { Sweep } from './Sweep';

const GROUPS = { mul: 'Multiply', sqr: 'Square' };

const PARAMETER_TITLES: Record<string, string> = {
  d: 'Block width d',
  e: 'Cached bytes e',
  levels: 'Levels',
};

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

function Slider({ label, value, min, max, onChange }: SliderProps): JSX.Element {
  return (
    <label className="slider">
      {label}
      <input
        type="range"
        min={min}
        max={max}
        value={value}
        onChange={({ target }) => onChange(Number(target.value))}
      />
      <b aria-hidden>{value}</b>
    </label>
  );
}

interface Props {
  id: string;
  work: Work;
  source: GeneratorSource;
  /** The generated files for these parameters. The list is empty until the build has finished. */
  files: SourceFile[];
  route: LabRoute;
}

export function Generator({ id, work, source, files, route }: Props): JSX.Element {
  const { method, bytes, setting = 1, isPolished } = source;
  const parameter = parameterOf(method);
  const change = (next: GeneratorSource): void => {
    const fresh = generatorWork(next);
    const isRenamed = work.name !== generatorWork(source).name;
    works.put(id, isRenamed ? { ...fresh, name: work.name } : fresh);
    // The inputs and the cursor belonged to the previous kernel and are reset, while the panes stay as they are.
    const { showsInputs, showsCode, speed, sweep } = route;
    replaceRoute({ ...labRoute(id), showsInputs, showsCode, speed, sweep });
  };
  const edit = (): void =>
    startWork(withNameSuffix({ ...work, source: { kind: 'assembly', files } }, 'edited'));

  return (
    <div className="generator form">
      <label title={methodDescription(method)}>
        Method
        <select
          value={method}
          onChange={({ target }) => change(withMethod(source, target.value as MethodName))}
        >
          {Object.entries(GROUPS).map(([operation, title]) => (
            <optgroup key={operation} label={title}>
              {METHOD_NAMES.filter((name) => name.startsWith(operation)).map((name) => (
                <option key={name} value={name}>{`${title}: ${methodTitle(name)}`}</option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      <Slider
        label="Size in bytes"
        value={bytes}
        min={SIZES.min}
        max={SIZES.max}
        onChange={(value) => change({ ...source, bytes: value })}
      />
      {parameter && (
        <Slider
          label={PARAMETER_TITLES[parameter]}
          value={setting}
          min={1}
          max={mostSettingOf(method)}
          onChange={(value) => change({ ...source, setting: value })}
        />
      )}
      <div className="controls apart">
        <label title="Spend as long on register allocation as the catalogue’s kernels do. That saves some MOV instructions, and takes a few seconds">
          <input
            type="checkbox"
            checked={isPolished}
            onChange={({ target }) => change({ ...source, isPolished: target.checked })}
          />
          Search for better registers (slow)
        </label>
        <button type="button" className="button small" disabled={files.length === 0} onClick={edit}>
          <Pencil size={13} /> Edit a copy
        </button>
      </div>
      <Sweep source={source} isOfSize={route.sweep === 'size'} onPick={change} />
    </div>
  );
}
