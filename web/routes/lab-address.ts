/** The fields of the Lab's address. */
import { RAM_END } from '../avr/chip';
import { type Notation, NOTATIONS } from '../catalog/typed-input';
import { messageOf } from '../run/errors';
import { OWN_PREFIX } from '../run/own';
import { type LabPlace, labPlace, VIEWS } from './place';
import { type Fields, inputFields, type Query } from '../run/query';

/** A user's kernel in an address: in its path, as in `#/lab/ID` and `#/leaks/lab/ID`, or in a list of Compare's. */
export const OWN_ID = new RegExp(
  `(?<=^#/(?:explore/|leaks/)?|[?&](?:kernels|pair)=(?:[^&]*,)?)${OWN_PREFIX}[a-z\\d]+`,
  'g',
);

/** A shared link also holds each of those kernels, in a field named after its id. */
export const WORK_FIELD = 'work.';

export const labFields = (place: LabPlace): Fields => ({
  ...inputFields(place.inputs),
  raw: place.raw ? 1 : undefined,
  as: place.notation,
  message: place.message || undefined,
  view: place.view,
  at: place.cursor,
  zoom: place.zoom || undefined,
  watch: place.watchpoints.join(',') || undefined,
});

/** Whether the inputs suit the kernel is known only once that is built. */
export function readLab(id: string, query: Query): LabPlace {
  const place = labPlace(id ? OWN_PREFIX + id : undefined);
  try {
    place.inputs = query.inputs();
  } catch (error) {
    query.problems.push(`${messageOf(error)}, so the example is shown`);
  }
  return {
    ...place,
    raw: query.oneOf('raw', ['0', '1']) === '1',
    notation: query.oneOf('as', Object.keys(NOTATIONS) as Notation[]),
    message: query.params.get('message') ?? undefined,
    view: query.oneOf('view', VIEWS),
    cursor: query.whole('at', Number.MAX_SAFE_INTEGER),
    zoom: query.whole('zoom', 99) ?? 0,
    watchpoints: query.wholes('watch', RAM_END - 1),
  };
}
