/** Copies an SVG element of the page, with its computed style written into attributes. */
import { type Attributes, fontOf, createSvgElement, paintAttributes } from './nodes';

const STROKE = ['stroke-width', 'stroke-dasharray', 'stroke-linecap', 'stroke-linejoin'];
const COPIED_PROPERTIES = ['fill-rule', 'text-anchor', 'dominant-baseline'];

/** Attributes that have no meaning outside the page. */
const PAGE_ONLY_ATTRIBUTE = /^(class|style|href|role|cursor|tabindex|aria-|data-)/;

const presentationOf = (style: CSSStyleDeclaration): Attributes => ({
  ...paintAttributes('fill', style.fill, Number(style.fillOpacity)),
  ...paintAttributes('stroke', style.stroke, Number(style.strokeOpacity)),
  ...Object.fromEntries(
    [...STROKE, ...COPIED_PROPERTIES].map((name) => [
      name,
      style.getPropertyValue(name).replaceAll('px', ''),
    ]),
  ),
  ...fontOf(style),
});

function copyElement(element: Element, inherited: Attributes): SVGElement[] {
  const style = getComputedStyle(element);
  if (element.localName === 'title' || style.display === 'none' || style.visibility === 'hidden') return [];
  const look = { ...inherited, ...presentationOf(style) };
  const isGroup = ['svg', 'a'].includes(element.localName);
  const kept = [...element.attributes].filter(
    ({ name }) => !isGroup && !PAGE_ONLY_ATTRIBUTE.test(name) && !(name in look),
  );
  const copy = createSvgElement(
    isGroup ? 'g' : element.localName,
    {
      ...Object.fromEntries(kept.map(({ name, value }) => [name, value])),
      ...Object.fromEntries(Object.entries(look).filter(([name, value]) => value !== inherited[name])),
      opacity: style.opacity === '1' ? undefined : style.opacity,
    },
    ...[...element.childNodes].flatMap((child): (SVGElement | string)[] =>
      child instanceof Element ? copyElement(child, look) : [child.textContent ?? ''],
    ),
  );
  if (!style.paintOrder.startsWith('stroke') || look.stroke === 'none') return [copy];
  // Not every program knows `paint-order`, so the fill is drawn again over the stroke.
  const over = copy.cloneNode(true) as SVGElement;
  over.setAttribute('stroke', 'none');
  return [copy, over];
}

/** Copies an SVG element, transformed into the coordinates of the window. */
export function copySvg(svg: SVGSVGElement): SVGElement {
  const { a, b, c, d, e, f } = svg.getScreenCTM() ?? new DOMMatrix();
  return createSvgElement(
    'g',
    { transform: `matrix(${[a, b, c, d, e, f].join(' ')})` },
    ...copyElement(svg, {}),
  );
}
