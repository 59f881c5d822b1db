import { ERASED_WORD } from '../../../web/avr/isa/chip';
import { DEFAULT_CHIP } from '../../../web/avr/isa/chips';
import { Machine } from '../../../web/avr/sim/machine';
import { Program } from '../../../web/avr/formats/program';

/** A program of these words, as one function called `main`. */
export function programOf(words, staticBytes = 0, chip = DEFAULT_CHIP) {
  const flash = new Uint16Array(chip.flashWords).fill(ERASED_WORD);
  flash.set(words);
  return new Program({
    chip: chip.id,
    flash,
    flashBytes: 2 * words.length,
    initialRam: new Uint8Array(staticBytes),
    functions: [{ name: 'main', start: 0, end: words.length }],
    labels: [],
    objects: [],
    lines: new Map(),
  });
}

/** A chip at the start of these words, with some bytes of its data space set. */
export function machineFor(words, bytes = {}, staticBytes = 0, chip = DEFAULT_CHIP) {
  const program = programOf(words, staticBytes, chip);
  const machine = new Machine(program);
  machine.restore({ cycle: 0, pc: 0, data: program.initialData() });
  Object.assign(machine.data, bytes);
  return machine;
}
