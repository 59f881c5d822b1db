/** Joins the class names, and skips those that are false or undefined. */
export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

/**
 * The class that sets `--tint` to the colour of a value's name, such as `a` or `L`. `M.L` gets the colour of `M`.
 * Most names have no colour, and are grey.
 */
export const tintOf = (name: string | undefined): string =>
  `tint-${name?.split('.')[0].toLowerCase() || 'none'}`;
