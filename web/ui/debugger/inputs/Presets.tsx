import { Dices } from 'lucide-react';
import type { JSX } from 'react';
import { describeKernel } from '../../../analysis/base/describe';
import { BUILT_IN } from '../../../catalog/catalog';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Values } from '../../../catalog/model/operand';
import type { Preset } from '../../../catalog/model/specification';
import { messageOf } from '../../../lib/errors';
import { MAX_SEED, randomInputs } from '../../../run/random';
import { NumberField } from '../../kit/forms/NumberField';
import { showNotice } from '../../kit/notices';
import { useDebuggerActions } from '../../state/cursor/actions';
import { useDebuggerState } from '../../state/cursor/useDebuggerState';
import { assets } from '../../state/jobs/runner';
import { useJob } from '../../state/jobs/useJob';
import { requestKey } from '../../state/jobs/useRun';

interface Props {
  kernel: Kernel;
  current: Values;
  raw: boolean;
  choose(inputs: Values, raw?: boolean): void;
}

const inputsFromSeed = async (kernel: Kernel, seed: number): Promise<Values> =>
  randomInputs(kernel, seed, await assets.reference());

export function Presets({ kernel, current, raw, choose }: Props): JSX.Element {
  const { replaceDebuggerRoute } = useDebuggerActions();
  const drawn = useDebuggerState('seed');
  const seed = drawn ?? 0;
  const { result, status } = useJob(`${describeKernel(kernel, BUILT_IN)} ${drawn}`, async () =>
    drawn === undefined
      ? undefined
      : { name: `Random, seed ${drawn}`, inputs: await inputsFromSeed(kernel, drawn) },
  );
  const random = status.kind === 'done' ? result : undefined;
  const presets: Preset[] = [
    { name: 'Example', inputs: kernel.example },
    ...kernel.presets,
    ...(random ? [random] : []),
  ];
  const keyFor = (inputs: Values, isRaw = false): string =>
    requestKey({ kernel: kernel.id, inputs, raw: isRaw });
  const chosen = presets.findIndex((preset) => keyFor(preset.inputs, preset.raw) === keyFor(current, raw));

  const draw = (next: number): void => {
    inputsFromSeed(kernel, next).then(
      (inputs) => {
        choose(inputs);
        replaceDebuggerRoute({ seed: next });
      },
      (error: unknown) => showNotice(`Random inputs could not be generated: ${messageOf(error)}.`),
    );
  };
  const pick = ({ inputs, raw: isRaw }: Preset): void =>
    choose(inputs === kernel.example ? {} : inputs, isRaw);

  return (
    <>
      <label>
        Preset
        <select value={chosen} onChange={(event) => pick(presets[Number(event.target.value)])}>
          {chosen < 0 && <option value={-1}>Typed</option>}
          {presets.map(({ name }, i) => (
            <option key={name} value={i}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <span className="button-group">
        <button type="button" className="button" onClick={() => draw((seed + 1) % (MAX_SEED + 1))}>
          <Dices size={15} /> Random
        </button>
        <NumberField label="Seed" value={seed} max={MAX_SEED} onCommit={draw} />
      </span>
    </>
  );
}
