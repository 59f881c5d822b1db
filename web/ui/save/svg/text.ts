/** Redraws HTML text as lines of SVG text, at the positions that they have on the page. */
import { fontOf, createSvgElement, paintAttributes } from './nodes';

/** Glyphs may extend this many pixels beyond their line's box. */
const OVERFLOW_TOLERANCE = 4;

interface Line {
  text: string;
  box: DOMRect;
}

/** Splits adjacent text nodes into the lines in which they are laid out. React makes several nodes of one sentence. */
function linesOf(texts: Text[]): Line[] {
  const range = new Range();
  const lines: Line[] = [];
  let gap = '';
  for (const text of texts) {
    for (const { 1: space, 2: character, index } of text.data.matchAll(/(\s+)|(.)/gsu)) {
      if (space) {
        gap = ' ';
        continue;
      }
      range.setStart(text, index);
      range.setEnd(text, index + character.length);
      const box = range.getBoundingClientRect();
      const line = lines.at(-1);
      if (line && Math.abs(line.box.y - box.y) < 1) {
        line.text += gap + character;
        line.box.width = box.right - line.box.x;
      } else lines.push({ text: character, box });
      gap = '';
    }
  }
  return lines;
}

const measuringContext = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;

/** Wraps text to `width` in this font. Lines break between words, and within a word only if it is longer than a line. */
export function wrapText(text: string, font: string, width: number): string[] {
  measuringContext.font = font;
  const fits = (line: string): boolean => measuringContext.measureText(line).width <= width;
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : Array.from(word)));
  const lines = [''];
  for (const piece of pieces) {
    if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** Draws one line. Its `textLength` is fixed, so that the layout survives in a viewer that substitutes another font. */
function drawLine({ text, box }: Line, style: CSSStyleDeclaration): SVGElement {
  measuringContext.font = `${style.fontSize} ${style.fontFamily}`;
  const y = box.y + measuringContext.measureText(text).fontBoundingBoxAscent;
  const length =
    text.length > 1 && box.width > 0 ? { textLength: box.width, lengthAdjust: 'spacingAndGlyphs' } : {};
  const decoration = style.textDecorationLine === 'line-through' ? 'line-through' : undefined;
  return createSvgElement(
    'text',
    {
      x: box.x,
      y,
      ...length,
      ...fontOf(style),
      ...paintAttributes('fill', style.color),
      'text-decoration': decoration,
    },
    text,
  );
}

/** Draws text nodes. A line that is partly scrolled out of view is left out. */
export const drawText = (
  texts: Text[],
  style: CSSStyleDeclaration,
  visible: { top: number; bottom: number },
): SVGElement[] =>
  linesOf(texts)
    .filter(
      ({ box }) =>
        box.top > visible.top - OVERFLOW_TOLERANCE && box.bottom < visible.bottom + OVERFLOW_TOLERANCE,
    )
    .map((line) => drawLine(line, style));

/** Draws the value of a form field, on one line. */
export function drawFieldValue(
  field: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement,
  style: CSSStyleDeclaration,
): SVGElement {
  const { x, y } = field.getBoundingClientRect();
  const text = field instanceof HTMLSelectElement ? field.selectedOptions[0].text : field.value;
  return drawLine(
    { text, box: new DOMRect(x + parseFloat(style.paddingLeft) + 1, y + parseFloat(style.paddingTop) + 3) },
    style,
  );
}
