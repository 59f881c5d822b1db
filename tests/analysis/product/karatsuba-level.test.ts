import { describe, expect, test } from 'vitest';
import { rootOf } from '../../../web/analysis/base/calls';
import { flowOf } from '../../../web/analysis/dataflow/flow';
import { hasKaratsubaTree } from '../../../web/analysis/product/coverage';
import { agrees, karatsubaOf, nodesOf } from '../../../web/analysis/product/karatsuba';
import { levelOf, sumOfTerms } from '../../../web/analysis/product/karatsuba-level';
import { rhombusOf } from '../../../web/analysis/product/rhombus';
import { built, copyOf, file, loaded, textOf, withText } from '../../support/lab';
import { rerunPatched, runAgain, runOf } from '../../support/runs';

const nodesIn = (run) => nodesOf(karatsubaOf(run, rootOf(run)).root);
const levelsIn = (run) =>
  nodesIn(run)
    .filter(({ children }) => children.length > 0)
    .map((node) => levelOf(run, flowOf(run, rootOf(run)), node));
const termsOf = ({ terms }) =>
  terms.map(({ sign, product, shift }) => `${sign}${product.name}${shift}`).join(' ');
const wrongParts = ({ l, h, m }) => [l, h, m].filter(({ isWrong }) => isWrong).map(({ name }) => name);

describe('a level of Karatsuba', () => {
  test.each([
    ['p256/mul/rsr', 13],
    ['p256/mul/karatsuba', 13],
    ['p256/sqr/rsr', 4],
    ['opf160/mul/karatsuba', 4],
    ['mp32/mul/karatsuba', 1],
    ['mp160/sqr/karatsuba', 1],
  ])('of %s, at each of its %i splits, has five terms that add up to its product', async (id, count) => {
    const levels = levelsIn(await runOf(id));
    expect(levels).toHaveLength(count);
    for (const {
      node,
      factors: [x, y],
      l,
      h,
      terms,
      halfBytes,
      total,
    } of levels) {
      const product = node.factors[0] * node.factors[1];
      expect([l.value, h.value]).toEqual([x.low * y.low, x.high * y.high]);
      expect(sumOfTerms(terms, halfBytes)).toBe(product);
      const isNeverFormed = id.endsWith('rsr') && node.path === '';
      expect(total).toEqual(
        isNeverFormed ? undefined : { value: product, cycle: expect.any(Number), isWrong: false },
      );
    }
  });

  test('adds M for unlike signs and subtracts it for like ones, and knows which before M starts', async () => {
    const [unlike] = levelsIn(await runOf('mp32/mul/karatsuba', { a: 0x3_0009n, b: 0x8_0002n }));
    const [like] = levelsIn(await runOf('mp32/mul/karatsuba', { a: 0x3_0009n, b: 0x2_0008n }));
    expect(unlike.factors.map(({ combined }) => combined)).toEqual([6n, -6n]);
    expect([unlike.m.value, termsOf(unlike)]).toEqual([36n, '+L0 +L1 +H1 +M1 +H2']);
    expect([like.m.value, termsOf(like)]).toEqual([36n, '+L0 +L1 +H1 −M1 +H2']);
    expect(like.signCycle).toBeGreaterThan(like.l.node.end);
    expect(like.signCycle).toBeLessThanOrEqual(like.m.node.start);
  });

  test('shows the chip’s own value of a broken part, and marks that part and the total', async () => {
    const run = await runOf('mp64/mul/karatsuba');
    const [right] = levelsIn(run);
    const [broken] = levelsIn(rerunPatched(run, (flash) => (flash[right.m.node.dots[5].pc] = 0)));
    expect(broken.m.value).not.toBe(right.m.value);
    expect([wrongParts(broken), broken.total.isWrong]).toEqual([['M'], true]);
  });
});

describe('a user’s kernel without annotations', async () => {
  const work = await copyOf('mp128/mul/karatsuba');
  const bare = textOf(work)
    .replace(/;.*/g, '')
    .replace(/^\w+\.\S+:/gm, '');
  const { run } = await built(withText(work, bare));

  test('has the levels of its annotated original, read from its MULs', async () => {
    const summary = (one) =>
      levelsIn(one).map((level) => [level.node.path, level.m.node.muls, level.m.value, termsOf(level)]);
    expect(flowOf(run, rootOf(run)).values.size).toBe(0);
    expect(hasKaratsubaTree(rhombusOf(run, rootOf(run)))).toBe(true);
    expect(summary(run)).toEqual(summary(await runOf('mp128/mul/karatsuba', run.inputs.values)));
    expect(nodesIn(run).every(agrees)).toBe(true);
  });

  test('is marked in the part that lacks a MUL', () => {
    const { pc } = nodesIn(run).find(({ path }) => path === 'H.L').dots[3];
    const [whole, , high] = levelsIn(rerunPatched(run, (flash) => (flash[pc] = 0)));
    expect([wrongParts(whole), wrongParts(high), whole.total.isWrong]).toEqual([['H'], ['L'], true]);
  });

  test('has no tree if it is a schoolbook product', async () => {
    const plain = await runOf('mp32/mul/operand-caching');
    expect(hasKaratsubaTree(rhombusOf(plain, rootOf(plain)))).toBe(false);
  });
});

test('an additive level takes L and H off the product of the sums', async () => {
  // It drops the carries of the sums, so it is right only for small bytes.
  const source = `
    .global multiply
multiply:
    movw XL, r24
    movw ZL, r22
    ld r22, Z+
    ld r23, Z
    movw ZL, r20
    ld r24, Z+
    ld r25, Z
    mul r22, r24
    movw r18, r0
    mul r23, r25
    movw r20, r0
    add r22, r23
    add r24, r25
    mul r22, r24
    sub r0, r18
    sbc r1, r19
    sub r0, r20
    sbc r1, r21
    add r19, r0
    adc r20, r1
    clr r1
    adc r21, r1
    st X+, r18
    st X+, r19
    st X+, r20
    st X, r21
    ret`;
  const description = {
    ...(await copyOf('mp32/mul/karatsuba')).description,
    entry: 'multiply',
    as: 'mp16/mul',
  };
  const { run } = await built(loaded(description, file('a.S', source)));
  const [small] = levelsIn(await runAgain(run, { a: 0x0309n, b: 0x0802n }));
  expect([small.m.value, termsOf(small)]).toEqual([120n, '+L0 −L1 −H1 +M1 +H2']);
  expect([small.total.value, small.total.isWrong]).toEqual([0x0309n * 0x0802n, false]);
  const [large] = levelsIn(await runAgain(run, { a: 0xf3f9n, b: 0x0802n }));
  expect(large.total.isWrong).toBe(true);
});
