/** The macros that avr-gcc 5.4 defines for a `.S` file. */
import { range } from '../../../lib/collections';
import { IO_START } from '../../isa/chip';
import { type Chip, hasRampz } from '../../isa/chips';

const flags = (names: string): string[] => names.split(' ').map((name) => `${name} 1`);

const features = (names: string): string[] => names.split(' ').map((name) => `__AVR_HAVE_${name}__ 1`);

/** The sizes of C's types, in bytes. */
const SIZES = {
  2: 'SHORT INT POINTER SIZE_T PTRDIFF_T WCHAR_T WINT_T',
  4: 'LONG FLOAT DOUBLE LONG_DOUBLE',
  8: 'LONG_LONG',
};

const OF_THE_COMPILER = [
  ...flags('__ASSEMBLER__ __ELF__ __STDC__ __STDC_HOSTED__ __NO_INLINE__ __WITH_AVRLIBC__ __FLASH __MEMX'),
  ...flags('__BIGGEST_ALIGNMENT__ __GNUC_STDC_INLINE__ __PRAGMA_REDEFINE_EXTNAME __USING_SJLJ_EXCEPTIONS__'),
  '__GNUC__ 5',
  '__GNUC_MINOR__ 4',
  '__GNUC_PATCHLEVEL__ 0',
  '__VERSION__ "5.4.0"',
  '__GXX_ABI_VERSION 1009',
  '__FINITE_MATH_ONLY__ 0',
  '__USER_LABEL_PREFIX__',
  '__REGISTER_PREFIX__',
  '__ORDER_LITTLE_ENDIAN__ 1234',
  '__ORDER_BIG_ENDIAN__ 4321',
  '__ORDER_PDP_ENDIAN__ 3412',
  '__BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__',
  '__FLOAT_WORD_ORDER__ __ORDER_LITTLE_ENDIAN__',
  '__CHAR_BIT__ 8',
  '__SCHAR_MAX__ 0x7f',
  '__SHRT_MAX__ 0x7fff',
  '__INT_MAX__ 0x7fff',
  '__LONG_MAX__ 0x7fffffffL',
  '__LONG_LONG_MAX__ 0x7fffffffffffffffLL',
  ...Object.entries(SIZES).flatMap(([size, types]) =>
    types.split(' ').map((type) => `__SIZEOF_${type}__ ${size}`),
  ),
];

/** Each macro is written as it would follow `#define`. */
export const predefinedFor = (chip: Chip): string[] => [
  ...OF_THE_COMPILER,
  ...flags(
    `AVR __AVR __AVR__ __AVR_MEGA__ __AVR_ENHANCED__ __AVR_${chip.title}__ __AVR_${chip.pcBytes}_BYTE_PC__`,
  ),
  ...features('MUL MOVW JMP_CALL LPMX SPH 16BIT_SP'),
  ...(hasRampz(chip) ? features('ELPM ELPMX RAMPZ') : []),
  ...(chip.pcBytes === 3 ? features('EIJMP_EICALL') : []),
  // C has an address space for each further 64 KB of flash.
  ...range(Math.ceil(chip.flashWords / 0x8000) - 1).map((i) => `__FLASH${i + 1} 1`),
  `__AVR_ARCH__ ${chip.family}`,
  `__AVR_DEVICE_NAME__ ${chip.id}`,
  `__AVR_SFR_OFFSET__ ${IO_START}`,
];

/** The families of avr-gcc's other macros, which describe C's types and built-in functions, or the time of day. */
export const UNSUPPORTED_PREDEFINED = new RegExp(
  `^(_Pragma|__(DATE|TIME|TIMESTAMP|DECIMAL_DIG)__|__has_include_next|__(${[
    'BUILTIN_AVR|ATOMIC|GCC_(ATOMIC|IEC)',
    'FLT|L?DBL|DEC\\d*',
    'U?(S|L|LL)?(FRACT|ACCUM)|U?[QHSDT][QA]',
    'U?INT(\\d+|MAX|PTR|_FAST\\d+|_LEAST\\d+)|CHAR\\d+|WCHAR|WINT|SIZE|PTRDIFF|SIG_ATOMIC',
  ].join('|')})_[A-Z\\d_]+)$`,
);
