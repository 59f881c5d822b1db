/** Assembly as people write it, and the flash that it fills. The toolchain tests hold these bytes against avr-gcc's. */
const r = String.raw;

export const SAMPLES = [
  [
    'either letter case, tabs and spaces',
    '\tLDI\tR16 , 0X1f\n Ld r0,z +\n ld r0, - y\n STD Y + 1 + 2,R01',
    '0fe101900a901b82',
  ],
  ['CRLF and a byte-order mark', '\uFEFFnop\r\n\r\nret\r\n', '00000895'],
  [
    'every style of comment',
    "; größer → 1\nnop // one\n/* two\n three */ ret ; don't $ nop\n# four\nldi r16, /* five */ 6",
    '0000089506e0',
  ],
  ['$ between statements', "nop $ ldi r16, '$' $ ldi r17, ';'", '000004e21be3'],
  ['a continued line', 'ldi r16, \\\n 7', '07e0'],
  [
    'labels and local labels',
    'a: b: nop\n1: brne 1f\nrjmp 1b\n1: rjmp 1b\n.Lx: call a\nrcall .Lx\n10: rjmp 10b',
    '000009f4fecfffcf0e940000fddfffcf',
  ],
  [
    'the dot, which in an instruction is its end',
    'nop\nrjmp .\nbrne .-2\njmp .+2\n.word ., .',
    '000000c0f9f70c9406000a000c00',
  ],
  ['numbers', r`.byte 10, 010, 0x1F, 0b101, -1, 'a', '\n', 'z`, '0a081f05ff610a7a'],
  [
    'the ranks of operators, which are not those of C',
    '.byte 1+2&4, 1|2+4, 2*3<<1, 1<<2+1, 7/2, -7/2, -7%2, 1!2, ~1, !0, 1==1, 1<0, 1&&2, 1+1==2',
    '01070c0503fdfffdfe01ff0001ff',
  ],
  [
    'parts of addresses',
    'ldi r16,lo8(-(t))\nldi r17,hi8(t+256)\nldi r18,pm_lo8(f)\nldi r19,hi8(gs(f))\nldi r20,hh8(0x123456)\nf: .word pm(f), gs(f), t\n.byte lo8(t), hi8(t)\n.data\nt: .byte 1',
    '00e012e025e030e042e105000500000100010100',
  ],
  [
    'aliases',
    'lsl r2\nrol r3\nclr r4\ntst r5\nser r16\nsbr r17,3\ncbr r18,3\n1: brlo 1b\nbrsh 1b\nbrbs 6,1b\nbrbc 1,1b\nbset 0\nbclr 6\nld r1,Y\nst Z,r2',
    '220c331c442455200fef13602c7ff8f3f0f7eef3e1f70894e89418802082',
  ],
  [
    'registers by number and by half',
    '.set t, 5\nmov t, t+1\nmovw X, Z\nadiw Z, 1\nmov xl, ZH\nmovw r24, yl',
    '562cdf013196af2fce01',
  ],
  [
    'symbols set again, and used before they are set',
    '.byte a\n.set a,1\n.set a,a+1\n.byte a\n.equ b,c+1\nc = 5\n.byte b\n.equiv d, 9\n.byte d',
    '01020609',
  ],
  [
    'differences of labels',
    's: .byte 1,2,3,4\ne: .rept e-s\nnop\n.endr\nldi r16, last-s\nlast:',
    '0102030400000000000000000ee0',
  ],
  [
    'macros with defaults, names and the rest',
    r`.macro m a b=7 c:vararg
.byte \a, \b
.byte \c
.endm
m 1 2 3,4
m 1 + 2, ,5
M b=1,a=2,c=3
m 1 -2 3`,
    '01020304030705020103ff03',
  ],
  [
    'macros that paste, count and leave',
    r`.macro load n, to:req
  ldi r\to, \n\()0
  l\@: rjmp l\@
  .if \n == 2
    .exitm
  .endif
  nop
.endm
load 1, 16
load 2, 17
.purgem load`,
    '0ae0ffcf000014e1ffcf',
  ],
  [
    'a macro that uses itself, and one that defines another',
    r`.macro down n
.byte \n
.if \n
down "(\n-1)"
.endif
.endm
down 3
.macro outer name
.macro \name x
inc \x
.endm
.endm
outer up
up r3`,
    '030201003394',
  ],
  [
    'repetitions',
    r`.set i, 0
.rept 2
.irp reg, r2 r3, r4
std Z+i, \reg
.set i, i+1
.endr
.endr
.irpc n, 123
push r1\n
.endr
.rept 0
junk
.endr`,
    '208231824282238234824582bf92cf92df92',
  ],
  [
    'conditions',
    r`x = 2
.if x == 1
.byte 1
.elseif x == 2
.ifdef y
.byte 2
.else
.byte 3
.endif
.else
.if nonsense(
.endif
.endif
.ifndef y
.byte 4
.endif
.ifc a,a
.byte 5
.endif
.ifnc a,a
.byte 6
.endif
.ifb
.byte 7
.endif
.ifeq x
.byte 8
.endif
.ifgt x
.byte 9
.endif`,
    '030405070900',
  ],
  [
    'data',
    r`.byte 1
.word 0x1234, -2
.short 3
.int 4
.long 0x12345678
.quad -3
.ascii "a\101\x41;$\"", "é"
.asciz "b\n"
.space 2, 7
.zero 1
.fill 2, 3, 0x010203
.fill 1, 8, -1`,
    '013412feff03000400000078563412fdffffffffffffff6141413b2422c3a9620a00070700030201030201ffffffff0000000000',
  ],
  [
    'alignment and origins',
    '.byte 1\n.align 2\n.byte 2\n.balign 8, 0x55\n.byte 3\n.p2align 1\n.org 0x10, 0xee\nnop\n.org . + 2\nret',
    '01000000025555550300eeeeeeeeeeee0000000008950000',
  ],
  [
    'sections in the linker’s order',
    '.word a,b,c,d,e,f\n.section .text.more,"ax",@progbits\nret\n.section .rodata\ne: .byte 5\n.data\n.byte 1\n.lcomm a,3\n.comm b,2,2\n.local c\n.comm c,1,4\n.section .bss\nd: .zero 1\n.pushsection .progmem.data,"a"\nf: .byte 9\n.popsection\n.text\nlds r0, a+1\n.data\n.previous\nnop',
    '090005010c01080104010101000000900601000008950105',
  ],
  [
    '#define',
    '#define SUM r16\n#define OTHER SUM\n#define TWICE(op, x) op x $ op x\n#define R(n) r##n\n#define ALL(...) .byte __VA_ARGS__\n#define TEXT(x) .ascii #x\ninc OTHER ; SUM(\nTWICE(dec,\n R(17))\nALL(1, 2)\nTEXT(ab)\n#undef SUM\n#define SUM r3\ninc OTHER',
    '03951a951a95010261623394',
  ],
  [
    '#if, which ranks as C does',
    '#define N 3\n#if defined(N) && !defined M && (1 + 2 & 4) == 0\n.byte 1\n#elif 1\n.byte 2\n#endif\n#ifdef M\n#error no\n#elif N > 2\n.byte 3\n#else\n.byte 4\n#endif\n#if __AVR_HAVE_MUL__\nnop\n#endif',
    '01030000',
  ],
  [
    '<avr/io.h>',
    '#include <avr/io.h>\nin ZL, _SFR_IO_ADDR(SPL)\nout _SFR_IO_ADDR(SREG), YH\nlds r0, RAMPZ\nldi XL, hi8(RAMEND)\nldi r16, _BV(SREG_T)\n.irp p, PINA, DDRB, PORTC, PIND, PORTE, SPH\n.byte \\p\n.endr',
    'edb7dfbf00905b00a0e100e439373530235e',
  ],
  [
    'what a compiler adds',
    '.file "a.c"\n.text\n.global f\n.type f, @function\nf: ret\n.size f, .-f\n.ident "GCC"\n.end\nanything',
    '0895',
  ],
  [
    'names of registers, which win over symbols',
    'x = 18\nxl = 18\nr100 = 7\nmovw x, r0\nadiw x, 1\nmov xl, x\nmov r100, x+1\nldd r0, Z+\nldd r0, Y',
    'd0011196a22f732e00800880',
  ],
  [
    '.exitm, which leaves the innermost macro or repetition',
    '.macro m\n.rept 2\n.irp a, 1, 2\n.byte \\a\n.exitm\n.endr\n.byte 3\n.endr\n.exitm\n.byte 4\n.endm\nm\n.rep 3\n.byte 5\n.exitm\n.endr',
    '010301030500',
  ],
  [
    '&name, which pastes even across spaces',
    'b = 3\nm: .macro a\n.byte &a, 7 & a, 1&a&0, 7&b, 7&\\a, 7&&b, \\(1)2\n.ascii "&a & a"\n.endm\nm 2',
    '0248780302010c3220262061',
  ],
  [
    'the count of macros in a repetition',
    '.macro m\n.byte \\@\n.endm\nm\n.irp a, 1, 2\n.byte \\@\nm\n.endr\n.irpc a, "x y"\n.byte \\@\n.endr',
    '0001010102030303',
  ],
  [
    '.eqv, which is evaluated at each use',
    '.byte c\nb = 1\n.eqv a, b+1\nc == 9\n.byte a\nb = 2\n.byte a',
    '09020300',
  ],
  [
    'comparisons of texts and of labels',
    'a: nop\nb:\n.if a < b\n.byte 1\n.endif\n.ifc x+ y, x +y\n.byte 2\n.endif\n.ifnes "a", "b"\n.byte 3\n.elsec\n.byte 4\n.endc',
    '000001020300',
  ],
  [
    'sections that never reach the chip',
    '.arch avr51\nnop\n.section .note.GNU-stack,"",@progbits\n.section .debug_info\na: .long a, b\n.uleb128 b-a\nb:\n.section .comment\n.asciz "x"\n.text\nret',
    '00000895',
  ],
  [
    'the offsets of a structure',
    '.struct 1\na: .struct a + 2\nb: .space 4\nc: .text\nldd r0, Z+b\n.byte a, 2*c',
    '0380010e',
  ],
  [
    'sections before and after .text',
    '.byte 1, 1\n.section .fini1,"ax"\n.byte 2, 2\n.section .lowtext,"ax"\n.byte 3, 3\n.section .init3,"ax"\n.byte 4, 4\n.section .vectors,"ax"\n.byte 5, 5',
    '05050303040401010202',
  ],
  [
    'rarer data and padding',
    '.uleb128 300\n.sleb128 -300\n.ascii "a" "b"\n.dc.b [1+2]\n.balign 16,,1\n.p2align 1, 7\n. = . + 2\na: # a comment',
    'ac02d47d616203070000000000000000',
  ],
  [
    'the symbols of the linker, and variables aligned by their size',
    '.word a, b, __bss_start, __heap_start, _etext, w\n.weak w\n.lcomm a, 1\n.comm b, 3',
    '00010401000107010c000000',
  ],
  [
    '#if that evaluates only what it needs',
    '#if N != 0 && 8/N > 1\n.byte 1\n#elif N ? 1/0 : -1 > 0u && 0xffffffffffffffff > 0 && !!3 == 1\n.byte 2\n#endif\n#define HAS_N defined(N)\n#if !HAS_N && __has_include(<avr/io.h>) && !__has_include("no.h")\n.byte 3\n#endif',
    '0203',
  ],
  [
    'macros that the preprocessor computes',
    '#define H <avr/io.h>\n#include H\n#define B(a, ...) .byte a, ##__VA_ARGS__\nB(__LINE__)\nB(__COUNTER__, __COUNTER__, PB3)\n#line 50\nB(__LINE__)\n#if __BYTE_ORDER__ == 1234 && defined UDR0\n.word XRAMEND\n#endif',
    '0400010332ffff00',
  ],
];

