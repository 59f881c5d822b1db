/** The facts of a run that a lesson names. The run is written as in a link: `p256/mul/rsr?in.a=ff&raw=1`. */
import { BUILT_IN } from '../catalog/catalog';
import { FormatError } from '../lib/errors';
import type { AssetLoader } from '../run/asset-loader';
import { execute } from '../run/execute';
import { Query } from '../run/query';
import { readRequest } from '../run/request-fields';
import { openRun } from '../run/run';
import type { Facts } from './expression';
import { factsOf } from './facts';
import { proofFacts } from './proof';
import { TOY } from './toy/curve';
import { readToy } from './toy/settings';
import { toyPoints, toyWalk, type ToyWalk } from './toy/walk';

function toyFacts({ operations, result }: ToyWalk): Facts {
  const doublings = operations.filter(({ isDoubling }) => isDoubling).length;
  return {
    p: () => TOY.p,
    b: () => TOY.b,
    points: () => toyPoints().length,
    operations: () => operations.length,
    doublings: () => doublings,
    additions: () => operations.length - doublings,
    x: () => result?.x ?? '∞',
    y: () => result?.y ?? '∞',
  };
}

export async function factsOfLink(assets: AssetLoader, link: string): Promise<Facts> {
  const [id, search = ''] = link.split('?');
  const query = new Query(search);
  const toy = id === 'toy' ? readToy(query) : undefined;
  const request = toy ? undefined : readRequest(id, query, BUILT_IN);
  if (query.problems.length > 0) throw new FormatError(query.problems[0].replace(/, so the example.*/, ''));
  const fields = `?v=1${search && `&${search}`}`;
  if (toy) return { ...toyFacts(toyWalk(toy)), k: () => toy.k, link: () => `toy${fields}` };
  const run = await openRun(assets, await execute(assets, request as NonNullable<typeof request>));
  if (!run.matches) throw new FormatError(`${id} differs from the reference`);
  return {
    ...factsOf(run),
    ...proofFacts(run),
    link: () => `explore/${id}${fields}`,
    leaksLink: () => `leaks/${id}${fields}`,
  };
}
