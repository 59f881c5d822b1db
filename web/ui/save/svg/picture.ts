/** Exports a part of the page as a self-contained SVG file. Pictures mix HTML and SVG, so both are redrawn. */
import { boxOf, rectOf } from './box';
import { copySvg } from './drawing';
import { fontFacesFor } from './fonts';
import { atFullSize, atFullWidth } from './full-width';
import { fontOf, createSvgElement, paintAttributes } from './nodes';
import { drawText, drawFieldValue, wrapText } from './text';

const FORMAT_VERSION = 1;
const NOT_EXPORTED = '.no-export, .playback-controls, .run-progress, header .controls';
const MARGIN = 8;
const CREDIT = { gap: 3, lineHeight: 13, size: 10, indent: 12, minWidth: 480 };

type Visible = { top: number; bottom: number };

class Painter {
  private clips = 0;

  contentOf(element: Element, visible: Visible): SVGElement[] {
    const style = getComputedStyle(element);
    let texts: Text[] = [];
    return [...element.childNodes].flatMap((child) => {
      if (!(child instanceof Text)) return child instanceof Element ? this.elementOf(child, visible) : [];
      texts = child.previousSibling instanceof Text ? [...texts, child] : [child];
      return child.nextSibling instanceof Text ? [] : drawText(texts, style, visible);
    });
  }

  private elementOf(element: Element, visible: Visible): SVGElement[] {
    const style = getComputedStyle(element);
    if (element.matches(NOT_EXPORTED) || style.display === 'none' || style.visibility === 'hidden') return [];
    if (element instanceof SVGSVGElement) return [copySvg(element)];

    const box = element.getBoundingClientRect();
    const isField =
      element instanceof HTMLInputElement ||
      element instanceof HTMLTextAreaElement ||
      element instanceof HTMLSelectElement;
    const overflows =
      element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1;
    const isClipped = isField || (overflows && style.overflow !== 'visible');
    const inner = isClipped
      ? { top: Math.max(visible.top, box.top), bottom: Math.min(visible.bottom, box.bottom) }
      : visible;
    const content = isField ? [drawFieldValue(element, style)] : this.contentOf(element, inner);
    const all = [
      ...[...element.getClientRects()].flatMap((part) => boxOf(part, style)),
      ...(isClipped ? this.clipped(box, content) : content),
    ];
    return style.opacity === '1' ? all : [createSvgElement('g', { opacity: style.opacity }, ...all)];
  }

  private clipped(box: DOMRect, content: SVGElement[]): SVGElement[] {
    const id = `clip${++this.clips}`;
    return [
      createSvgElement('clipPath', { id }, createSvgElement('rect', rectOf(box))),
      createSvgElement('g', { 'clip-path': `url(#${id})` }, ...content),
    ];
  }
}

/** The background colour of the element, or else of its nearest ancestor that has one. */
function backgroundOf(element: Element): string {
  const { backgroundColor } = getComputedStyle(element);
  return paintAttributes('fill', backgroundColor).fill === 'none' && element.parentElement
    ? backgroundOf(element.parentElement)
    : backgroundColor;
}

/** The right edge of the drawn parts. They are attached to the page for a moment, since `getBBox` needs that. */
function rightEdgeOf(parts: SVGElement[]): number {
  const probe = createSvgElement('svg', { style: 'position: fixed' }, ...parts) as SVGSVGElement;
  document.body.append(probe);
  const { x, width } = probe.getBBox();
  probe.remove();
  return x + width;
}

function draw(element: HTMLElement, credit: string): SVGElement {
  const box = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const content = createSvgElement(
    'g',
    { transform: `translate(${MARGIN - box.x} ${MARGIN - box.y + element.scrollTop})` },
    ...new Painter().contentOf(element, { top: -Infinity, bottom: Infinity }),
  );
  const look = { ...fontOf(style), 'font-size': CREDIT.size, ...paintAttributes('fill', style.color, 0.7) };
  const [left, top] = [MARGIN + CREDIT.indent, MARGIN + element.scrollHeight + CREDIT.gap];
  const rightEdge = Math.min(rightEdgeOf([content]), MARGIN + box.width);
  const room = Math.max(rightEdge - left, CREDIT.minWidth);
  const foot = wrapText(credit, `${CREDIT.size}px ${style.fontFamily}`, room).map((line, n) =>
    createSvgElement('text', { x: left, y: top + (n + 1) * CREDIT.lineHeight, ...look }, line),
  );
  const width = Math.ceil(Math.max(rightEdgeOf(foot), rightEdge) + left);
  const height = top + foot.length * CREDIT.lineHeight + MARGIN + 2;
  return createSvgElement(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}` },
    createSvgElement('title', {}, element.querySelector('h1, h2')?.textContent ?? ''),
    createSvgElement('desc', {}, `avr-ecc-picture ${FORMAT_VERSION}: ${credit}`),
    createSvgElement('rect', { width, height, ...paintAttributes('fill', backgroundOf(element)) }),
    content,
    ...foot,
  );
}

/** Renders an element as it looks on screen, in the present theme, with `credit` below it. Wide tables are drawn whole. */
export async function renderSvg(element: HTMLElement, credit: string): Promise<string> {
  await document.fonts.ready;
  const svg = atFullSize(element, () => atFullWidth(element, () => draw(element, credit)));
  svg.append(createSvgElement('style', {}, await fontFacesFor(svg)));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(svg)}\n`;
}
