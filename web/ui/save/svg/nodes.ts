/** Helpers for portable SVG, which has no style sheets and no HTML, and gives its colours in hex. */

export type Attributes = Record<string, string | number | undefined>;

export function createSvgElement(
  name: string,
  attributes: Attributes,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined)
      element.setAttribute(key, typeof value === 'number' ? `${Number(value.toFixed(2))}` : value);
  // XML has no way to write a control character.
  element.append(
    ...children.map((child) =>
      typeof child === 'string' ? child.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, ' ') : child,
    ),
  );
  return element;
}

/** Converts a computed colour, `rgb(…)` or `color(srgb …)`, into the attributes of a fill or a stroke. */
export function paintAttributes(kind: 'fill' | 'stroke', colour: string, opacity = 1): Attributes {
  const numbers = colour.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  const [alpha = 1] = numbers.splice(3);
  if (numbers.length < 3 || alpha === 0) return { [kind]: 'none' };
  const scale = colour.startsWith('color(') ? 255 : 1;
  const digits = numbers.map((value) =>
    Math.round(scale * value)
      .toString(16)
      .padStart(2, '0'),
  );
  return { [kind]: `#${digits.join('')}`, [`${kind}-opacity`]: alpha * opacity };
}

export const fontOf = (style: CSSStyleDeclaration): Attributes => ({
  // The second name is the one that the font has when it is installed on the system.
  'font-family': style.fontFamily.includes('Mono')
    ? "'JetBrains Mono Variable', 'JetBrains Mono', monospace"
    : "'Inter Variable', Inter, Arial, sans-serif",
  'font-size': parseFloat(style.fontSize),
  'font-weight': Math.round(Number(style.fontWeight) / 100) * 100,
  'font-style': style.fontStyle,
  style: `font-variant-numeric: ${style.fontVariantNumeric}`,
});
