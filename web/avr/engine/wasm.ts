/**
 * The little of WebAssembly's binary format that the engine needs: 32-bit expressions, and modules of
 * functions over one memory. Opcodes are from chapter 5 of the WebAssembly Core Specification.
 */

/** An expression or a statement: its parts, and then its own bytes. */
interface Node {
  parts: readonly Code[];
  bytes: readonly number[];
}

/** A number stands for that constant. */
export type Code = number | Node;

/** LEB128 */
function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...unsigned(value >>> 7)];
}

const NO_PARTS: readonly Code[] = [];
const END = 0x0b;
const I32 = 0x7f;
const NO_RESULT = 0x40;

const plain = (...bytes: number[]): Node => ({ parts: NO_PARTS, bytes });

function operator(opcode: number): (...operands: Code[]) => Node {
  const bytes = [opcode];
  return (...parts) => ({ parts, bytes });
}

export const add = operator(0x6a);
export const subtract = operator(0x6b);
export const multiply = operator(0x6c);
export const and = operator(0x71);
export const or = operator(0x72);
export const xor = operator(0x73);
export const shiftLeft = operator(0x74);
export const shiftRight = operator(0x76);
export const signExtendByte = operator(0xc0);
/** These three give 0 or 1, and take numbers as unsigned. */
export const isZero = operator(0x45);
export const equal = operator(0x46);
export const atLeast = operator(0x4f);
export const select: (ifTrue: Code, ifFalse: Code, condition: Code) => Node = operator(0x1b);

/** By index. Every function numbers its locals from 0, so these are made once and shared. */
const getters: Node[] = [];
const setters: number[][] = [];

export const local = (index: number): Node => (getters[index] ??= plain(0x20, ...unsigned(index)));
export const setLocal = (index: number, value: Code): Node => ({
  parts: [value],
  bytes: (setters[index] ??= [0x21, ...unsigned(index)]),
});

/** The address is offset + index, which does not wrap: a negative index is far outside memory, and traps. */
const loader =
  (opcode: number) =>
  (offset: number, index: Code = 0): Node => ({ parts: [index], bytes: [opcode, 0, ...unsigned(offset)] });
const storer =
  (opcode: number) =>
  (offset: number, index: Code, value: Code): Node => ({
    parts: [index, value],
    bytes: [opcode, 0, ...unsigned(offset)],
  });

export const [load8, load16, load32] = [0x2d, 0x2f, 0x28].map(loader);
export const [store8, store16, store32] = [0x3a, 0x3b, 0x36].map(storer);

export const TRAP = plain(0x00);
export const returnWith: (value: Code) => Node = operator(0x0f);

export const when = (condition: Code, ...body: Code[]): Node => ({
  parts: [condition, plain(0x04, NO_RESULT), ...body],
  bytes: [END],
});

/** Only a return or a trap leaves it. */
export const forever = (...body: Code[]): Node => ({
  parts: [plain(0x03, NO_RESULT), ...body],
  bytes: [0x0c, 0, END, ...TRAP.bytes],
});

/** Calls the function in a slot of the table. */
export const callSlot = (slot: Code): Node => ({ parts: [slot], bytes: [0x11, 0, 0] });

function write(code: Code, out: number[]): void {
  if (typeof code !== 'number') {
    const { parts, bytes } = code;
    for (let i = 0; i < parts.length; i++) write(parts[i], out);
    for (let i = 0; i < bytes.length; i++) out.push(bytes[i]);
    return;
  }
  out.push(0x41); // i32.const, and then signed LEB128
  let rest = code;
  for (; rest < -0x40 || rest >= 0x40; rest >>= 7) out.push(0x80 | (rest & 0x7f));
  out.push(rest & 0x7f);
}

type Bytes = ArrayLike<number>;

function join(...pieces: Bytes[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(pieces.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const piece of pieces) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}

const sized = (bytes: Bytes): Uint8Array => join(unsigned(bytes.length), bytes);
const vector = (items: readonly Bytes[]): Uint8Array => join(unsigned(items.length), ...items);
const section = (id: number, items: readonly Bytes[]): Uint8Array => join([id], sized(vector(items)));
const name = (text: string): number[] => [text.length, ...[...text].map((letter) => letter.charCodeAt(0))];

/** An encoded function. Each takes nothing, and returns one 32-bit number: the last value in its body. */
export type Func = Uint8Array;

export function func(locals: number, body: readonly Code[]): Func {
  const out = [...vector([[...unsigned(locals), I32]])];
  write({ parts: body, bytes: [END] }, out);
  return sized(out);
}

const PREAMBLE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const [TYPES, IMPORTS, FUNCTIONS, EXPORTS, BODIES] = [1, 2, 3, 7, 10];
const [FUNCTION_KIND, TABLE_KIND, MEMORY_KIND] = [0, 1, 2];
const [FUNCTION_TYPE, FUNCTION_REFERENCE] = [0x60, 0x70];
const ANY_SIZE = [0, 0];

export interface Imports {
  memory: WebAssembly.Memory;
  /** Only for functions that use `callSlot`: each module that has the table keeps a copy of it. */
  table?: WebAssembly.Table;
}

/** Compiles the functions as one module. Throws if the browser will not. */
export function compile(functions: readonly Func[], imports: Imports): (() => number)[] {
  const imported = [[...name('chip'), ...name('memory'), MEMORY_KIND, ...ANY_SIZE]];
  if (imports.table)
    imported.push([...name('chip'), ...name('table'), TABLE_KIND, FUNCTION_REFERENCE, ...ANY_SIZE]);
  const bytes = join(
    PREAMBLE,
    section(TYPES, [[FUNCTION_TYPE, ...vector([]), ...vector([[I32]])]]),
    section(IMPORTS, imported),
    section(
      FUNCTIONS,
      functions.map(() => [0]),
    ),
    section(
      EXPORTS,
      functions.map((_, i) => [...name(`${i}`), FUNCTION_KIND, ...unsigned(i)]),
    ),
    section(BODIES, functions),
  );
  const module = new WebAssembly.Module(bytes);
  const { exports } = new WebAssembly.Instance(module, { chip: { ...imports } });
  return functions.map((_, i) => exports[i] as () => number);
}
