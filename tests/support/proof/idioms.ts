/**
 * Many ways to write the same small step. Each is right for all values, and `$` separates its instructions.
 * P and Q are operands, HI:LO is the result so far, and T, U, V and W are free. So are r0, r1 and all flags.
 */

export const REGISTERS = { ZERO: 2, A: 16, B: 17, P: 18, Q: 19, T: 20, U: 21, V: 22, W: 23, LO: 24, HI: 25 };

/** Ways to leave P as it is. k is any byte, and n the number of any bit. */
export const sameByte = (k, n) => [
  'com P $ com P',
  'neg P $ com P $ inc P',
  'swap P $ swap P',
  `ldi T, ${k} $ eor P, T $ eor P, T`,
  'eor P, A $ eor P, A',
  'add P, A $ sub P, A',
  `subi P, ${k} $ subi P, ${-k & 255}`,
  'lsr P $ rol P',
  'lsl P $ ror P',
  'asr P $ rol P',
  'clc $ ldi T, 9 $ 1: ror P $ dec T $ brne 1b',
  'lsl P $ adc P, ZERO $ bst P, 0 $ lsr P $ bld P, 7',
  `bst P, ${n} $ andi P, ${255 - (1 << n)} $ bld P, ${n}`,
  `mov T, P $ andi P, ${255 - (1 << n)} $ sbrc T, ${n} $ ori P, ${1 << n}`,
  `mov T, P $ ori P, ${1 << n} $ sbrs T, ${n} $ subi P, ${1 << n}`,
  ...['add', 'or', 'eor'].map((join) => `mov T, P $ andi P, ${k} $ andi T, ${255 - k} $ ${join} P, T`),
  'mov T, P $ and P, A $ or T, A $ add P, T $ sub P, A',
  'push P $ clr P $ pop P',
  'sts 0x400, P $ ser P $ lds P, 0x400',
  'cp A, B $ sbc T, T $ eor P, T $ sub P, T $ add P, T $ eor P, T',
  `cpi P, ${k} $ sbc T, T $ mov U, P $ and P, T $ com T $ and U, T $ or P, U`,
  `cpi P, ${k} $ brne 1f $ ldi P, ${k} $ 1:`,
  `ldi T, ${k} $ cpse P, T $ mov T, P $ mov P, T`,
  'tst P $ brpl 1f $ ori P, 0x80 $ rjmp 2f $ 1: andi P, 0x7f $ 2:',
  'mov T, A $ cp P, T $ brlo 1f $ eor P, T $ eor T, P $ eor P, T $ 1: add P, T $ sub P, A',
  'mov T, P $ andi T, 3 $ andi P, 0xfc $ 1: subi T, 1 $ brcs 2f $ inc P $ rjmp 1b $ 2:',
  'ldi T, 3 $ mul P, T $ ldi T, 171 $ mul r0, T $ mov P, r0',
  'ldi T, 16 $ mul P, T $ or r0, r1 $ swap r0 $ mov P, r0',
  'sts 0x400, P $ sts 0x401, P $ ldi YL, 0 $ ldi YH, 4 $ cp A, B $ adc YL, ZERO $ ld P, Y',
];

/** Ways to add the carry flag to HI. */
const ADD_CARRY = [
  'adc HI, ZERO',
  'brcc 1f $ inc HI $ 1:',
  'brcs 1f $ dec HI $ 1: inc HI',
  'sbc T, T $ sub HI, T',
  'ldi T, 0 $ rol T $ add HI, T',
  'ldi T, 0 $ ror T $ sbrc T, 7 $ inc HI',
  'in T, 0x3f $ add U, A $ out 0x3f, T $ adc HI, ZERO',
  'in T, 0x3f $ andi T, 1 $ add HI, T',
  'sbc T, T $ bst T, 5 $ clr T $ bld T, 0 $ add HI, T',
  'inc U $ eor U, A $ adc HI, ZERO',
];

/** Ways to add P to HI:LO. */
export const ADD = [
  ...ADD_CARRY.map((rest) => `add LO, P $ ${rest}`),
  'add LO, P $ cp LO, P $ adc HI, ZERO',
  'com P $ sec $ sbc LO, P $ sbci HI, 0xff',
  'mov T, P $ lsl T $ sbc T, T $ add LO, P $ adc HI, T $ sub HI, T',
  'mov T, P $ lsr T $ adc LO, T $ adc HI, ZERO $ add LO, T $ adc HI, ZERO',
  'tst P $ breq 1f $ dec P $ sec $ adc LO, P $ adc HI, ZERO $ 1:',
];

