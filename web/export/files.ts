/** The files that `avr-ecc export` writes for one run. The page saves the same files. */
import { BOARDS } from '../../avr-src/board/boards';
import { type ChipId, CHIPS } from '../avr/isa/chips';
import type { Catalog } from '../catalog/catalog';
import type { AssetLoader } from '../run/asset-loader';
import type { Run } from '../run/run';
import { assemblyOf } from './assembly';
import { boardImage } from './board/image';
import { expectedReport } from './board/job';
import { portRun } from './board/port';
import { adapterNameOf, adapterOf, identifierOf, needsAdapter } from './c-call';
import { headerOf } from './header';
import type { Provenance } from './provenance';
import { speedscopeOf } from './speedscope';
import { type ExportedAssembly, userAssemblyOf } from './user-assembly';

/** The content of each file, by its name. */
export type Files = Record<string, string>;

export interface BoardOptions {
  /** The default is the chip of the run. */
  chip?: ChipId;
  /** The default is the clock of that chip's board. */
  megahertz?: number;
}

export interface BoardExport extends Required<BoardOptions> {
  files: Files;
  /** The run as the board will repeat it, with that chip's cycles. */
  run: Run;
  /** Why a file is left out. */
  notes: string[];
}

/** Throws a RunError that says why, if the kernel does not fit the chip. */
export async function exportForBoard(
  assets: AssetLoader,
  original: Run,
  provenance: Provenance,
  { chip = original.program.chip.id, megahertz = BOARDS[chip].megahertz }: BoardOptions = {},
): Promise<BoardExport> {
  const run = await portRun(assets, original, CHIPS[chip]);
  const { kernel } = run;
  const stem = identifierOf(kernel);
  const assembly: ExportedAssembly | undefined = kernel.build
    ? userAssemblyOf(original)
    : { files: { [`${stem}.S`]: await assemblyOf(assets, run, provenance) }, words: [`${stem}.S`] };
  const adapter: Files = needsAdapter(kernel) ? { [`${adapterNameOf(kernel)}.S`]: adapterOf(run) } : {};
  const files = {
    ...assembly?.files,
    ...adapter,
    [`${stem}.h`]: headerOf(run, provenance, [
      ...(assembly?.words ?? ['YOUR_FILES']),
      ...Object.keys(adapter),
    ]),
    [`${stem}.hex`]: boardImage(run, megahertz),
    [`${stem}.expected.txt`]: expectedReport(run),
  };
  const notes = assembly
    ? []
    : [
        `There is no ${stem}.S: the binary has static data or pointers into flash, so only its source can be linked anew.`,
      ];
  return { files, run, chip, megahertz, notes };
}

export const profileFile = (run: Run, provenance: Provenance, catalog: Catalog): Files => ({
  [`${identifierOf(run.kernel)}.speedscope.json`]: speedscopeOf(run, provenance, catalog),
});
