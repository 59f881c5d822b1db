/** Parses a student's prediction, and checks it against the answer from the run. */
import { FormatError } from '../lib/errors';

/** A number with the margin by which a prediction may miss it, or the right choice as the lesson's file spells it. */
export type Answer = { number: number; margin: number } | { choice: string };

const HEX = /^0x[\da-f]{1,13}$/i;
const DECIMAL = /^[+-]?(\d{1,15}|[1-9]\d{0,2}([, ]\d{3}){1,4}|(?=\.))(\.\d+)?$/;

/** One point or comma before three digits is a thousands separator in some countries, and a decimal mark in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/**
 * The numbers that a typed text may mean: none, one, or two if it is ambiguous.
 * @param isWhole the question asks for a whole number, so that a comma can only be a thousands separator
 */
export function readingsOf(typed: string, isWhole: boolean): number[] {
  const text = typed.trim().replace('−', '-').replace(/\s/g, ' ');
  if (AMBIGUOUS.test(text) && !(isWhole && text.includes(',')))
    return [Number(text.replace(/[.,]/, '')), Number(text.replace(',', '.'))];
  return HEX.test(text) || DECIMAL.test(text) ? [Number(text.replace(/[, ]/g, ''))] : [];
}

/** Parses a decimal number, or hex after `0x`. Throws a FormatError that says what to type instead. */
export function parsePrediction(typed: string, isWhole: boolean): number {
  const text = typed.trim();
  const readings = readingsOf(text, isWhole);
  if (readings.length === 1) return readings[0];
  if (readings.length === 2) {
    const [thousands, decimals] = readings.map(String);
    const spelling = AMBIGUOUS.test(decimals) ? `${decimals}0` : decimals;
    const advice = isWhole
      ? `The answer is a whole number, so leave out the point, as in ${thousands}`
      : `Type ${thousands} if you mean thousands, or ${spelling} if you mean decimals`;
    throw new FormatError(`${text} can be read in two ways. ${advice}`);
  }
  if (/^-?\d+,\d+$/.test(text)) throw new FormatError('use a point for decimals, as in 2.5');
  if (HEX.test(`0x${text}`)) throw new FormatError(`hex needs 0x in front, as in 0x${text}`);
  throw new FormatError('type a number alone, such as 1250 or 2.5, or hex such as 0xFE');
}

type NumberAnswer = Extract<Answer, { number: number }>;

const distance = (value: number, { number }: NumberAnswer): number => Math.abs(value - number);

/**
 * The page refuses an ambiguous prediction, but a saved one may be ambiguous. It gets the reading nearer to the
 * answer.
 */
export const valueOfPrediction = (prediction: string, answer: NumberAnswer): number | undefined =>
  readingsOf(prediction, answer.margin === 0)
    .sort((a, b) => distance(a, answer) - distance(b, answer))
    .at(0);

export function isRight(prediction: string, answer: Answer): boolean {
  if ('choice' in answer) return prediction === answer.choice;
  const value = valueOfPrediction(prediction, answer);
  return value !== undefined && distance(value, answer) <= answer.margin;
}

/** Whether a wrong prediction is the answer's hex digits without `0x`, as when it is copied from a register. */
export const isRightAsHex = (prediction: string, answer: Answer): boolean =>
  'number' in answer &&
  answer.margin === 0 &&
  !isRight(prediction, answer) &&
  isRight(`0x${prediction}`, answer);
