import { expect, it } from 'vitest';
import { productNear } from '../../../web/analysis/base/calls';
import { fieldOperationAt, stepByLine } from '../../../web/analysis/program/stepping';
import { FIELD_KERNELS } from '../../../web/catalog/programs/fields';
import { programWork, runOf } from '../../support/programs';

const TEXT = 'def f(a, b):\n    t = a * b\n    return t * t\n';

// The toy curve's product is a single MUL, and has no rhombus.
it.each(FIELD_KERNELS.filter(({ images }) => images.length > 0).map(({ curve, id }) => [curve.id, id]))(
  'stepping into a line on %s with %s reaches the products that the rhombus draws',
  async (curve, fieldKernels) => {
    const run = await runOf(programWork(TEXT, `${curve}/mul`, { fieldKernels }));
    const stops = [0];
    while (stops.at(-1) < run.cycles) stops.push(stepByLine(run, stops.at(-1), 'into', 1));
    const inside = stops.filter((cursor) => fieldOperationAt(run, cursor));
    expect(inside).toHaveLength(2);
    for (const cursor of inside) expect(productNear(run, cursor)).toBe(fieldOperationAt(run, cursor));
  },
);
