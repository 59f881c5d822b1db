import type { AnchorHTMLAttributes, JSX, MouseEvent } from 'react';
import type { Frame } from '../../routes/frame';
import { urlOf, pushRoute } from './navigation';
import type { Route } from '../../routes/route';

interface Props extends AnchorHTMLAttributes<HTMLAnchorElement> {
  to: Route;
  /** The frame to switch to. By default the present frame is kept. */
  frame?: Frame;
}

/** A real link, so that it can be copied or opened in a new tab. */
export function RouteLink({ to, frame, ...rest }: Props): JSX.Element {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    pushRoute(to, frame);
  };
  return <a {...rest} href={urlOf(to, frame)} onClick={onClick} />;
}
