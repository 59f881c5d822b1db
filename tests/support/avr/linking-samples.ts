/** Programs of several units, each with its chip and the flash that it fills. The toolchain tests hold these against avr-gcc. */
export const LINKED = [
  ['a call of another unit', 'atmega128', ['call f\nrjmp f', '.global f\nf: ret'], '0e94030000c00895'],
  [
    'local symbols of the same name',
    'atmega128',
    ['f: call f\n1: rjmp 1b', '.global f\nf: call f\n1: rjmp 1b'],
    '0e940000ffcf0e940300ffcf',
  ],
  [
    'a weak symbol that gives way',
    'atmega128',
    ['.weak f\nf: rjmp f\n.word f+2', '.global f\nf: ret'],
    '01c006000895',
  ],
  ['two weak symbols', 'atmega128', ['.weak f\nf: nop', '.weak f\nf: call f'], '00000e940000'],
  [
    'a global constant',
    'atmega128',
    ['.global n\nn = 5', 'ldi r16, lo8(-(n))\nldd r0, Y+n\n.word n+1'],
    '0bef0d800600',
  ],
  ['unused references to nothing', 'atmega128', ['.global g\n.extern h\nalias = i\nnop', 'ret'], '00000895'],
  [
    'a common variable of two sizes',
    'atmega2560',
    ['.comm a, 2\n.word a', '.comm a, 5\n.lcomm b, 1\n.word a, b, _end'],
    '0802080200020d02',
  ],
  [
    'a common variable that is defined',
    'atmega328p',
    ['.comm a, 1\n.word a', '.data\n.byte 1\n.global a\na: .byte 2'],
    '01010102',
  ],
  [
    'local variables of the same name',
    'atmega1284p',
    ['.lcomm a, 2\n.word a', '.lcomm a, 3\n.word a'],
    '00010201',
  ],
  [
    'sections by kind, and then by unit',
    'atmega128',
    ['.section .text.a\nnop\n.data\n.byte 1', 'ret\n.data\n.byte 2', '.section .progmem.data\n.byte 3'],
    '0300089500000102',
  ],
  [
    'a trampoline that is not needed',
    'atmega2560',
    ['ldi r30, lo8(gs(f))\nldi r31, hi8(gs(f))\neicall', '.global f\nf: eijmp'],
    '0c940500e5e0f0e019951994',
  ],
];

/** Code above 128 KB, which `gs()` reaches through a trampoline. */
export const FAR = [
  'ldi r30, lo8(gs(f))\nldi r31, hi8(gs(f))\nldi r16, pm_hh8(f)\nldi r17, hh8(f)\ncall f\n.word gs(f)',
  '.space 0x20000\n.global f\nf: ret',
];

export const unitFiles = (texts) => texts.map((text, i) => ({ name: `${'abc'[i]}.S`, text: `${text}\n` }));
