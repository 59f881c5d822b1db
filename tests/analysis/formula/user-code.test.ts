/** The Lab knows only the entry of a user's code. Its field routines are recognised by their values. */
import { describe, expect, test } from 'vitest';
import { productNear, symbolOf } from '../../../web/analysis/base/calls';
import { flowOf } from '../../../web/analysis/dataflow/flow';
import { operationCounts } from '../../../web/analysis/formula/algebra';
import { formulaShown, formulasOf } from '../../../web/analysis/formula/formulas';
import { graphOf } from '../../../web/analysis/formula/graph';
import { linesOf, nodesOf, strangerOf } from '../../support/formulas';
import { built, flashOf, file, hexFile, loaded, textOf } from '../../support/lab';
import { runOf } from '../../support/runs';

const runOfWork = async (work) => (await built(work)).run;

const DOUBLING = 'p192/point-dbl/jacobian';
const usual = linesOf(await runOf(DOUBLING));

test.each([DOUBLING, 'p256/point-add/coz'])('%s under other names has the same graph', async (id) => {
  const run = await runOfWork(await strangerOf(id));
  expect(run.kernel.hints).toEqual({ isOpaque: true });
  expect(linesOf(run)).toEqual(linesOf(await runOf(id)));
});

test('a HEX file with no symbols has the same graph', async () => {
  const work = await strangerOf(DOUBLING, (text) => `    jmp my_jacobian_double\n${text}`);
  const hex = file('double.hex', hexFile([0, flashOf(textOf(work))]));
  expect(linesOf(await runOfWork(loaded({ ...work.description, entry: '0x0' }, hex)))).toEqual(usual);
});

test('a recognised product has a data flow, from which its rhombus is drawn', async () => {
  const run = await runOfWork(await strangerOf(DOUBLING));
  const { call, sources } = nodesOf(run).find(({ kind }) => kind === 'mul');
  expect(productNear(run, call.start)).toBe(call);
  const { inputs, multiplications } = flowOf(run, call);
  expect([inputs.a, inputs.b, multiplications.length]).toEqual([sources[0].value, sources[1].value, 24 * 24]);
});

test('a routine may take its pointers in X and Z', async () => {
  const throughXAndZ = (text) => `${text.replace(/r?call\s+(my_sub\w*)/g, 'subtract $1').replace(
    '\n',
    `
.macro subtract routine
    movw XL, r24
    movw ZL, r22
    clr r25
    clr r23
    call \\routine\\()_xz
.endm
`,
  )}
${/my_sub\w*/.exec(text)[0]}_xz:
    movw r24, XL
    movw r22, ZL
    jmp ${/my_sub\w*/.exec(text)[0]}
`;
  const run = await runOfWork(await strangerOf(DOUBLING, throughXAndZ));
  expect(run.matches).toBe(true);
  expect(symbolOf(run, nodesOf(run).at(-1).call)).toMatch(/_xz$/);
  expect(linesOf(run)).toEqual(usual);
});

test('lines follow the values through a copy and a conditional swap', async () => {
  // The point goes to the result as Y, X, Z, by a copy. A swap puts it right, a second is not taken, and it is doubled in place.
  const wrapper = `
.macro on routine, to, base, from, mask
    movw r24, r14
    adiw r24, \\to
    movw r22, \\base
    subi r22, lo8(-\\from)
    sbci r23, hi8(-\\from)
    ldi r20, \\mask
    call \\routine
.endm
    .global mine
mine:
    push r14 $ push r15 $ push r16 $ push r17
    movw r14, r24
    movw r16, r22
    on copy, 0, r16, 24, 0
    on copy, 24, r16, 0, 0
    on copy, 48, r16, 48, 0
    on cswap, 0, r14, 24, 255
    on cswap, 24, r14, 48, 0
    movw r24, r14
    movw r22, r14
    call my_jacobian_double
    pop r17 $ pop r16 $ pop r15 $ pop r14
    ret
copy:
    movw XL, r24 $ movw ZL, r22 $ ldi r21, 24
1:  ld r0, Z+ $ st X+, r0 $ dec r21 $ brne 1b
    ret
cswap:
    movw XL, r24 $ movw ZL, r22 $ ldi r21, 24
1:  ld r18, X $ ld r19, Z $ mov r0, r18 $ eor r0, r19 $ and r0, r20
    eor r18, r0 $ eor r19, r0 $ st X+, r18 $ st Z+, r19 $ dec r21 $ brne 1b
    ret
`;
  const run = await runOfWork(await strangerOf(DOUBLING, (text) => wrapper + text, 'mine'));
  expect(run.matches).toBe(true);
  expect(linesOf(run)).toEqual(usual);
  expect(graphOf(run, formulasOf(run)[0]).moves.map((call) => symbolOf(run, call))).toEqual([
    ...Array(3).fill('copy'),
    ...Array(2).fill('cswap'),
  ]);
});

test('a routine that is always wrong fits no operation, and is not drawn as one', async () => {
  const broken = (text) => text.replace(/(^my_mul\w*:[^]*?)^\s*mul\s.*$/m, '$1');
  const run = await runOfWork(await strangerOf(DOUBLING, broken));
  expect(run.matches).toBe(false);
  expect(operationCounts(graphOf(run, formulasOf(run)[0]))).toBe('4 sqr + 12 add + 4 unknown');
});

test('a long formula is cut where its calls come round again', async () => {
  const again = `    push r24 $ push r25\n    call my_jacobian_double\n    pop r25 $ pop r24 $ movw r22, r24\n`;
  const run = await runOfWork(
    await strangerOf(
      DOUBLING,
      (text) => `    .global mine\nmine:\n${again.repeat(4)}    ret\n${text}`,
      'mine',
    ),
  );
  expect(formulasOf(run).map(({ calls }) => calls.length)).toEqual([20, 20, 20, 20]);
});

describe('a ladder under other names', async () => {
  const run = await runOfWork(await strangerOf('mont160/xmul/ladder'));

  test('has two formulas for each key bit', () => {
    expect(formulasOf(run)).toHaveLength(2 * run.kernel.family.scalarBits);
  });

  test('shows the formula at the cursor, with its product by a constant', () => {
    const doubling = formulasOf(run)[101];
    expect(formulaShown(run, doubling.start + 1000)).toBe(doubling);
    const a24 = (run.kernel.family.montgomery.A + 2n) / 4n;
    expect(linesOf(run, doubling)).toEqual([
      't1 = in1 + in2',
      't2 = t1²',
      't3 = in1 − in2',
      't4 = t3²',
      't5 = t2·t4',
      't6 = t2 − t4',
      `t7 = ${a24}·t6`,
      't8 = t7 + t4',
      't9 = t6·t8',
    ]);
  });
});
