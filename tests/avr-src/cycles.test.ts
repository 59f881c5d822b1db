import { expect, test } from 'vitest';
import { KERNELS } from '../../web/catalog/catalog';
import { runOf } from '../support/runs';

/** Cycles, and body cycles. A change may lower these, and never raise them. */
const PINNED = {
  'p256/mul/rsr': [5159, 5076],
  'p256/mul/karatsuba': [5441, 5358],
  'p256/sqr/rsr': [3628, 3546],
  'p256/sqr/karatsuba': [3903, 3821],
  'p256/smul/coz-ladder': [19724906, 19724842],
  'p256/smul/coz-ladder-karatsuba': [20807745, 20807681],
  'p256/point-add/coz': [30985, 30937],
  'p256/point-add/coz-conjugate': [41503, 41455],
  'p256/inv/fermat': [988839, 988807],
  'p256/add/masked': [423, 340],
  'p256/sub/masked': [423, 340],
  'p256/encode/rsr': [546, 464],
  'p256/decode/rsr': [494, 412],
};

test.each(KERNELS)(
  '$id takes its pinned cycles, which are no more than the published',
  async ({ id, published }) => {
    const run = await runOf(id);
    expect([run.cycles, run.bodyCycles]).toEqual(PINNED[id]);
    expect(run.matches).toBe(true);
    expect(run[published?.counts ?? 'cycles']).toBeLessThanOrEqual(published?.cycles ?? Infinity);
  },
);
