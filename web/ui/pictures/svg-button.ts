import type { SVGProps } from 'react';

/** The attributes that make a group in an SVG a button, for the pointer and for the keyboard. */
export const svgButton = (label: string, press: () => void): SVGProps<SVGGElement> => ({
  role: 'button',
  tabIndex: 0,
  'aria-label': label,
  onClick: press,
  onKeyDown(event) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    // Space would otherwise also start playback.
    event.preventDefault();
    event.stopPropagation();
    press();
  },
});
