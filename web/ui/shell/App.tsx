import { X } from 'lucide-react';
import { type JSX, Suspense, useEffect } from 'react';
import { findKernel } from '../../catalog/catalog';
import { Explore } from '../explore/Explore';
import { Guarded } from '../shared/Guarded';
import { IconButton } from '../shared/IconButton';
import { useNavigation } from './navigation';
import { notify, useNotice } from './notices';
import { type Place, SCREEN_TITLES } from './place';
import { Compare, FieldRace, Gallery, Lab, Leaks, Protocols } from './screens';
import './shell.css';
import { TopBar } from './TopBar';

function Notice(): JSX.Element {
  const text = useNotice((state) => state.text);
  return (
    <div role="status" className="notice-area">
      {text && (
        <p className="notice">
          {text}
          <IconButton icon={X} label="Dismiss" onClick={() => notify(undefined)} />
        </p>
      )}
    </div>
  );
}

export function App(): JSX.Element {
  const place = useNavigation((state) => state.place);
  const isOpening = useNavigation((state) => state.isOpening);
  const subject = place.screen === 'explore' ? findKernel(place.kernel)?.title : SCREEN_TITLES[place.screen];
  useEffect(() => {
    document.title = `${subject} · AVR ECC Explorer`;
  }, [subject]);

  return (
    <div className="app">
      <TopBar />
      <Notice />
      {isOpening ? (
        <p className="opening">Building the kernel in this link…</p>
      ) : (
        <Guarded subject={place}>
          <Screen place={place} />
        </Guarded>
      )}
    </div>
  );
}

function Screen({ place }: { place: Place }): JSX.Element {
  return (
    <>
      {place.screen === 'explore' && <Explore place={place} />}
      <Suspense>
        {place.screen === 'gallery' && <Gallery place={place} />}
        {place.screen === 'race' && <FieldRace place={place} />}
        {place.screen === 'protocols' && <Protocols place={place} />}
        {place.screen === 'compare' && <Compare place={place} />}
        {place.screen === 'leaks' && <Leaks place={place} />}
        {place.screen === 'lab' && <Lab place={place} />}
      </Suspense>
    </>
  );
}
