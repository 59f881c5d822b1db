/** Guesses the description of a work that has none, or one that names a function which is not there. */
import type { EngineChoice } from '../avr/sim/engine/choice';
import { type Description, USER_PREFIX } from '../catalog/user/build';
import { DescriptionError } from '../catalog/user/error';
import { FormatError } from '../lib/errors';
import type { AssetLoader } from '../run/asset-loader';
import { buildUntracked } from './build';
import type { ReadSource } from './image-parts';
import { withGuesses } from './starts';

/**
 * A curve program gets the first of its candidates under which the example comes out right. Failing that, it gets the
 * first that builds, or else the first of all, so that the user sees its errors.
 */
export async function guessDescription(
  assets: AssetLoader,
  { entries, candidatesFor, imageFor }: ReadSource,
  present: Description,
  engine: EngineChoice,
): Promise<Description | undefined> {
  if (!candidatesFor)
    return present.entry || entries.length === 0 ? undefined : withGuesses(present, entries);
  if (present.as && (!present.entry || entries.includes(present.entry))) return undefined;
  const candidates = candidatesFor(present);
  let firstBuilt: Description | undefined;
  for (const description of candidates) {
    try {
      const [work, image] = [{ name: 'guess', description }, await imageFor(description)];
      const { result } = await buildUntracked(assets, `${USER_PREFIX}guess`, work, image, engine);
      if (result.matches) return description;
      firstBuilt ??= description;
      if (result.isEndless) break;
    } catch (error) {
      if (!(error instanceof FormatError || error instanceof DescriptionError)) throw error;
    }
  }
  return firstBuilt ?? candidates.at(0);
}
