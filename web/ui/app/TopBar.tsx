import { CircleHelp, CodeXml, Contrast, Link, Presentation } from 'lucide-react';
import { type JSX, memo, Suspense, useState } from 'react';
import { ENGINE_CHOICES, type EngineChoice } from '../../avr/sim/engine/choice';
import { IconButton } from '../kit/IconButton';
import { lazyComponent } from '../kit/lazy';
import { useHotkeys } from '../kit/hooks/useHotkeys';
import { chooseEngine, useEngine } from '../state/engine';
import icon from './icon.svg';
import { toggleProjector, useNavigation, whenOpened } from '../state/navigation';
import { START } from '../../routes/route';
import { RouteLink } from '../state/RouteLink';
import { Sections } from './Sections';
import { share, shareEmbed } from './share';
import { toggleTheme } from './theme';

const Help = lazyComponent(async () => (await import('./Help')).Help);

const ENGINE_TITLES: Record<EngineChoice, string> = {
  auto: 'Automatic',
  wasm: 'WebAssembly',
  avr8js: 'avr8js only',
};

function EngineSetting(): JSX.Element {
  return (
    <label
      className="engine-setting"
      title="The simulator that runs the firmware. Automatic translates long runs to WebAssembly. Results and cycles are the same with each."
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
  const mode = useNavigation((state) => state.frame.mode);
  const [showsHelp, setShowsHelp] = useState(false);
  useHotkeys({ '?': () => setShowsHelp(true), f: toggleProjector });
  return (
    <header className="top-bar">
      <RouteLink className="brand" to={START} frame={{ mode }} title="To the start page">
        <img src={icon} alt="" width={20} height={20} />
        <span>AVR ECC Explorer</span>
      </RouteLink>
      <Sections />
      <EngineSetting />
      <button type="button" className="button quiet" onClick={() => whenOpened(() => void share())}>
        <Link size={15} /> Share
      </button>
      <IconButton
        icon={CodeXml}
        label="Copy an iframe of this view"
        onClick={() => whenOpened(() => void shareEmbed())}
      />
      <IconButton
        icon={Presentation}
        label="Projector mode (F)"
        aria-pressed={mode === 'projector'}
        onClick={toggleProjector}
      />
      <IconButton icon={CircleHelp} label="Help (?)" onClick={() => setShowsHelp(true)} />
      <Suspense>{showsHelp && <Help onClose={() => setShowsHelp(false)} />}</Suspense>
      <IconButton icon={Contrast} label="Switch between light and dark" onClick={toggleTheme} />
    </header>
  );
});
