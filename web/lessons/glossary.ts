/** The terms that a lesson explains where they first appear in a step. Each may have other spellings after a `|`. */
export const GLOSSARY: Record<string, string> = {
  accumulator: 'The few registers in which a running sum is kept, so that it need not go to RAM.',
  ALU: 'The arithmetic and logic unit. Its instructions add, subtract, shift and mask registers.',
  'body|bodies':
    'A kernel without its call, its return and the saving of the caller’s registers. Many papers count only this.',
  'branch|branches': 'An instruction that chooses, by a flag, which instruction runs next.',
  'calling convention':
    'The rules by which C calls a function: where its arguments are, and which registers it must hand back unchanged.',
  'carry|carries':
    'The extra bit of a sum that does not fit its register. The chip keeps it in a flag, for the next ADC to add in.',
  column:
    'All byte products that belong to one byte of the result: those whose two indices have the same sum.',
  comb: 'A method that reads several far-apart bits at once and looks their sum up in a table. One kind multiplies a fixed point, and another multiplies polynomials.',
  'constant time|constant-time':
    'Running the same instructions, for the same number of cycles, whatever the secret is.',
  'co-Z':
    'Two points written as fractions over one shared denominator Z, which makes adding them much cheaper.',
  cycle: 'One tick of the chip’s clock. Every instruction takes a whole number of them.',
  'double-and-add': 'Computing k·P from the top bit of k down: double for every bit, and add P for every 1.',
  'binary field':
    'A field of polynomials whose coefficients are bits. Adding is XOR, so there are no carries.',
  ECDH: 'Elliptic-curve Diffie–Hellman. Each side multiplies the other’s public point by its own secret, and both get the same point.',
  'elliptic curve':
    'The points (x, y) of a field that satisfy an equation such as y² = x³ + ax + b, with a rule for adding two of them.',
  'extension field': 'A field of polynomials whose coefficients are numbers modulo a small prime.',
  field:
    'A set of values that can be added, subtracted, multiplied and divided, such as the numbers modulo a prime.',
  flash:
    'The memory that holds the program. It is far larger than RAM, and keeps its contents without power.',
  fold: 'To replace the part of a number that lies outside its range by something congruent that lies inside, and add that in.',
  'Hamming weight': 'The number of bits that are 1.',
  hybrid: 'Product scanning over blocks of several bytes, with operand scanning inside each block.',
  inversion:
    'Finding 1/a in a field: the value whose product with a is 1. It costs very many multiplications.',
  Karatsuba: 'A way to multiply two numbers with three products of half the size, in place of four.',
  kernel: 'One routine of the firmware, such as a multiplication, that can be run and measured by itself.',
  ladder:
    'Montgomery’s way to compute k·P: keep two points that differ by P, and do one addition and one doubling for every bit.',
  load: 'An instruction that copies a byte from RAM into a register.',
  mask: 'A byte that is all zeros or all ones. ANDing with it chooses between a value and 0, with no branch.',
  'Montgomery reduction':
    'Adding the multiple of p that makes the low half of a number zero, and dropping that half. It divides by a power of two modulo p.',
  MUL: 'The instruction that multiplies two bytes. Its two-byte product goes to the registers r1 and r0.',
  'NIST prime':
    'A standard prime that is a sum of a few powers of two, chosen so that reducing by it takes only additions and subtractions.',
  operand: 'An input of an operation: in A·B, the numbers A and B.',
  'operand caching':
    'Cutting the rhombus into rows, and going along each so that the operand bytes in registers are used many times.',
  'operand scanning':
    'The schoolbook order: one byte of B times all of A, added into the result, row after row.',
  'Optimal Prime Field|OPF':
    'A field whose prime is u·2^k + 1 with a short u, so that nearly all of the prime’s bytes are zero.',
  phase: 'A named part of a kernel. The timeline and the listing show them.',
  'point at infinity':
    'The extra point ∞ that plays the part of zero: P + ∞ = P, and a point plus its mirror image is ∞.',
  'power trace':
    'The power that a chip draws, recorded over time. Here it comes from a model, not from a measurement.',
  'product scanning': 'Computing the result one column at a time, so that each of its bytes is stored once.',
  RAM: 'The memory that holds data. The chip cannot calculate there: a byte must first be loaded into a register.',
  'range-shifted representation|RSR':
    'Storing a value multiplied by a power of two, so that a product overhangs its range at both ends and can be folded in from both.',
  reduction: 'Bringing a long result back to the size of the prime p, without changing its value modulo p.',
  register: 'One of the 32 bytes inside the processor, r0 to r31. All arithmetic happens in them.',
  'rhombus|rhombuses':
    'A picture of a multiplication with one dot for each byte product, above the byte of the result that it feeds.',
  scalar: 'The whole number k in k·P. It is usually the secret key.',
  'scalar multiplication':
    'Computing k·P, the sum of k copies of the point P. It is nearly all the work of elliptic-curve cryptography.',
  'side channel':
    'Anything other than its output by which a device gives away what it computes, such as its time or its power.',
  store: 'An instruction that copies a register into a byte of RAM.',
  'window method': 'Computing k·P several bits at a time, with a table of small multiples of P.',
  'x-only':
    'Keeping only the x of each point. A ladder can, as it always knows the difference of the two points that it adds.',
};

export interface Term {
  name: string;
  meaning: string;
}

export const termsOf = (glossary: Record<string, string>): Term[] =>
  Object.entries(glossary).map(([names, meaning]) => ({ name: names.split('|')[0], meaning }));

/** Cuts texts into plain pieces and terms, and marks each term only the first time that it is met. */
export function termFinder(
  own: Record<string, string>,
): (text: string) => (string | (Term & { text: string }))[] {
  const spellings = new Map(
    Object.entries({ ...GLOSSARY, ...own }).flatMap(([names, meaning]) =>
      names
        .split('|')
        .map((one): [string, Term] => [one.toLowerCase(), { name: names.split('|')[0], meaning }]),
    ),
  );
  const choices = [...spellings.keys()]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((one) => one.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll(' ', '\\s'));
  const pattern = new RegExp(`(?<![\\p{L}\\d-])((?:${choices.join('|')})s?)(?![\\p{L}\\d-])`, 'iu');
  const met = new Set<string>();
  return (text) =>
    text.split(pattern).map((piece, i) => {
      const spelling = piece.toLowerCase().replace(/\s/g, ' ');
      const term = i % 2 === 1 && (spellings.get(spelling) ?? spellings.get(spelling.slice(0, -1)));
      if (!term || met.has(term.name)) return piece;
      met.add(term.name);
      return { ...term, text: piece };
    });
}
