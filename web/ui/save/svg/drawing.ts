/** An SVG element of the page, with its computed style written into attributes. */
import { type Attributes, fontOf, node, paint } from './nodes';

const STROKE = ['stroke-width', 'stroke-dasharray', 'stroke-linecap', 'stroke-linejoin'];
const AS_THEY_ARE = ['fill-rule', 'text-anchor', 'dominant-baseline'];

/** What only means something within the page. */
const OF_THE_PAGE = /^(class|style|href|role|cursor|tabindex|aria-|data-)/;

const lookOf = (style: CSSStyleDeclaration): Attributes => ({
  ...paint('fill', style.fill, Number(style.fillOpacity)),
  ...paint('stroke', style.stroke, Number(style.strokeOpacity)),
  ...Object.fromEntries(
    [...STROKE, ...AS_THEY_ARE].map((name) => [name, style.getPropertyValue(name).replaceAll('px', '')]),
  ),
  ...fontOf(style),
});

function copyOf(element: Element, inherited: Attributes): SVGElement[] {
  const style = getComputedStyle(element);
  if (element.localName === 'title' || style.display === 'none' || style.visibility === 'hidden') return [];
  const look = { ...inherited, ...lookOf(style) };
  const isGroup = ['svg', 'a'].includes(element.localName);
  const kept = [...element.attributes].filter(
    ({ name }) => !isGroup && !OF_THE_PAGE.test(name) && !(name in look),
  );
  const copy = node(
    isGroup ? 'g' : element.localName,
    {
      ...Object.fromEntries(kept.map(({ name, value }) => [name, value])),
      ...Object.fromEntries(Object.entries(look).filter(([name, value]) => value !== inherited[name])),
      opacity: style.opacity === '1' ? undefined : style.opacity,
    },
    ...[...element.childNodes].flatMap((child): (SVGElement | string)[] =>
      child instanceof Element ? copyOf(child, look) : [child.textContent ?? ''],
    ),
  );
  if (!style.paintOrder.startsWith('stroke') || look.stroke === 'none') return [copy];
  // Not every program knows `paint-order`, so the fill is drawn again over the stroke.
  const over = copy.cloneNode(true) as SVGElement;
  over.setAttribute('stroke', 'none');
  return [copy, over];
}

/** In the coordinates of the window. */
export function drawingOf(svg: SVGSVGElement): SVGElement {
  const { a, b, c, d, e, f } = svg.getScreenCTM() ?? new DOMMatrix();
  return node('g', { transform: `matrix(${[a, b, c, d, e, f].join(' ')})` }, ...copyOf(svg, {}));
}
