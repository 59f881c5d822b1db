/** A prediction, against what the run says. */
import { FormatError } from '../avr/reader';

/** A number, and how far off it a prediction may be; or the right choice, as the lesson's file has it. */
export type Answer = { number: number; margin: number } | { choice: string };

/** Decimal, with or without thousands set apart; or hex after `0x`. Throws a FormatError. */
export function parsePrediction(typed: string): number {
  const text = typed.trim().replace('−', '-');
  if (/^0x[\da-f]{1,13}$/i.test(text)) return Number(text);
  if (/^[+-]?(\d{1,15}|[1-9]\d{0,2}([, ]\d{3}){1,4}|(?=\.))(\.\d+)?$/.test(text))
    return Number(text.replace(/[, ]/g, ''));
  throw new FormatError(
    /^-?\d+,\d+$/.test(text)
      ? 'use a point for decimals, as in 2.5'
      : 'type a number alone, such as 1,250 or 2.5, or hex such as 0xFE',
  );
}

export function isRight(prediction: string, answer: Answer): boolean {
  if ('choice' in answer) return prediction === answer.choice;
  try {
    return Math.abs(parsePrediction(prediction) - answer.number) <= answer.margin;
  } catch {
    return false;
  }
}
