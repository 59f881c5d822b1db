import { FormatError } from '../../lib/errors';

const LONGEST_TEXT = 2048;
const decoder = new TextDecoder();

/** Reads little-endian binary formats from front to back. */
export class Reader {
  constructor(
    private readonly bytes: Uint8Array,
    public position = 0,
  ) {}

  get done(): boolean {
    return this.position >= this.bytes.length;
  }

  take(count: number): Uint8Array {
    if (!(count >= 0 && this.position + count <= this.bytes.length))
      throw new FormatError('the file is cut short');
    return this.bytes.subarray(this.position, (this.position += count));
  }

  unsigned(size: number): number {
    return this.take(size).reduceRight((value, byte) => 256 * value + byte, 0);
  }

  /** Several unsigned numbers, given their sizes in bytes. */
  fields(...sizes: number[]): number[] {
    return sizes.map((size) => this.unsigned(size));
  }

  /** Text that ends in a zero byte. */
  text(): string {
    const window = this.bytes.subarray(this.position, this.position + LONGEST_TEXT);
    const length = window.includes(0) ? window.indexOf(0) : window.length;
    if (length === LONGEST_TEXT) throw new FormatError('the file is damaged: a name in it has no end');
    return decoder.decode(this.take(length + 1).subarray(0, length));
  }

  /** Reads a LEB128 number: seven bits a byte, lowest first. */
  leb(signed = false): number {
    for (let value = 0, scale = 1; ;) {
      const byte = this.unsigned(1);
      value += (byte & 0x7f) * scale;
      scale *= 128;
      if (byte < 0x80) return signed && byte & 0x40 ? value - scale : value;
    }
  }
}
