/** Draws the background, borders, inset shadow and outline of an HTML element as SVG shapes. */
import { type Attributes, createSvgElement, paintAttributes } from './nodes';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;

export const rectOf = ({ x, y, width, height }: DOMRect, inset = 0): Attributes => ({
  x: x + inset,
  y: y + inset,
  width: Math.max(0, width - 2 * inset),
  height: Math.max(0, height - 2 * inset),
});

const strokeAttributes = (colour: string, width: number, style = 'solid'): Attributes => ({
  fill: 'none',
  ...paintAttributes('stroke', colour),
  'stroke-width': width,
  'stroke-dasharray': style === 'solid' ? undefined : `${2 * width} ${1.5 * width}`,
});

function sideOf(
  { top, right, bottom, left }: DOMRect,
  side: (typeof SIDES)[number],
  width: number,
): Attributes {
  const half = width / 2;
  const [x1, y1, x2, y2] = {
    top: [left, top + half, right, top + half],
    right: [right - half, top, right - half, bottom],
    bottom: [left, bottom - half, right, bottom - half],
    left: [left + half, top, left + half, bottom],
  }[side];
  return { x1, y1, x2, y2 };
}

export function boxOf(box: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const rx = Math.min(parseFloat(style.borderTopLeftRadius), box.width / 2, box.height / 2) || undefined;
  const frame = (inset: number, attributes: Attributes): SVGElement =>
    createSvgElement('rect', { ...rectOf(box, inset), rx, ...attributes });
  const shapes: SVGElement[] = [];

  const background = paintAttributes('fill', style.backgroundColor);
  if (background.fill !== 'none') shapes.push(frame(0, background));

  const borders = SIDES.map((side) => {
    const [colour, width, kind] = ['color', 'width', 'style'].map((part) =>
      style.getPropertyValue(`border-${side}-${part}`),
    );
    return { side, width: parseFloat(width), pen: strokeAttributes(colour, parseFloat(width), kind) };
  }).filter(({ width, pen }) => width > 0 && pen.stroke !== 'none');
  if (borders.length === SIDES.length && new Set(borders.map(({ pen }) => JSON.stringify(pen))).size === 1)
    shapes.push(frame(borders[0].width / 2, borders[0].pen));
  else
    shapes.push(
      ...borders.map(({ side, width, pen }) =>
        createSvgElement('line', { ...sideOf(box, side, width), ...pen }),
      ),
    );

  const [, colour, lengths] = /^(.*\)) (.*) inset$/.exec(style.boxShadow) ?? [];
  if (colour) {
    const [x, y, , spread] = lengths.split(' ').map(parseFloat);
    const [side, width] = [SIDES[x ? (x < 0 ? 1 : 3) : y < 0 ? 2 : 0], Math.abs(x || y)];
    shapes.push(
      spread
        ? frame(spread / 2, strokeAttributes(colour, spread))
        : createSvgElement('line', { ...sideOf(box, side, width), ...strokeAttributes(colour, width) }),
    );
  }

  const outline = style.outlineStyle === 'solid' ? parseFloat(style.outlineWidth) : 0;
  if (outline)
    shapes.push(
      frame(-parseFloat(style.outlineOffset) - outline / 2, strokeAttributes(style.outlineColor, outline)),
    );
  return shapes;
}
