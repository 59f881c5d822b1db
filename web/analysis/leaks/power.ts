/**
 * A model of the chip's power: one number for each cycle. It counts bits on three buses: the instruction's words and
 * any address as the instruction begins, and the bytes that it writes as it ends. It was not fitted to a real chip.
 */
import { dataAddress, registersWritten } from '../../avr/isa/access';
import { FLASH_WORDS, wordAt } from '../../avr/isa/chip';
import type { Instruction } from '../../avr/isa/decode';
import type { ProgressListener } from '../../run/progress';
import { inStretches, machineAtStart, type Recorded } from './replay';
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

/** Without noise. */
export function powerOf(
  run: Recorded,
  model: PowerModel,
  onProgress?: ProgressListener,
): Uint8Array<ArrayBuffer> {
  const power = new Uint8Array(run.recording.cycles);
  const machine = machineAtStart(run);
  const { data } = machine;
  const { flash } = run.program;
  /** A weight is the distance from 0, so the one model forgets what the other remembers. */
  const memory = model === 'distance' ? 0xffff : 0;
  const registersByPc = new Array<number[] | undefined>(FLASH_WORDS).fill(undefined);
  const before = new Uint8Array(4);
  let [lastWord, lastAddress] = [0, 0];

  function step(): void {
    const { next, cycle, pc } = machine;
    for (let i = 0; i < next.words; i++) {
      power[cycle + i] = WEIGHTS[flash[pc + i] ^ lastWord];
      lastWord = flash[pc + i] & memory;
    }
    const address = busAddress(next, data);
    if (address >= 0) {
      power[cycle] += WEIGHTS[address ^ lastAddress];
      lastAddress = address & memory;
    }

    const stores = writesMemory(next);
    const registers = (registersByPc[pc] ??= registersWritten(next));
    const overwritten = stores ? data[address] & memory : 0;
    for (let i = 0; i < registers.length; i++) before[i] = data[registers[i]] & memory;
    machine.step();
    let written = stores ? WEIGHTS[data[address] ^ overwritten] : 0;
    for (let i = 0; i < registers.length; i++) written += WEIGHTS[data[registers[i]] ^ before[i]];
    power[machine.cycle - 1] += written;
  }

  const runTo = (end: number): void => {
    while (machine.cycle < end) step();
  };
  inStretches(power.length, runTo, onProgress);
  return power;
}
