/** The settings of the toy curve's run, and their URL parameters. */
import type { Query } from '../../run/query';

export const TOY_METHODS = {
  count: 'One at a time',
  'double-and-add': 'Double-and-add',
  ladder: 'Ladder',
};
export type ToyMethod = keyof typeof TOY_METHODS;

export const MAX_TOY_K = 255;

export interface ToySettings {
  method: ToyMethod;
  /** From 1 to `MAX_TOY_K`. */
  k: number;
}

export const DEFAULT_TOY: ToySettings = { method: 'count', k: 3 };

const parseK = (text: string): number | undefined =>
  /^[1-9]\d*$/.test(text) && Number(text) <= MAX_TOY_K ? Number(text) : undefined;

export const readToy = (query: Query): ToySettings => ({
  method: query.oneOf('method', Object.keys(TOY_METHODS) as ToyMethod[]) ?? DEFAULT_TOY.method,
  k: query.read('k', parseK) ?? DEFAULT_TOY.k,
});
