import { ExternalLink, RotateCcw } from 'lucide-react';
import type { JSX } from 'react';
import { urlOf, reopenFirstLink, useNavigation } from '../state/navigation';

/** The bar below an embedded view. `onReset` must remount the view, which also stops any playback. */
export function EmbedBar({ onReset }: { onReset(): void }): JSX.Element {
  const { route, frame } = useNavigation();
  const reset = (): void => {
    reopenFirstLink();
    onReset();
  };
  return (
    <footer className="embed-bar">
      <button type="button" className="button quiet small" onClick={reset}>
        <RotateCcw size={13} /> Reset
      </button>
      <a className="button quiet small" href={urlOf(route, { ...frame, mode: undefined })} target="_blank">
        Open in AVR ECC Explorer <ExternalLink size={13} />
      </a>
    </footer>
  );
}
