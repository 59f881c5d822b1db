/** Protocols as libraries offer them: with their own statuses, and without the outputs that they do not need. */
import { expect, test } from 'vitest';
import { BUILT_IN, builtInKernel } from '../../web/catalog/catalog';
import { execute } from '../../web/run/execute';
import { built, copyOf, textOf, withText } from '../support/lab';
import { assets } from '../support/runs';

/** Runs a wrapper `f` around a copy of a built-in kernel, which it calls as KERNEL. */
async function runnerOf(id, wrapper, description) {
  const copy = await copyOf(id);
  const text = `${textOf(copy)}\n.text\nf: ${wrapper.replace('KERNEL', builtInKernel(id).symbol)}`;
  const { kernel } = (await built({ ...withText(copy, text), description: { entry: 'f', ...description } }))
    .run;
  return (inputs) =>
    execute(assets, { kernel: kernel.id, inputs, raw: false }, { catalog: BUILT_IN.with(kernel) });
}

test('any status but success is a refusal, which is right only where the reference refuses', async () => {
  // It returns −1 for every cause, and also refuses a k whose low byte is 7.
  const run = await runnerOf(
    'p256/ecdh/window',
    'movw ZL, r22 $ ld r18, Z $ cpi r18, 7 $ breq 1f $ call KERNEL $ cpse r24, r1\n1: ldi r24, -1 $ ret',
    { as: 'p256/ecdh' },
  );
  expect(await run({ k: 0n })).toMatchObject({
    matches: true,
    refusal: { message: 'k must be between 1 and n-1' },
  });
  expect(await run({ y: 1n })).toMatchObject({ matches: true, refusal: { input: 'y' } });
  expect(await run({ k: 7n })).toMatchObject({
    matches: false,
    refusal: { message: 'the kernel returned 255, and 0 means success' },
  });
});

test('a verifier may give its answer as its return value, with one value for every rejection', async () => {
  const run = await runnerOf(
    'p256/verify/wnaf',
    'movw r18, r20 $ movw r20, r22 $ movw r22, r24 $ ldi r24, lo8(valid) $ ldi r25, hi8(valid) $ call KERNEL $ ' +
      'lds r25, valid $ dec r25 $ or r24, r25 $ ret\n.lcomm valid, 1',
    { as: 'p256/verify', args: 'x+y,e,r+s' },
  );
  const answers = await Promise.all([{}, { e: 1n }, { y: 1n }].map(run));
  expect(answers.map(({ matches, outputs }) => [matches, outputs.values.valid])).toEqual([
    [true, 1n],
    [true, 0n],
    [true, 0n],
  ]);
});

test('a scalar multiplication may give only x, and need not take a blinding factor', async () => {
  const run = await runnerOf(
    'p192/smul/window',
    // k serves as the blinding factor, and the working memory takes both coordinates.
    'push r24 $ push r25 $ push r18 $ push r19 $ movw r24, r18 $ movw r18, r22 $ call KERNEL $ pop ZH $ pop ZL $ pop XH $ pop XL $ ' +
      '.rept 24 $ ld r0, Z+ $ st X+, r0 $ .endr $ ret',
    { as: 'p192/smul', args: 'out:x,k,x+y,scratch:48' },
  );
  const { matches, request, outputs } = await run({ k: 1n });
  expect({ matches, outputs: outputs.values, inputs: Object.keys(request.inputs) }).toEqual({
    matches: true,
    outputs: { x: request.inputs.x },
    inputs: ['k', 'x', 'y'],
  });
});
