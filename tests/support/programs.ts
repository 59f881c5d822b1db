import { SHELF, shelfWork } from '../../web/lab/shelf/shelf';
import { built } from './lab';

/** The work of a curve program with this text. */
export const programWork = (text, as = 'toy/smul', description = {}) => ({
  name: 'test',
  source: { kind: 'program', files: [{ name: 'test.py', text }] },
  description: { entry: '', as, ...description },
  breakpoints: [],
});

/** A program of the shelf, perhaps on another curve or with other field kernels. */
export function fromShelf(id, curve, fieldKernels) {
  const work = shelfWork(SHELF.find((one) => one.id === id));
  const as = curve ? work.description.as.replace(/^\w+/, curve) : work.description.as;
  return { ...work, description: { ...work.description, as, ...(fieldKernels && { fieldKernels }) } };
}

/** The run of a program on its example. */
export const runOf = async (work) => (await built(work)).run;