/** Sources that avr-gcc refuses, and a part of the message that they get here. */
export const REFUSED = [
  ['f: ldi r16, lo8(f>>1)', 'write pm_lo8(label)'],
  ['ldi r16, lo8(2*f)\nf:', 'can only add a constant to an address'],
  ['f: s = f & 255', 'can only add a constant to an address'],
  ['f: .word f + f', 'can only add a constant to an address'],
  ['ldi r16, 2*n', 'n is not defined in this file'],
  ['f: ldi r16, lo8(f)+1', '"+1" cannot follow lo8(…)'],
  ['f: ldi r16, lo8(-(f)+1)', '"+1" cannot follow -(…)'],
  ['f: ldi r16, -lo8(f)', 'lo8() can only be the whole operand'],
  ['f: ldi r16, pm(f)', 'pm() can only be the whole operand of .word'],
  ['adiw r24, lo8(3)', 'lo8() can only be the whole operand'],
  ['f: .word lo8(f)', 'lo8() can only be the whole operand'],
  ['f: .quad f', 'an address takes 4 bytes at most'],
  ['x = 18\nmovw x+2, r0', 'x is read as r26 here'],
  ['sbrc r0, n\nn = 3', 'the bit must be a constant'],
  ['cbr r16, -1', 'the mask must be from 0 to 255'],
  ['.equiv a, 1\n.set a, 2', 'a is defined already'],
  ['.arch avr6\n.arch avr5', 'does not agree with the chip'],
  ['#if lo8(1)\n#endif', 'lo8() is not a macro'],
];
