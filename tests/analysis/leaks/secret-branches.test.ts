import { describe, expect, test } from 'vitest';
import { isBalanced } from '../../../web/analysis/leaks/balance';
import { Program } from '../../../web/avr/formats/program';
import { assemble } from '../../../web/avr/assembler/assemble';
import { disassemble } from '../../../web/avr/isa/disassemble';
import { branchesText, secretBranchesOf } from '../../../web/lab/verdict/branches';
import { built, file, loaded } from '../../support/lab';

/** Builds code that has a secret byte in r18, and 0 in r1. */
const builtWith = (code) =>
  built(loaded({ entry: 'f', as: 'mp8/mul' }, file('f.S', `f: movw r30, r22 $ ld r18, Z\n${code}\nret`)));

async function branchesIn(code) {
  const { run, tracking } = await builtWith(code);
  return tracking.branches.map(({ pc }) => disassemble(run.program.at(pc)));
}

describe('a store at a secret address', () => {
  const TABLE =
    '.lcomm before, 1 $ .lcomm table, 40 $ .lcomm after, 1 $ ldi r30, lo8(table) $ ldi r31, hi8(table)';
  /** The offsets in the table whose bytes a skip then finds marked. */
  async function markedBy(store, offsets) {
    const probes = offsets.map((offset, i) => `lds r${i + 2}, table + ${offset} $ sbrc r${i + 2}, 0 $ nop`);
    const found = await branchesIn([TABLE, store, ...probes].join('\n'));
    return offsets.filter((_, i) => found.includes(`sbrc r${i + 2}, 0`));
  }
  const OFFSETS = [-1, 0, 1, 2, 3, 4, 16, 17, 39, 40];

  test.each([
    ['a carry', 'lsl r18 $ adc r30, r1 $ adc r31, r1 $ st Z, r1', [0, 1]],
    [
      'a mask of 00 or FF',
      'lsl r18 $ sbc r19, r19 $ andi r19, 16 $ add r30, r19 $ st Z+, r1 $ st Z, r1',
      [0, 1, 16, 17],
    ],
    ['two bits', 'andi r18, 3 $ add r30, r18 $ std Z+1, r1', [1, 2, 3, 4]],
    [
      'a bit times a size',
      'bst r18, 2 $ clr r19 $ bld r19, 0 $ ldi r20, 17 $ mul r19, r20 $ add r30, r0 $ st Z, r1',
      [0, 17],
    ],
    [
      'two bits that are combined',
      'mov r19, r18 $ andi r19, 1 $ lsr r18 $ andi r18, 1 $ eor r19, r18 $ add r30, r19 $ st Z, r1',
      [0, 1],
    ],
    [
      'a pointer that was saved',
      'lsl r18 $ adc r30, r1 $ push r30 $ clr r30 $ pop r26 $ mov r27, r31 $ st X, r1',
      [0, 1],
    ],
    [
      'a choice between pointers in memory',
      '.data $ p: .word table + 2, table + 39 $ .text $ ldi r26, lo8(p) $ ldi r27, hi8(p) $ andi r18, 2 $ add r26, r18\n' +
        'ld r30, X+ $ ld r31, X $ st Z, r1',
      [2, 39],
    ],
    ['a wide index', 'andi r18, 31 $ add r30, r18 $ st Z, r1', OFFSETS.slice(1, -1)],
  ])('that comes from %s marks the bytes that it might have written', async (_, store, marked) => {
    expect(await markedBy(store, OFFSETS)).toEqual(marked);
  });

  test('leaves no mark on a byte that is written again', async () => {
    expect(await markedBy('lsl r18 $ adc r30, r1 $ st Z, r1 $ sts table, r1', [0, 1])).toEqual([1]);
  });

  test('with a wide index into a frame spares the saved registers and the return address', async () => {
    const frame = (bytes) => `in r30, 0x3d $ in r31, 0x3e $ ${bytes} $ out 0x3e, r31 $ out 0x3d, r30`;
    const code = [
      `push r1 $ ${frame('sbiw r30, 32')} $ movw r26, r30 $ andi r18, 31 $ add r30, r18 $ std Z+1, r1`,
      `adiw r26, 32 $ ld r2, X $ sbrc r2, 0 $ nop $ ${frame('adiw r30, 32')} $ pop r3 $ sbrc r3, 0 $ nop`,
    ];
    expect(await branchesIn(code.join('\n'))).toEqual(['sbrc r2, 0']);
  });
});

describe('a branch', () => {
  const balanceOf = (text, chip) =>
    isBalanced(new Program(assemble([{ name: 'a.S', text }], { chip }).parts), 0);

  test.each([
    ['over one cycle', 'brcs 1f $ nop $ 1: ret'],
    ['that is a skip of as many cycles as words', 'sbrc r0, 0 $ lds r1, 0x100 $ ret'],
    ['with two arms', 'brcs 1f $ mul r0, r0 $ rjmp 2f $ 1: nop $ nop $ nop $ 2: rjmp 2b'],
    ['whose arms return', 'brcs 1f $ nop $ ret $ 1: ret'],
    ['with a balanced branch in an arm', 'brcs 1f $ breq 3f $ nop $ 3: rjmp 2f $ 1: lpm $ 2: ret'],
    [
      'whose arms call the same function',
      'brcs 1f $ rcall 3f $ rjmp 2f $ 1: nop $ rcall 3f $ 2: ret $ 3: mul r0, r0 $ ret',
    ],
  ])('%s is balanced', (_, text) => {
    expect(balanceOf(text)).toBe(true);
  });

  test.each([
    ['over two cycles', 'brcs 1f $ nop $ nop $ 1: ret'],
    ['to the next instruction', 'brcs . $ ret'],
    ['that is a skip of a jump', 'sbrc r0, 0 $ rjmp . $ ret'],
    ['whose arms return at different times', 'brcs 1f $ ret $ 1: ret'],
    ['with one slow path in an arm', 'brcs 1f $ breq 3f $ nop $ nop $ 3: rjmp 2f $ 1: lpm $ 2: ret'],
    ['that closes a loop', '1: brne 1b $ ret'],
    ['with a loop in each arm', 'brcs 1f $ nop $ 2: dec r0 $ brne 2b $ ret $ 1: dec r0 $ brne 1b $ ret'],
    ['with an indirect call', 'brcs 1f $ nop $ icall $ ret $ 1: icall $ ret'],
    ['with recursion', '1: brcs 2f $ rcall 1b $ 2: rcall 1b'],
  ])('%s is not shown to be balanced', (_, text) => {
    expect(balanceOf(text)).toBe(false);
  });

  test('is balanced by the cycles of its own chip', () => {
    const text = 'brcs 1f $ rcall . $ rjmp 2f $ 1: lpm $ nop $ 2: ret';
    expect(['atmega128', 'atmega2560'].map((chip) => balanceOf(text, chip))).toEqual([true, false]);
  });

  test('is called balanced or not in the verdict, with those that may change the time first', async () => {
    const EVEN = 'tst r18 $ brmi 1f $ nop $ 1:';
    const even = secretBranchesOf(await builtWith(EVEN));
    expect(branchesText(even)).toMatch(/It is balanced.*a power trace still tells them apart\.$/);
    const both = secretBranchesOf(await builtWith(`${EVEN} breq .`));
    expect(both.map(({ balanced }) => balanced)).toEqual([false, true]);
    expect(branchesText(both)).toMatch(/One is balanced.*the running time may reveal/);
    expect(branchesText(both.slice(0, 1))).not.toContain('balanced');
  });
});
