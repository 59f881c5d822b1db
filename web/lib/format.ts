/** Number formatting that the page, the command line and the docs share. */

const whole = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const threeDigits = new Intl.NumberFormat('en-US', {
  minimumSignificantDigits: 3,
  maximumSignificantDigits: 3,
});

export const count = (value: number): string => whole.format(value).replace('-', '−');

/** A count with its noun, as in `1 MUL` and `1,024 MULs`. */
export const several = (many: number, noun: string, plural = `${noun}s`): string =>
  `${count(many)} ${many === 1 ? noun : plural}`;

export const signedCount = (value: number): string => (value > 0 ? `+${count(value)}` : count(value));

/** A count, rounded from a million up, as in `19.73 million`. */
export const shortCount = (value: number): string =>
  value < 1e6 ? count(value) : `${(value / 1e6).toFixed(2)} million`;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function withPrefix(value: number, unit: string): string {
  const [scale, prefix] = value >= 1 ? [1, ''] : value >= 1e-3 ? [1e3, 'm'] : [1e6, 'µ'];
  return `${threeDigits.format(value * scale)} ${prefix}${unit}`;
}

export const duration = (seconds: number): string => withPrefix(seconds, 's');
export const energy = (millijoules: number): string => withPrefix(millijoules / 1000, 'J');

export const decimals =
  (digits: number) =>
  (value: number): string =>
    value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** A ratio to two decimals, or to three where two would hide which side of 1 it is on. */
export const formatRatio = (ratio: number): string =>
  decimals(ratio !== 1 && Math.abs(ratio - 1) < 0.005 ? 3 : 2)(ratio);

export const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');

/** Turns a message into a sentence, with a capital and a full stop. */
export const sentence = (text: string): string =>
  // A name such as r1, a[3] or that of a parameter keeps its case.
  `${/^\w*([\d[_.+]| =)/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1)}${/[.?]$/.test(text) ? '' : '.'}`;
