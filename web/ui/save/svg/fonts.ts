/** Embeds the page's fonts in an exported SVG file. */

function covers(unicodeRange: string, text: string): boolean {
  const ranges = [...unicodeRange.matchAll(/U\+(\w+)(?:-(\w+))?/g)].map(
    ([, from, to = from]) => `\\u{${from}}-\\u{${to}}`,
  );
  return new RegExp(`[${ranges.join('')}]`, 'u').test(text);
}

async function dataUrlOf(url: URL): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`a font could not be loaded (${response.status})`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  return `data:font/woff2;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

/** Returns an `@font-face` rule, with a data URL, for each font subset that the picture uses. */
export async function fontFacesFor(svg: SVGElement): Promise<string> {
  const families = [...svg.querySelectorAll('[font-family]')]
    .map((one) => one.getAttribute('font-family'))
    .join();
  const rules = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule);
  const needed = rules.filter(
    ({ style }) =>
      families.includes(style.getPropertyValue('font-family').replaceAll('"', '')) &&
      covers(style.getPropertyValue('unicode-range'), svg.textContent),
  );
  const embedded = needed.map(async ({ cssText, parentStyleSheet }) => {
    const [, path] = /url\("(.*?)"\)/.exec(cssText) as string[];
    return cssText.replace(path, await dataUrlOf(new URL(path, parentStyleSheet?.href ?? document.baseURI)));
  });
  return (await Promise.all(embedded)).join(' ');
}
