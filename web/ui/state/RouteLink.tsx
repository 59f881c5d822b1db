import type { AnchorHTMLAttributes, JSX, MouseEvent } from 'react';
import type { Frame } from '../../routes/frame';
import { addressOf, go } from './navigation';
import type { Place } from '../../routes/route';

interface Props extends AnchorHTMLAttributes<HTMLAnchorElement> {
  to: Place;
  /** Without one, the frame stays as it is. */
  frame?: Frame;
}

/** A real link, so that it can be copied or opened in a new tab. */
export function PlaceLink({ to, frame, ...rest }: Props): JSX.Element {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to, frame);
  };
  return <a {...rest} href={addressOf(to, frame)} onClick={onClick} />;
}
