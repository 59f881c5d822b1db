import { expect, test } from 'vitest';
import { P256 } from '../../web/catalog/model/curves';
import { execute } from '../../web/run/execute';
import { AssetLoader } from '../../web/run/asset-loader';
import { assets, rerunPatched, runOf } from '../support/runs';

const run = await runOf('p256/mul/rsr', { a: 2n, b: 3n });
const code = run.program.instructionsOf(run.program.functionNamed(run.kernel.symbol));

test('values go in and come out as they are, while the chip sees them shifted', () => {
  expect(run.inputs.stored).toEqual({ a: 2n << 128n, b: 3n << 128n });
  expect(run.outputs.values).toEqual({ r: 6n });
  expect(run.outputs.stored.r % P256.p).toBe(6n << 128n);
});

test('raw inputs reach RAM untouched, and one left out is still the example’s value', async () => {
  const raw = await runOf('p256/mul/rsr', { a: 2n ** 256n - 1n }, true);
  expect(raw.inputs.stored.a).toBe(2n ** 256n - 1n);
  expect(raw.inputs.values.b).toBe(raw.kernel.example.b);
});

test('the body leaves out CALL and RET, 18 saves and restores, two pointer moves and clearing r1', () => {
  expect(run.cycles - run.bodyCycles).toBe(8 + 18 * 4 + 2 + 1);
});

test('the reference notices a kernel that is wrong', async () => {
  const example = await runOf('p256/mul/rsr');
  const { pc } = code.find(({ form }) => form.mnemonic === 'add');
  expect([example.matches, rerunPatched(example, (flash) => (flash[pc] = 0)).matches]).toEqual([true, false]);
});

test('a trap ends the run with its message', () => {
  expect(() => rerunPatched(run, (flash) => (flash[code[3].pc] = 0xffff))).toThrow(
    expect.objectContaining({
      code: 'fault',
      message: expect.stringMatching(/^illegal opcode.*p256_mul_rsr\+6\), cycle 10$/),
    }),
  );
});

test('a run past its budget stops, and names the instruction that it had reached', async () => {
  const request = { kernel: 'p256/inv/fermat', inputs: {}, raw: false };
  await expect(execute(assets, request, { budget: 50_000 })).rejects.toThrow(
    /^still running after its budget of 50000 cycles: "\w+.*" at 0x\w+ \(p256_\w+\+\d+\), cycle 50\d\d\d$/,
  );
});

test('progress is reported in order', async () => {
  const reports = [];
  await execute(
    assets,
    { kernel: 'p256/inv/fermat', inputs: {}, raw: false },
    { onProgress: (cycle) => reports.push(cycle) },
  );
  expect(reports.length).toBeGreaterThan(50);
  expect(reports).toEqual(reports.toSorted((a, b) => a - b));
});

test('a file that failed to load is asked for again', async () => {
  let attempts = 0;
  const flaky = new AssetLoader(async () =>
    attempts++ ? new TextEncoder().encode('{"firmware":"x"}') : Promise.reject(new Error('offline')),
  );
  await expect(flaky.manifest()).rejects.toThrow('offline');
  await expect(flaky.manifest()).resolves.toEqual({ firmware: 'x' });
});
