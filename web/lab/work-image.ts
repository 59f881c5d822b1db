/** The image of any kind of work. The compiler is loaded only for a curve program. */
import type { AssetLoader } from '../run/asset-loader';
import { defaultEntryOf, entriesOf, imageOf } from './image';
import type { Image, ReadSource } from './image-parts';
import type { Work } from './work';

/** Throws a FormatError that says what is wrong with the source. */
export async function readSource(assets: AssetLoader, source: Work['source']): Promise<ReadSource> {
  if (source.kind === 'program') return (await import('./program-image')).readProgram(assets, source);
  const image = imageOf(source);
  return {
    entries: entriesOf(image),
    defaultEntry: defaultEntryOf(image),
    imageFor: () => Promise.resolve(image),
  };
}

export const imageOfWork = async (
  assets: AssetLoader,
  { source, description }: Pick<Work, 'source' | 'description'>,
): Promise<Image> => (await readSource(assets, source)).imageFor(description);
