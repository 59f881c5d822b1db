/** The URL parameters of the Compare screen. */
import { type MetricName, METRICS } from '../analysis/compare/metrics';
import { Catalog } from '../catalog/catalog';
import { JOBS, TASKS } from '../catalog/jobs';
import { lacksNonce } from '../catalog/model/nonce';
import { STUDY_IDS } from '../catalog/papers/citations';
import { messageOf } from '../lib/errors';
import { type QueryFields, flagField, inputFields, type Query } from '../run/query';
import { MAX_SEED } from '../run/random';
import { readSpeed } from './debugger-url';
import { COMPARE_LISTS, COMPARE_VIEWS, type CompareRoute, VIEWS } from './route';

const DERIVED_NONCE = 'rfc6979';

export const compareFields = (route: CompareRoute): QueryFields => ({
  job: route.job,
  kernels: route.kernels?.join(','),
  seed: route.seed,
  ...inputFields(route.inputs ?? {}),
  nonce: lacksNonce(route.inputs ?? {}) && !route.keepsNonce ? DERIVED_NONCE : undefined,
  view: route.view,
  metric: route.metric,
  sort: route.sort || undefined,
  pair: route.pair?.join(','),
  picture: route.picture,
  sweep: route.sweep,
  paper: route.paper,
  at: route.cursor,
  speed: route.speed,
  list: route.list,
  inputs: flagField(route.showsInputs),
});

function readKernels(query: Query, name: string, catalog: Catalog): string[] | undefined {
  if (!query.params.has(name)) return undefined;
  const ids = query.list(name);
  for (const id of ids.filter((one) => !catalog.find(one)))
    query.problems.push(`there is no kernel called "${id}"`);
  return ids.filter(catalog.find);
}

function readPair(query: Query, catalog: Catalog): string[] | undefined {
  const pair = readKernels(query, 'pair', catalog);
  if (pair && query.list('pair').length !== 2) query.problems.push('"pair" must name two kernels');
  return pair?.length === 2 ? pair : undefined;
}

function readInputs(query: Query): CompareRoute['inputs'] {
  try {
    return query.inputs();
  } catch (error) {
    query.problems.push(messageOf(error));
    return undefined;
  }
}

const idsOf = (all: readonly { id: string }[]): string[] => all.map(({ id }) => id);

export function readCompare(query: Query, catalog: Catalog): CompareRoute {
  const kernels = readKernels(query, 'kernels', catalog);
  const inputs = readInputs(query);
  return {
    screen: 'compare',
    job: query.oneOf('job', idsOf(JOBS)),
    kernels: kernels && [...new Set(kernels)],
    seed: query.whole('seed', MAX_SEED),
    inputs,
    keepsNonce: (lacksNonce(inputs ?? {}) && !query.oneOf('nonce', [DERIVED_NONCE])) || undefined,
    view: query.oneOf('view', COMPARE_VIEWS),
    metric: query.oneOf('metric', Object.keys(METRICS) as MetricName[]),
    sort: query.params.get('sort') ?? undefined,
    pair: readPair(query, catalog),
    picture: query.oneOf('picture', VIEWS),
    cursor: query.whole('at', Number.MAX_SAFE_INTEGER),
    sweep: query.oneOf('sweep', idsOf(TASKS)),
    paper: query.oneOf('paper', STUDY_IDS),
    speed: readSpeed(query),
    list: query.oneOf('list', COMPARE_LISTS),
    showsInputs: query.flag('inputs'),
  };
}
