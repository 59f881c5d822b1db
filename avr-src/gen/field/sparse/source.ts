import { type DirectEmitter, halvesOf } from '../../emit/direct';
import type { Factor } from './catchers';

/** An operand behind Y or Z. It knows where the pointer is, as loops move that. */
export class Source {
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

  /** Takes note that a loop has left the pointer here. */
  arrive(index: number): void {
    this.at = index;
  }
}
