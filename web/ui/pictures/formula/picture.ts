import type { Picture } from '../picture';

export const FORMULA_PICTURE: Picture = {
  title: () => 'Formula',
  fits: () => false,
  componentFor: () => () => null,
};
