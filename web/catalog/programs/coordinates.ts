/** The coordinates that a point formula may use, with their titles. */
export const COORDINATES = {
  affine: 'Affine',
  homogeneous: 'Homogeneous',
  jacobian: 'Jacobian',
  'co-z': 'Co-Z',
  'co-z-conjugate': 'Co-Z, with the difference',
  'x-only': 'x-only',
} as const;

export type Coordinates = keyof typeof COORDINATES;

export const COORDINATE_NAMES = Object.keys(COORDINATES) as Coordinates[];
