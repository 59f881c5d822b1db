/** The works that the Lab offers to start from. */
import { KERNELS } from '../catalog/kernels/kernels';
import type { Kernel } from '../catalog/model/kernel';
import type { Description } from '../catalog/user/build';
import { standaloneLines } from '../export/assembly';
import type { AssetLoader } from '../run/asset-loader';
import { type AssemblySource, LONGEST_NAME, type Work } from './work';

/** A copy of a built-in kernel and of everything that it calls, in one file. */
export async function catalogueWork(
  assets: AssetLoader,
  kernel: Kernel,
): Promise<Work & { source: AssemblySource }> {
  const lines = await standaloneLines(assets, kernel);
  const text = [`; Your copy of ${kernel.id}.`, `    .global ${kernel.symbol}`, ...lines, ''].join('\n');
  return {
    name: `My ${kernel.title}`.slice(0, LONGEST_NAME),
    source: { kind: 'assembly', files: [{ name: `${kernel.symbol}.S`, text }] },
    description: { entry: kernel.symbol, as: kernel.id },
    breakpoints: [],
  };
}

const SMALL_EXAMPLE = String.raw`; r = A·B for N bytes, column by column.
; C calls it as multiply(r, a, b).
; If you change N, say so under "Computes".

    .equ N, 4

#define ZERO r22
#define SUM0 r18
#define SUM1 r19
#define SUM2 r20

; SUM += A[i]·B[j]
.macro product i, j
    ldd  r24, Z+\i
    ldd  r25, Y+\j
    mul  r24, r25
    add  SUM0, r0
    adc  SUM1, r1
    adc  SUM2, ZERO
.endm

    .global multiply
multiply:
    push YL                 ; the caller keeps Y
    push YH
    movw XL, r24            ; X = r
    movw ZL, r22            ; Z = A
    movw YL, r20            ; Y = B
    clr  ZERO
    clr  SUM0
    clr  SUM1
    clr  SUM2

    .set column, 0
.rept 2*N - 1
    .set i, 0
  .rept N
    .if column - i >= 0 && column - i < N
    product i, column - i
    .endif
    .set i, i + 1
  .endr
    st   X+, SUM0           ; this column is complete
    mov  SUM0, SUM1
    mov  SUM1, SUM2
    clr  SUM2
    .set column, column + 1
.endr
    st   X, SUM0

    pop  YH
    pop  YL
    clr  r1                 ; C expects r1 = 0
    ret
`;

export const SMALL_WORK: Work = {
  name: 'My small multiplication',
  source: { kind: 'assembly', files: [{ name: 'multiply.S', text: SMALL_EXAMPLE }] },
  description: { entry: 'multiply', as: 'mp32/mul' },
  breakpoints: [],
};

/** A curve program that was pasted. What it computes is guessed when it is first built. */
export const pastedWork = (text: string): Work => ({
  name: 'My formula',
  source: { kind: 'program', files: [{ name: 'formula.py', text }] },
  description: { entry: '', as: '' },
  breakpoints: [],
});

/** Fills in what the user left empty: the likeliest entry symbol, and the built-in kernel that has the same symbol. */
export function withGuesses(description: Description, entries: readonly string[]): Description {
  const entry = description.entry || (entries.at(0) ?? '');
  const named = KERNELS.filter(({ symbol }) => symbol === entry);
  return { ...description, entry, as: description.as || (named.length === 1 ? named[0].id : '') };
}
