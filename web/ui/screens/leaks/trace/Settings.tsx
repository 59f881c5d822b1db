import type { JSX } from 'react';
import { POWER_MODELS, type PowerModel } from '../../../../analysis/leaks/settings';
import { MAX_SEED } from '../../../../run/random';
import { NumberField } from '../../../kit/forms/NumberField';
import type { LeaksRoute } from '../../../../routes/route';
import { replaceLeaksRoute, pushLeaksRoute, settingsAt } from '../route';

const NOISE_LEVELS = [0, 0.25, 0.5, 1, 1.5, 2, 3, 4, 6, 8, 12, 16, 20, 22, 24, 26, 28, 32, 48, 64];

export function ModelChoice({ route }: { route: LeaksRoute }): JSX.Element {
  return (
    <label>
      Model
      <select
        value={settingsAt(route).model}
        onChange={({ target }) => pushLeaksRoute({ model: target.value as PowerModel })}
      >
        {Object.entries(POWER_MODELS).map(([name, { title }]) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Settings({ route }: { route: LeaksRoute }): JSX.Element {
  const { sigma, seed } = settingsAt(route);
  return (
    <div className="controls" role="group" aria-label="The power model">
      <ModelChoice route={route} />
      <label className="noise">
        Noise
        <input
          type="range"
          max={NOISE_LEVELS.length - 1}
          value={NOISE_LEVELS.findLastIndex((level) => level <= sigma)}
          aria-valuetext={`σ = ${sigma}`}
          onChange={({ target }) => replaceLeaksRoute({ noise: NOISE_LEVELS[Number(target.value)] })}
        />
        <span aria-hidden>σ = {sigma}</span>
      </label>
      <NumberField
        label="Seed"
        value={seed}
        max={MAX_SEED}
        onCommit={(value) => pushLeaksRoute({ seed: value })}
      />
    </div>
  );
}
