/** The linker: it joins the units' sections, works out the bytes that wait for addresses, and builds the program. */
import type { SourceLine } from '../../formats/dwarf';
import type { ProgramParts } from '../../formats/program';
import { ERASED_WORD } from '../../isa/chip';
import { type Problems, SourceError } from '../problems';
import type { Section } from '../sections';
import { checkRoom, type Linker, type Unit } from '../unit';
import { type Address, isAddress } from '../values';
import { Globals } from './globals';
import { layOutSections, layoutSymbols } from './layout';
import { namesOf } from './names';
import { Trampolines } from './trampolines';

function addressOf({ base, offset }: Address): bigint {
  const { address, name } = base as Section;
  if (address === undefined) throw new SourceError(`this refers to the section ${name}, which is not loaded`);
  return BigInt(address) + offset;
}

function stubTargetsOf(unit: Unit, globals: Globals, problems: Problems): Address[] {
  const targets: Address[] = [];
  for (const { value, line } of unit.stubTargets)
    problems.at(line, () => {
      const target = globals.targetOf(unit, value);
      if (isAddress(target) && (target.base as Section).kind === 'flash') targets.push(target);
    });
  return targets;
}

/** Works out a unit's fixups, and notes the line of each word of its instructions. */
function applyFixups(unit: Unit, linker: Linker, lines: Map<number, SourceLine>, problems: Problems): void {
  for (const { section, offset, line, isInstruction, bytes } of unit.fixups) {
    const address = (section.address ?? 0) + offset;
    problems.at(line, () => {
      if (isInstruction && address % 2 === 1)
        throw new SourceError('this is at an odd address; put ".balign 2" after the data before it');
      bytes(linker, address).forEach((byte, i) => {
        section.bytes[offset + i] = byte;
        if (isInstruction && i % 2 === 0) lines.set((address + i) / 2, { file: line.file, line: line.line });
      });
    });
  }
}

export function link(units: readonly Unit[], problems: Problems): ProgramParts {
  const [{ chip }] = units;
  const globals = new Globals(units, problems);
  const trampolines = new Trampolines(
    chip.pcBytes === 3 ? units.flatMap((unit) => stubTargetsOf(unit, globals, problems)) : [],
  );
  const sections = [trampolines.section, ...units.flatMap((unit) => [...unit.sections.values()])];
  const layout = layOutSections(sections, chip);
  const { codeEnd, dataStart, dataEnd, noinitEnd, flashBytes } = layout;
  checkRoom(chip, { flash: flashBytes, ram: noinitEnd - dataStart });
  for (const [name, address] of Object.entries(layoutSymbols(layout)))
    globals.provided.set(name, BigInt(address));
  trampolines.aim(addressOf);

  const lines = new Map<number, SourceLine>();
  for (const unit of units) {
    const valueOf: Linker['valueOf'] = (value) => {
      const target = globals.targetOf(unit, value);
      return isAddress(target) ? addressOf(target) : target;
    };
    applyFixups(
      unit,
      { valueOf, nearAddressOf: (value) => trampolines.near(valueOf(value)) },
      lines,
      problems,
    );
  }

  const flash = new Uint16Array(chip.flashWords).fill(ERASED_WORD);
  const image = new Uint8Array(flash.buffer).fill(0, 0, flashBytes);
  const initialRam = new Uint8Array(noinitEnd - dataStart);
  for (const { kind, bytes, address = 0 } of sections) {
    if (kind === 'flash') image.set(bytes, address);
    else if (kind === 'data') initialRam.set(bytes, address - dataStart);
  }
  image.set(initialRam.subarray(0, dataEnd - dataStart), codeEnd);
  const constantBytes = flashBytes - 2 * lines.size;
  return { chip: chip.id, flash, flashBytes, initialRam, lines, constantBytes, ...namesOf(units, globals) };
}
