/**
 * A model of the chip's power: one number for each cycle. It counts bits on three buses: the instruction's words and
 * any address as the instruction begins, and the bytes that it writes as it ends. It was not fitted to a real chip.
 */
import { dataAddress, registersWritten } from '../../avr/isa/access';
import { wordAt } from '../../avr/isa/chip';
import type { Instruction } from '../../avr/isa/decode';
import { Machine } from '../../avr/sim/machine';
import type { ProgressListener } from '../../run/progress';
import { type Observer, type Recorded, replay } from '../../run/replay';
import type { PowerModel } from './settings';

const WEIGHTS = new Uint8Array(0x10000);
for (let value = 1; value < WEIGHTS.length; value++) WEIGHTS[value] = WEIGHTS[value >> 1] + (value & 1);

/** The address in RAM, I/O or flash that an instruction is about to read or write; else −1. */
export const busAddress = (instruction: Instruction, data: Uint8Array): number =>
  instruction.form.effect === 'loadFlash'
    ? wordAt(data, instruction.pointer)
    : dataAddress(instruction, data);

const writesMemory = ({ form: { effect } }: Instruction): boolean =>
  effect === 'store' || effect === 'push' || effect === 'output';

/** Adds up each instruction's bits, into the cycles in which it drives them onto a bus. */
class PowerMeter implements Observer {
  readonly power: Uint8Array<ArrayBuffer>;
  /** A Hamming weight is the distance from 0, so the weight model masks every earlier value to 0. */
  private readonly memoryMask: number;
  private readonly registersByPc: (number[] | undefined)[];
  private lastWord = 0;
  private lastAddress = 0;
  /** What the current instruction writes, and the values that it overwrites. No store is address −1. */
  private registers: number[] = [];
  private readonly oldRegisters = new Uint8Array(4);
  private storedAt = -1;
  private oldByte = 0;

  constructor({ program, recording }: Recorded, model: PowerModel) {
    this.power = new Uint8Array(recording.cycles);
    this.registersByPc = new Array<number[] | undefined>(program.chip.flashWords).fill(undefined);
    this.memoryMask = model === 'distance' ? 0xffff : 0;
  }

  before({ next, cycle, pc, data, program: { flash } }: Machine): void {
    const { power, memoryMask, oldRegisters } = this;
    for (let i = 0; i < next.words; i++) {
      power[cycle + i] = WEIGHTS[flash[pc + i] ^ this.lastWord];
      this.lastWord = flash[pc + i] & memoryMask;
    }
    const address = busAddress(next, data);
    if (address >= 0) {
      power[cycle] += WEIGHTS[address ^ this.lastAddress];
      this.lastAddress = address & memoryMask;
    }

    this.storedAt = writesMemory(next) ? address : -1;
    if (this.storedAt >= 0) this.oldByte = data[address] & memoryMask;
    const registers = (this.registers = this.registersByPc[pc] ??= registersWritten(next));
    for (let i = 0; i < registers.length; i++) oldRegisters[i] = data[registers[i]] & memoryMask;
  }

  after({ cycle, data }: Machine): void {
    const { registers, oldRegisters, storedAt } = this;
    let written = storedAt >= 0 ? WEIGHTS[data[storedAt] ^ this.oldByte] : 0;
    for (let i = 0; i < registers.length; i++) written += WEIGHTS[data[registers[i]] ^ oldRegisters[i]];
    this.power[cycle - 1] += written;
  }
}

/** The modelled power in each cycle of a run, without noise. */
export function powerOf(
  run: Recorded,
  model: PowerModel,
  onProgress?: ProgressListener,
): Uint8Array<ArrayBuffer> {
  const meter = new PowerMeter(run, model);
  replay(run, meter, { onProgress });
  return meter.power;
}
