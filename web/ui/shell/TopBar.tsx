import { Contrast, Link } from 'lucide-react';
import { type JSX, memo } from 'react';
import { ENGINE_CHOICES, type EngineChoice } from '../../avr/engine/choice';
import { IconButton } from '../shared/IconButton';
import { chooseEngine, useEngine } from './engine';
import { Help } from './Help';
import icon from './icon.svg';
import { useNavigation } from './navigation';
import { SCREEN_TITLES } from './place';
import { PlaceLink } from './PlaceLink';
import { share } from './share';
import { toggleTheme } from './theme';

function Screens(): JSX.Element {
  const { place, last } = useNavigation();
  return (
    <nav aria-label="Screens">
      {Object.values(last).map((to) => (
        <PlaceLink key={to.screen} to={to} aria-current={to.screen === place.screen ? 'page' : undefined}>
          {SCREEN_TITLES[to.screen]}
        </PlaceLink>
      ))}
    </nav>
  );
}

const ENGINE_TITLES: Record<EngineChoice, string> = {
  auto: 'Automatic',
  wasm: 'WebAssembly',
  avr8js: 'avr8js only',
};

function EngineSetting(): JSX.Element {
  return (
    <label
      className="engine-setting"
      title="What runs the firmware. Automatic translates long runs to WebAssembly. Results and cycles are the same."
    >
      <span>Engine</span>
      <select value={useEngine()} onChange={(event) => chooseEngine(event.target.value as EngineChoice)}>
        {ENGINE_CHOICES.map((choice) => (
          <option key={choice} value={choice}>
            {ENGINE_TITLES[choice]}
          </option>
        ))}
      </select>
    </label>
  );
}

export const TopBar = memo(function TopBar(): JSX.Element {
  return (
    <header className="top-bar">
      <span className="brand">
        <img src={icon} alt="" width={20} height={20} />
        AVR ECC Explorer
      </span>
      <Screens />
      <EngineSetting />
      <button type="button" className="button quiet" onClick={() => void share()}>
        <Link size={15} /> Share
      </button>
      <Help />
      <IconButton icon={Contrast} label="Switch between light and dark" onClick={toggleTheme} />
    </header>
  );
});
