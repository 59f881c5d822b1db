/** A `className` from the names whose condition holds. */
export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

/** The class that sets `--tint` to the colour of a name: `a`, `L`, or `M.L` as M. Most names are grey. */
export const tintOf = (name: string | undefined): string =>
  `tint-${name?.split('.')[0].toLowerCase() || 'none'}`;
