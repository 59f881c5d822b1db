/** Decides whether opened files make a new work, or update one that the user already has. */
import type { SourceFile } from '../avr/assembler/files';
import { isElf } from '../avr/formats/elf';
import { fromBase64 } from '../lib/base64';
import { breakpointsAfterEdit } from './breakpoints';
import { fileNameOf, loadedWork, notAProgram, type Opened } from './files';
import { type AssemblySource, isSameWork, isTyped, LONGEST_NAME, type Source, type Work } from './work';

/** The work to show, and the id of the existing work that it replaces or equals. Without an id, the work is new. */
export interface PlacedWork {
  id?: string;
  work: Work;
}

const mergeFiles = (old: readonly SourceFile[], given: readonly SourceFile[]): SourceFile[] => [
  ...old.map((file) => given.find(({ name }) => name === file.name) ?? file),
  ...given.filter((file) => !old.some(({ name }) => name === file.name)),
];

export const withNameSuffix = (work: Work, suffix: string): Work => ({
  ...work,
  name: `${work.name.slice(0, LONGEST_NAME - suffix.length - 3)} (${suffix})`,
});

/** Updates a work's source. Text that was typed in the Lab exists nowhere else, so a file never replaces it. */
function updateSource(id: string, old: Work, source: Work['source']): PlacedWork {
  const isKept = (file: SourceFile): boolean =>
    source.kind !== 'generator' && source.files.some(({ text }) => text === file.text);
  const wouldLose = isTyped(old.source) && !old.source.files.every(isKept);
  const work = { ...old, source, breakpoints: breakpointsAfterEdit(old, source) };
  return wouldLose ? { work: withNameSuffix(work, 'from disk') } : { id, work };
}

const isElfSource = (source: Source): boolean =>
  source.kind === 'binary' && isElf(fromBase64(source.base64.slice(0, 8)));

const unitsOf = ({ units, files }: AssemblySource): string[] => units ?? [files[0].name];

/** Each unit that was opened is one of the old source's. */
const isPartOf = (old: AssemblySource, opened: AssemblySource): boolean =>
  unitsOf(opened).every((name) => unitsOf(old).includes(name));

function isRebuild(old: Source, opened: Source): boolean {
  if (old.kind === 'assembly' && opened.kind === 'assembly' && isPartOf(old, opened)) return true;
  return old.kind === opened.kind && fileNameOf(old) === fileNameOf(opened);
}

/** The included files and the settings are kept. So are the other units, unless a new one comes. */
function mergeAssembly(old: AssemblySource, opened: AssemblySource): AssemblySource {
  const units = isPartOf(old, opened) ? old.units : opened.units;
  const dropped = units === old.units ? [] : unitsOf(old).filter((name) => !unitsOf(opened).includes(name));
  const kept = old.files.filter(({ name }) => !dropped.includes(name));
  return { ...old, ...opened, units, files: mergeFiles(kept, opened.files) };
}

/**
 * A file with the name of an earlier one is taken to be its rebuild, and keeps its description and breakpoints.
 * @param works the work on the screen first, if there is one, and then the most recent
 */
export function placeOpened(
  opened: Opened,
  works: readonly Required<PlacedWork>[],
  shown?: string,
): PlacedWork {
  if ('work' in opened) return works.find(({ work }) => isSameWork(work, opened.work)) ?? opened;
  if ('companions' in opened) {
    const old = works.find(({ id }) => id === shown);
    const source = old?.work.source;
    if (!old || (source?.kind !== 'assembly' && source?.kind !== 'binary'))
      throw notAProgram(opened.companions);
    if (source.kind === 'assembly' && opened.companions.some(({ name }) => /\.(c|cc|cpp)$/i.test(name)))
      throw notAProgram(opened.companions);
    return updateSource(old.id, old.work, { ...source, files: mergeFiles(source.files, opened.companions) });
  }
  const { source } = opened;
  const earlier = works.filter(({ work }) => isRebuild(work.source, source));
  const old = earlier.find(({ work }) => !isTyped(work.source)) ?? earlier.at(0);
  if (!old || old.work.source.kind === 'generator') return { work: loadedWork(source) };
  const before = old.work.source;
  if (before.kind === 'assembly' && source.kind === 'assembly')
    return updateSource(old.id, old.work, mergeAssembly(before, source));
  // An older binary's sources are dropped, since they would show the wrong lines. Its chip is kept only for a HEX
  // file, since an ELF file names its own.
  return updateSource(old.id, old.work, isElfSource(source) ? source : { ...source, chip: before.chip });
}
