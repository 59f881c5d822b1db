import type { AnchorHTMLAttributes, JSX, MouseEvent } from 'react';
import { addressOf, go } from './navigation';
import type { Place } from './place';

/** A real link, so that it can be copied or opened in a new tab. */
export function PlaceLink({
  to,
  ...rest
}: { to: Place } & AnchorHTMLAttributes<HTMLAnchorElement>): JSX.Element {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return <a {...rest} href={addressOf(to)} onClick={onClick} />;
}
