/** Packs user kernels into shared links, and unpacks them. */
import { USER_PREFIX } from '../../../catalog/user/build';
import { packWork, unpackWork } from '../../../lab/link';
import { placeOpened } from '../../../lab/reload';
import { messageOf } from '../../../lib/errors';
import { USER_KERNEL_ID, WORK_FIELD } from '../../../routes/lab-url';
import { currentCatalog } from '../catalog';
import { ensureBuilt, NOT_SAVED_HERE } from './background-builds';
import { works, worksLoaded } from './saved-works';

const idsIn = (hash: string): string[] => [...new Set(hash.match(USER_KERNEL_ID))];

/** The URL parameters that carry the user kernels named in `hash` to another browser. Throws if one is too large. */
export async function workFieldsFor(hash: string): Promise<string> {
  await worksLoaded;
  const fieldOf = (id: string): string => {
    const work = works.get(id);
    const text = work && packWork(work);
    if (!text)
      throw new Error(
        work ? `“${work.name}” is too large for a link; export it as a file from the Lab` : NOT_SAVED_HERE,
      );
    return `&${WORK_FIELD}${id.slice(USER_PREFIX.length)}=${text}`;
  };
  return idsIn(hash).map(fieldOf).join('');
}

/** Saves each kernel in a link as a new work, unless an identical work exists. So a link never changes a saved work. */
export async function openKernelsIn(link: string): Promise<{ hash: string; problems: string[] }> {
  await worksLoaded;
  const [url, ...fields] = link.split(`&${WORK_FIELD}`);
  const problems: string[] = [];
  const localIds = new Map<string, string>();
  let rest = '';
  for (const field of fields) {
    const [, name, text = '', following] = /^([^=&]*)(?:=([^&]*))?(.*)$/s.exec(field) as string[];
    rest += following;
    try {
      const { id, work } = placeOpened({ work: unpackWork(text) }, works.entries);
      localIds.set(USER_PREFIX + name, id ?? works.add(work));
    } catch (error) {
      problems.push(`its kernel cannot be read, as ${messageOf(error)}`);
      localIds.set(USER_PREFIX + name, 'lab');
    }
  }
  const hash = (url + rest).replace(USER_KERNEL_ID, (id) => localIds.get(id) ?? id);
  for (const id of hash.startsWith('#/lab') ? [] : idsIn(hash).filter((one) => !currentCatalog().find(one))) {
    const { name, state, problem } = await ensureBuilt(id);
    if (state === 'unavailable')
      problems.push(name === id ? NOT_SAVED_HERE : `“${name}” cannot be run, as ${problem}`);
  }
  return { hash, problems };
}
