import { ExternalLink, RotateCcw } from 'lucide-react';
import { type JSX, useState } from 'react';
import { addressOf, go, useNavigation } from './navigation';

/** All that an embed has around its view. */
export function EmbedBar(): JSX.Element {
  const { place, frame, isOpening } = useNavigation();
  const [first, setFirst] = useState(isOpening ? undefined : place);
  if (!first && !isOpening) setFirst(place);
  return (
    <footer className="embed-bar">
      <button type="button" className="button quiet small" onClick={() => go(first ?? place)}>
        <RotateCcw size={13} /> Reset
      </button>
      <a
        className="button quiet small"
        href={addressOf(place, { ...frame, mode: undefined })}
        target="_blank"
      >
        Open in AVR ECC Explorer <ExternalLink size={13} />
      </a>
    </footer>
  );
}
