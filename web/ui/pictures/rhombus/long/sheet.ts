/** Where things stand in a written multiplication. The units are those of the drawing, which is scaled as a whole. */

export const PITCH = 62;
export const ROW = 32;
/** The room at the right for the names of the rows. */
const GUTTER = 92;
const OPERAND_ROW = 25;

export interface Sheet {
  width: number;
  height: number;
  /** The middle of a column, and the start of the rows' names. */
  x(column: number): number;
  namesX: number;
  /** The centre of A[i]·B[j]. Fractions, and places outside the rows, are allowed. */
  at(i: number, j: number): [x: number, y: number];
  /** The middle of each other row, and the rules above and below the products. */
  y: { operands: number[]; upperRule: number; carry: number; lowerRule: number; sum: number; result: number };
}

/**
 * @param shear 0 for rows, and 1 for the rhombus. Shearing slides each column up or down, so every product stays in its column.
 * @param hasExpectedRow leaves room under the result for the bytes that it should have had
 */
export function sheetOf(size: number, shear: number, hasExpectedRow: boolean): Sheet {
  const x = (column: number): number => (2 * size - 0.5 - column) * PITCH;
  const upperRule = 2 * OPERAND_ROW + 3;
  const top = upperRule + 4;
  const carry = top + size * ROW + 18;
  const result = carry + 59;
  return {
    width: 2 * size * PITCH + GUTTER,
    height: result + 28 + (hasExpectedRow ? 22 : 0),
    x,
    namesX: x(-0.5) + 8,
    at: (i, j) => [x(i + j), top + (j + 0.5 - (shear * (i + j - size + 1)) / 2) * ROW],
    y: {
      operands: [0.5 * OPERAND_ROW, 1.5 * OPERAND_ROW],
      upperRule,
      carry,
      lowerRule: carry + 12,
      sum: carry + 28,
      result,
    },
  };
}
