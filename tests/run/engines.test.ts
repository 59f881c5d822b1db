import { afterEach, describe, expect, test, vi } from 'vitest';
import { assetsIn } from '../../library/assets';
import { execute } from '../../web/run/execute';
import { isLong } from '../support/kernels/long';
import { comparable, testBothEngines } from '../support/recordings';
import { assets } from '../support/runs';
import { kernelsWhere } from '../support/kernels/select';

const exampleOf = (kernel) => ({ kernel, inputs: {}, raw: false });
const INVERSION = exampleOf('p256/inv/fermat');

describe.each(kernelsWhere((kernel) => !isLong(kernel)))('$id', testBothEngines);

test('a run past its budget stops at the same instruction on both engines', async () => {
  const [wasm, avr8js] = await Promise.all(
    ['wasm', 'avr8js'].map((engine) => execute(assets, INVERSION, { engine, budget: 123_456 }).catch(String)),
  );
  expect(wasm).toContain('still running after its budget');
  expect(wasm).toBe(avr8js);
});

test('by default a long run is translated, and a short one is not', async () => {
  const long = await execute(assets, INVERSION);
  expect(long.engine.translatedCycles).toBe(long.cycles);
  expect((await execute(assets, exampleOf('p256/mul/rsr'))).engine).toEqual({ translatedCycles: 0 });
});

describe('with WebAssembly watched', () => {
  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });

  /** Lets so many modules compile, and refuses the rest. */
  function allowModules(count) {
    const { Module } = WebAssembly;
    return vi.spyOn(WebAssembly, 'Module').mockImplementation(function (bytes) {
      if (count-- <= 0) throw new WebAssembly.CompileError('refused');
      return new Module(bytes);
    });
  }

  test('a second run compiles nothing', async () => {
    const [fresh, compiled] = [assetsIn(), allowModules(Infinity)];
    await execute(fresh, INVERSION, { engine: 'wasm' });
    expect(compiled).toHaveBeenCalled();
    compiled.mockClear();
    await execute(fresh, { ...INVERSION, inputs: { a: 7n } });
    expect(compiled).not.toHaveBeenCalled();
  });

  test.each([0, 1, 2])(
    'if compiling fails after %i modules, avr8js takes over and the result says why',
    async (count) => {
      const { recording } = await execute(assets, INVERSION);
      allowModules(count);
      const result = await execute(assetsIn(), INVERSION, { engine: 'wasm' });
      expect([result.matches, result.engine.failure]).toEqual([true, 'refused']);
      expect(comparable(result.recording) === comparable(recording)).toBe(true);
    },
  );

  test('without any WebAssembly, a run is still checked by the reference', async () => {
    vi.stubGlobal('WebAssembly', undefined);
    const result = await execute(assetsIn(), INVERSION);
    expect([result.matches, result.engine.translatedCycles]).toEqual([true, 0]);
    expect(result.engine.failure).toBeTypeOf('string');
  });
});
