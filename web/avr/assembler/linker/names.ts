/** The names of a linked program's code and data. */
import type { ProgramParts } from '../../formats/program';
import { DATA_SPACE } from '../../isa/chip';
import type { Section } from '../sections';
import type { Unit } from '../unit';
import { isAddress } from '../values';
import type { Globals } from './globals';

type Names = Required<Pick<ProgramParts, 'functions' | 'labels' | 'objects' | 'globals'>>;

/** The labels of a unit, and the global symbols that are other names for them. */
function namedPlaces(
  unit: Unit,
  globals: Globals,
): { name: string; unit: Unit; section: Section; at: number }[] {
  return [...unit.symbols].flatMap(([name, { kind, value }]) => {
    const isNamed = (kind === 'label' || unit.isShared(name)) && !name.startsWith('.L');
    if (!isNamed || !isAddress(value) || globals.isReplaced(unit, name)) return [];
    const section = value.base as Section;
    return section.address === undefined
      ? []
      : [{ name, unit, section, at: section.address + Number(value.offset) }];
  });
}

export function namesOf(units: readonly Unit[], globals: Globals): Names {
  const names: Names = { functions: [], labels: [], objects: [], globals: [] };
  const named = units.flatMap((unit) => namedPlaces(unit, globals)).sort((a, b) => a.at - b.at);
  named.forEach(({ name, unit, section, at }, i) => {
    const declared = unit.sizes.get(name)?.value ?? 0n;
    const room = (section.address ?? 0) + section.bytes.length - at;
    const size = typeof declared === 'bigint' ? Math.max(0, Math.min(Number(declared), room)) : 0;
    if (section.kind !== 'flash') {
      const toNext = (named.at(i + 1)?.at ?? Infinity) - at;
      names.objects.push({ name, address: at - DATA_SPACE, size: size || Math.min(room, toNext) });
    } else if (at % 2 === 0) {
      const isFunction = unit.functions.has(name) || unit.isShared(name);
      names[isFunction ? 'functions' : 'labels'].push({ name, start: at / 2, end: (at + size) >> 1 });
      if (unit.isShared(name)) names.globals.push(name);
    }
  });
  return names;
}
