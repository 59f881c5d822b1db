import { type DirectEmitter, halvesOf } from '../../emit/direct';
import type { Factor } from './carry-catchers';

/** An operand addressed through Y or Z. It tracks the pointer's offset, because loops move the pointer. */
export class PointerOperand {
  private at = 0;

  constructor(
    private readonly asm: DirectEmitter,
    readonly name: string,
    readonly pointer: 'Y' | 'Z',
  ) {}

  load(index: number): Factor {
    if (index < this.at) this.seek(0);
    const factor = { register: this.asm.claimOne(), name: `${this.name}[${index}]`, index };
    this.asm.op('ldd', [factor.register, `${this.pointer}+${index - this.at}`], factor.name);
    return factor;
  }

  seek(index: number): void {
    const by = index - this.at;
    const [low] = halvesOf(this.pointer);
    if (by) this.asm.op(by > 0 ? 'adiw' : 'sbiw', [low, Math.abs(by)], `to ${this.name}[${index}] @loop`);
    this.at = index;
  }

  /** Records that a loop has left the pointer at this byte. It emits no code. */
  assumeAt(index: number): void {
    this.at = index;
  }
}
