/**
 * Z holds a word address of 16 bits, which reaches 128 KB. On a chip with more flash, avr-ld puts a JMP in low flash
 * for each target of `gs()`, and uses that trampoline's address for a target that lies too high.
 */
import { groupBy } from '../../../lib/collections';
import { formNamed } from '../../isa/instructions';
import { bytesOfInstruction } from '../encode';
import type { Section } from '../sections';
import type { Address } from '../values';

const REACH = 0x20000n;
const JUMP = formNamed('jmp');
const JUMP_BYTES = JUMP.pattern.length / 8;

export class Trampolines {
  readonly section: Section;
  private readonly targets: Address[];
  private readonly byTarget = new Map<bigint, bigint>();

  constructor(targets: readonly Address[]) {
    this.targets = [...groupBy(targets, ({ base }) => base).values()].flatMap((inSection) => [
      ...new Map(inSection.map((target) => [target.offset, target])).values(),
    ]);
    const bytes = new Array<number>(JUMP_BYTES * this.targets.length).fill(0);
    this.section = { name: '.trampolines', kind: 'flash', bytes, alignment: 1 };
  }

  /** Writes the jumps, once the sections have their addresses. */
  aim(addressOf: (target: Address) => bigint): void {
    const { section } = this;
    const addresses = this.targets.map(addressOf);
    section.bytes = addresses.flatMap((address) => bytesOfInstruction(JUMP, { k: Number(address / 2n) }));
    addresses.forEach((address, i) =>
      this.byTarget.set(address, BigInt((section.address ?? 0) + JUMP_BYTES * i)),
    );
  }

  near(address: bigint): bigint {
    return address < REACH ? address : (this.byTarget.get(address) ?? address);
  }
}
