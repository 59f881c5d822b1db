/** A part of the page as an SVG file that needs nothing else. Pictures mix HTML and SVG, so both are redrawn. */
import { boxOf, rectOf } from './box';
import { drawingOf } from './drawing';
import { fontFacesFor } from './fonts';
import { atFullWidth } from './full-width';
import { fontOf, node, paint } from './nodes';
import { textOf, valueOf, wrapText } from './text';

const FORMAT_VERSION = 1;
const LEFT_OUT = '.screen-only, .clock, .run-progress, header .controls';
const MARGIN = 8;
const CREDIT = { gap: 3, lineHeight: 13, size: 10, indent: 12, leastWidth: 480 };

type Visible = { top: number; bottom: number };

class Painter {
  private clips = 0;

  contentOf(element: Element, visible: Visible): SVGElement[] {
    const style = getComputedStyle(element);
    let texts: Text[] = [];
    return [...element.childNodes].flatMap((child) => {
      if (!(child instanceof Text)) return child instanceof Element ? this.elementOf(child, visible) : [];
      texts = child.previousSibling instanceof Text ? [...texts, child] : [child];
      return child.nextSibling instanceof Text ? [] : textOf(texts, style, visible);
    });
  }

  private elementOf(element: Element, visible: Visible): SVGElement[] {
    const style = getComputedStyle(element);
    if (element.matches(LEFT_OUT) || style.display === 'none' || style.visibility === 'hidden') return [];
    if (element instanceof SVGSVGElement) return [drawingOf(element)];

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
    const content = isField ? [valueOf(element, style)] : this.contentOf(element, inner);
    const all = [
      ...[...element.getClientRects()].flatMap((part) => boxOf(part, style)),
      ...(isClipped ? this.clipped(box, content) : content),
    ];
    return style.opacity === '1' ? all : [node('g', { opacity: style.opacity }, ...all)];
  }

  private clipped(box: DOMRect, content: SVGElement[]): SVGElement[] {
    const id = `clip${++this.clips}`;
    return [
      node('clipPath', { id }, node('rect', rectOf(box))),
      node('g', { 'clip-path': `url(#${id})` }, ...content),
    ];
  }
}

/** The colour of the nearest element around it, itself included, that has one. */
function backgroundOf(element: Element): string {
  const { backgroundColor } = getComputedStyle(element);
  return paint('fill', backgroundColor).fill === 'none' && element.parentElement
    ? backgroundOf(element.parentElement)
    : backgroundColor;
}

/** How far to the right anything is drawn. Only an element of the page can be measured. */
function reachOf(parts: SVGElement[]): number {
  const probe = node('svg', { style: 'position: fixed' }, ...parts) as SVGSVGElement;
  document.body.append(probe);
  const { x, width } = probe.getBBox();
  probe.remove();
  return x + width;
}

function draw(element: HTMLElement, credit: string): SVGElement {
  const box = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const content = node(
    'g',
    { transform: `translate(${MARGIN - box.x} ${MARGIN - box.y + element.scrollTop})` },
    ...new Painter().contentOf(element, { top: -Infinity, bottom: Infinity }),
  );
  const look = { ...fontOf(style), 'font-size': CREDIT.size, ...paint('fill', style.color, 0.7) };
  const [left, top] = [MARGIN + CREDIT.indent, MARGIN + element.scrollHeight + CREDIT.gap];
  const reach = Math.min(reachOf([content]), MARGIN + box.width);
  const room = Math.max(reach - left, CREDIT.leastWidth);
  const foot = wrapText(credit, `${CREDIT.size}px ${style.fontFamily}`, room).map((line, n) =>
    node('text', { x: left, y: top + (n + 1) * CREDIT.lineHeight, ...look }, line),
  );
  const width = Math.ceil(Math.max(reachOf(foot), reach) + left);
  const height = top + foot.length * CREDIT.lineHeight + MARGIN + 2;
  return node(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}` },
    node('title', {}, element.querySelector('h1, h2')?.textContent ?? ''),
    node('desc', {}, `avr-ecc-picture ${FORMAT_VERSION}: ${credit}`),
    node('rect', { width, height, ...paint('fill', backgroundOf(element)) }),
    content,
    ...foot,
  );
}

/** As it is on the screen, in its theme and at its size or as wide as its tables need, with `credit` under it. */
export async function svgOf(element: HTMLElement, credit: string): Promise<string> {
  await document.fonts.ready;
  const svg = atFullWidth(element, () => draw(element, credit));
  svg.append(node('style', {}, await fontFacesFor(svg)));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(svg)}\n`;
}
