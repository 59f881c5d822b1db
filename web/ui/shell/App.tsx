import { X } from 'lucide-react';
import { type JSX, Suspense, useEffect } from 'react';
import { findKernel } from '../../catalog/catalog';
import { Explore } from '../explore/Explore';
import { IconButton } from '../shared/IconButton';
import { useNavigation } from './navigation';
import { notify, useNotice } from './notices';
import { SCREEN_TITLES } from './place';
import { Compare, FieldRace, Gallery, Leaks, Protocols } from './screens';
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
  const subject = place.screen === 'explore' ? findKernel(place.kernel)?.title : SCREEN_TITLES[place.screen];
  useEffect(() => {
    document.title = `${subject} · AVR ECC Explorer`;
  }, [subject]);

  return (
    <div className="app">
      <TopBar />
      <Notice />
      {place.screen === 'explore' && <Explore place={place} />}
      <Suspense>
        {place.screen === 'gallery' && <Gallery place={place} />}
        {place.screen === 'race' && <FieldRace place={place} />}
        {place.screen === 'protocols' && <Protocols place={place} />}
        {place.screen === 'compare' && <Compare place={place} />}
        {place.screen === 'leaks' && <Leaks place={place} />}
      </Suspense>
    </div>
  );
}
