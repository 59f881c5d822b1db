/** A `className` from the names whose condition holds. */
export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

/** The class that sets `--tint` to the colour of an operand or named value: `a`, `L`, `h`, or `M.L` as M. */
export const tintOf = (name: string | undefined): string =>
  `tint-${name?.split('.')[0].toLowerCase() || 'none'}`;