/** Ways to take P from HI:LO. */
export const SUBTRACT = [
  'sub LO, P $ sbc HI, ZERO',
  'sub LO, P $ sbci HI, 0',
  'sub LO, P $ brcc 1f $ dec HI $ 1:',
  'sub LO, P $ sbc T, T $ add HI, T',
  'cp LO, P $ sbc HI, ZERO $ sub LO, P',
  'com P $ ser T $ sec $ adc LO, P $ adc HI, T',
  'neg P $ sbc T, T $ add LO, P $ adc HI, T',
];

/** Ways to add a constant below 64 to HI:LO. */
export const addConstant = (k) => [
  `adiw LO, ${k}`,
  `subi LO, lo8(-${k}) $ sbci HI, hi8(-${k})`,
  `adiw LO, 63 $ sbiw LO, ${63 - k}`,
];

export const DOUBLE = [
  'lsl LO $ rol HI',
  'movw T, LO $ add LO, T $ adc HI, U',
  'lsl HI $ sbrc LO, 7 $ inc HI $ lsl LO',
];

export const NEGATE = [
  'com HI $ neg LO $ sbci HI, 0xff',
  'neg HI $ neg LO $ sbc HI, ZERO',
  'com LO $ com HI $ adiw LO, 1',
  'movw T, LO $ clr LO $ clr HI $ sub LO, T $ sbc HI, U',
];

/** Ways to put P·Q in r1:r0. */
export const MULTIPLY = [
  'mul P, Q',
  'mul Q, P',
  'mulsu P, Q $ sbrc P, 7 $ add r1, Q',
  'muls P, Q $ sbrc P, 7 $ add r1, Q $ sbrc Q, 7 $ add r1, P',
  'mulsu P, Q $ lsl P $ sbc T, T $ and T, Q $ add r1, T',
  'fmul P, Q $ ror r1 $ ror r0',
  'fmulsu P, Q $ ror r1 $ ror r0 $ sbrc P, 7 $ add r1, Q',
  'mov T, P $ andi T, 15 $ andi P, 0xf0 $ mul T, Q $ movw V, r0 $ mul P, Q $ add r0, V $ adc r1, W',
  'clr r1 $ mov r0, Q $ ldi T, 8 $ lsr r0 $ 1: brcc 2f $ add r1, P $ 2: ror r1 $ ror r0 $ dec T $ brne 1b',
  'clr r1 $ ldi T, 8 $ 1: lsr Q $ sbc U, U $ and U, P $ add r1, U $ ror r1 $ ror r0 $ dec T $ brne 1b',
  'com P $ mul P, Q $ movw V, r0 $ mov r1, Q $ clr r0 $ sub r0, V $ sbc r1, W $ sub r0, Q $ sbc r1, ZERO',
];

/** Ways to put |P − Q| in P. */
export const DISTANCE = [
  'sub P, Q $ brcc 1f $ neg P $ 1:',
  'sub P, Q $ sbc T, T $ eor P, T $ sub P, T',
  'sub P, Q $ sbc T, T $ add P, T $ eor P, T',
  'cp P, Q $ brsh 1f $ sub Q, P $ mov P, Q $ rjmp 2f $ 1: sub P, Q $ 2:',
];

const flagInT = (test, branch) => `ldi T, 1 $ ${test} $ ${branch} 1f $ ldi T, 0 $ 1:`;
const carryInT = (test) => `${test} $ ldi T, 0 $ adc T, ZERO`;

