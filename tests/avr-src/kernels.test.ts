import { describe, expect, test } from 'vitest';
import { Program } from '../../web/avr/formats/program';
import { builtInKernel } from '../../web/catalog/catalog';
import { layOut } from '../../web/run/call';
import { audit, describeContract } from '../support/kernels/contract';
import { isLong } from '../support/kernels/long';
import { assets } from '../support/runs';
import { kernelsWhere } from '../support/kernels/select';

kernelsWhere((kernel) => !isLong(kernel)).forEach(describeContract);

describe('the audit itself', async () => {
  const kernel = builtInKernel('p256/add/masked');
  const program = await assets.program(kernel);
  const code = program.instructionsOf(program.functionNamed(kernel.symbol));
  const auditWith = (changes) => {
    const flash = Object.assign(program.flash.slice(), changes);
    return audit(kernel, new Program({ ...program.parts, flash }), { inputs: kernel.example });
  };
  const find = (mnemonic) => code.findLast(({ form }) => form.mnemonic === mnemonic);

  test('sees a register that is not restored', () => {
    const pop = find('pop');
    expect(auditWith({ [pop.pc]: 0x900f /* pop r0 */ }).violations).toEqual([`r${pop.d} changed`]);
  });

  test('sees r1 left dirty', () => {
    expect(auditWith({ [code.at(-2).pc]: 0x0000 }).violations).toEqual(['r1 changed']);
  });

  test('sees a branch on a secret in a regular kernel, though Euclid hides any change in its time', async () => {
    const comb = builtInKernel('p192/base/comb');
    const firmware = await assets.program(comb);
    const signed = firmware.instructionsOf(firmware.functionNamed('p192_point_signed'));
    const mask = signed.find(({ form }) => form.mnemonic === 'and');
    const skipIfClear = 0xfc00 | (mask.r << 4); // sbrc on bit 0 of the mask
    const flash = Object.assign(firmware.flash.slice(), { [mask.pc]: skipIfClear });
    const paths = (one) =>
      new Set([3n, 5n ** 80n].map((k) => audit(comb, one, { inputs: { ...comb.example, k } }).path)).size;
    expect([paths(firmware), paths(new Program({ ...firmware.parts, flash }))]).toEqual([1, 2]);
  });

  test('sees a stray store', () => {
    const unused = layOut(kernel, program).end;
    expect(auditWith({ [find('sts').pc + 1]: unused }).violations).toEqual([
      `RAM changed at 0x${unused.toString(16)}`,
    ]);
  });
});
