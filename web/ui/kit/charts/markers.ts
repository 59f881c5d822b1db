/**
 * The SVG path of a marker: shape 0 is a disc, 1 a diamond, 2 a square, and any higher one a triangle. Shapes tell
 * series apart without colour. The centre is part of the path, since hundreds of transforms are slow to paint.
 */
export function markerPath(shape: number, r: number, centre: [number, number] = [0, 0]): string {
  const [wide, narrow] = [1.25 * r, 0.88 * r];
  const outline = [
    `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`,
    `m${-wide},0l${wide},${-wide} ${wide},${wide} ${-wide},${wide}z`,
    `m${-narrow},${-narrow}h${2 * narrow}v${2 * narrow}h${-2 * narrow}z`,
    `m${-wide},${narrow}l${wide},${-wide - narrow} ${wide},${wide + narrow}z`,
  ][Math.min(shape, 3)];
  return `M${centre.join()}${outline}`;
}
