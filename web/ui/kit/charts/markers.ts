/** Formatting numbers is the slow part of a path, so the outlines of each radius are written once. */
const outlinesByEighths: (string[] | undefined)[] = [];

/**
 * The SVG path of a marker: shape 0 is a disc, 1 a diamond, 2 a square, and any higher one a triangle. Shapes tell
 * series apart without colour. The centre is part of the path, since hundreds of transforms are slow to paint.
 */
export function markerPath(shape: number, radius: number, centre: [number, number] = [0, 0]): string {
  const eighths = Math.round(8 * radius);
  const outlines = (outlinesByEighths[eighths] ??= outlinesOf(eighths / 8));
  return `M${centre[0]},${centre[1]}${outlines[Math.min(shape, 3)]}`;
}

function outlinesOf(r: number): string[] {
  const [wide, narrow] = [1.25 * r, 0.875 * r];
  return [
    `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`,
    `m${-wide},0l${wide},${-wide} ${wide},${wide} ${-wide},${wide}z`,
    `m${-narrow},${-narrow}h${2 * narrow}v${2 * narrow}h${-2 * narrow}z`,
    `m${-wide},${narrow}l${wide},${-wide - narrow} ${wide},${wide + narrow}z`,
  ];
}