/** Each group has ways to put one and the same function of P and Q in T. None changes P or Q. */
export const EQUAL_VALUES = [
  [
    flagInT('cp P, Q', 'brlo'),
    carryInT('cp P, Q'),
    carryInT('mov U, P $ com U $ add U, Q'),
    flagInT('sec $ cpc Q, P', 'brsh'),
    flagInT('movw V, P $ subi V, 0x80 $ subi W, 0x80 $ cp V, W', 'brlt'),
  ],
  [
    flagInT('cp P, Q', 'breq'),
    'ldi T, 1 $ cpse P, Q $ ldi T, 0',
    carryInT('mov U, P $ eor U, Q $ subi U, 1'),
    flagInT('mov U, P $ sub U, Q $ neg U', 'brcc'),
  ],
  [
    flagInT('movw V, P $ or V, W', 'breq'),
    flagInT('cp P, ZERO $ cpc Q, ZERO', 'breq'),
    flagInT('movw XL, P $ sbiw XL, 0', 'breq'),
    flagInT('movw XL, P $ sbiw XL, 1', 'brcs'),
  ],
  [
    flagInT('mov U, P $ add U, Q', 'brhs'),
    carryInT('movw V, P $ swap V $ swap W $ andi V, 0xf0 $ andi W, 0xf0 $ add V, W'),
  ],
  [
    flagInT('mov U, P $ add U, Q', 'brvs'),
    'mov U, P $ add U, Q $ mov T, U $ eor T, P $ eor U, Q $ and U, T $ lsl U $ ldi T, 0 $ rol T',
  ],
  [flagInT('tst P', 'brmi'), carryInT('cpi P, 0x80 $ sbc U, U $ com U $ lsr U'), flagInT('bst P, 7', 'brts')],
  [flagInT('mul P, Q', 'brcs'), flagInT('mul Q, P $ tst r1', 'brmi'), flagInT('fmul P, Q', 'brcs')],
  [
    flagInT('mov U, P $ inc U', 'brvs'),
    flagInT('cpi P, 0x7f', 'breq'),
    flagInT('ldi U, 1 $ add U, P', 'brvs'),
  ],
  // The rest are always 0.
  [
    'ldi T, 0',
    carryInT('mul P, Q $ sec $ adc r1, ZERO'),
    carryInT('mul P, Q $ add r0, P $ adc r1, ZERO $ add r0, Q $ adc r1, ZERO'),
    'mov U, P $ add U, Q $ sbc T, T $ subi U, 0xff $ sbc V, V $ com V $ and T, V',
    'cp P, Q $ sbc T, T $ cp Q, P $ sbc U, U $ and T, U',
    'mov T, P $ inc T $ mul P, T $ mov T, r0 $ andi T, 1',
    carryInT('mul P, P $ ldi U, 6 $ add r0, U'),
  ],
];

/** Ways to put P + Q mod p in P. Both must be below p. */
export const addModulo = (p) => [
  `add P, Q $ brcs 1f $ cpi P, ${p} $ brlo 2f $ 1: subi P, ${p} $ 2:`,
  `clr T $ add P, Q $ rol T $ subi P, ${p} $ sbci T, 0 $ andi T, ${p} $ add P, T`,
  `ldi T, ${p} $ sub T, Q $ sub P, T $ sbc T, T $ andi T, ${p} $ add P, T`,
  `clr T $ add P, Q $ rol T $ mov U, P $ subi U, ${p} $ sbci T, 0 $ sbrs T, 7 $ mov P, U`,
];

/** Ways to put P − Q mod p in P. Both must be below p. */
export const subtractModulo = (p) => [
  `sub P, Q $ brcc 1f $ subi P, ${256 - p} $ 1:`,
  `sub P, Q $ sbc T, T $ andi T, ${p} $ add P, T`,
  `ldi T, ${p} $ cp P, Q $ brsh 1f $ add P, T $ 1: sub P, Q`,
];

/** Ways to put P/2 mod p in P. It must be below p. */
export const halveModulo = (p) => [
  `ldi T, ${p} $ clc $ sbrc P, 0 $ add P, T $ ror P`,
  `lsr P $ sbc T, T $ andi T, ${(p + 1) / 2} $ add P, T`,
];

/** Ways to bring any byte P below p, which must be above 128. */
export const reduceByte = (p) => [
  `cpi P, ${p} $ brlo 1f $ subi P, ${p} $ 1:`,
  `subi P, ${p} $ sbc T, T $ andi T, ${p} $ add P, T`,
  `1: subi P, ${p} $ brcc 1b $ subi P, ${256 - p}`,
];

/** Ways to put a byte in P that is r1:r0 modulo p, where p is 256 − c and c is below 16. */
export const fold = (c) => [
  `mov P, r0 $ ldi T, ${c} $ mul r1, T $ add P, r0 $ adc r1, ZERO $ mul r1, T $ add P, r0 $ sbc U, U $ and U, T $ add P, U`,
  `mov P, r0 $ ldi T, ${c} $ mul r1, T $ add P, r0 $ adc r1, ZERO $ mul r1, T $ add P, r0 $ brcc 1f $ add P, T $ 1:`,
];

/** Ways to put r1:r0/256 mod p in P. The number must be below 256·p, and `inverse` is 1/p modulo 256. */
export const montgomery = (p, inverse) => [
  `movw P, r0 $ ldi T, ${inverse} $ mul P, T $ ldi T, ${p} $ mul r0, T $ mov P, Q $ sub P, r1 $ brcc 1f $ add P, T $ 1:`,
  `movw P, r0 $ ldi T, ${256 - inverse} $ mul P, T $ ldi T, ${p} $ mul r0, T $ clr U $ add P, r0 $ adc Q, r1 $ rol U` +
    ' $ mov P, Q $ sub P, T $ sbci U, 0 $ and U, T $ add P, U',
];
