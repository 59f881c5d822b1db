import MemoryMap from 'nrf-intel-hex';
import { assemble } from '../../web/avr/assembler/assemble';
import { builtInKernel } from '../../web/catalog/catalog';
import { buildKernel } from '../../web/lab/build';
import { loadedWork, openFiles } from '../../web/lab/files';
import { catalogueWork, SMALL_WORK } from '../../web/lab/starts';
import { judge } from '../../web/lab/verdict/verdict';
import { imageOfWork } from '../../web/lab/work-image';
import { assets } from './runs';

export const assembled = (text, ...others) => assemble([{ name: 'a.S', text }, ...others]);

export const bytesOf = ({ flash, flashBytes }) => Buffer.from(flash.buffer, 0, flashBytes).toString('hex');

/** The flash that a source fills, in hex; or its problems. */
export function hexOf(text, ...others) {
  const { parts, problems } = assembled(text, ...others);
  return problems?.map(({ line, message }) => `${line}: ${message}`).join('\n') ?? bytesOf(parts);
}

/** Intel HEX for blocks of bytes, by address. */
export const hexFile = (...blocks) =>
  new MemoryMap(blocks.map(([at, bytes]) => [at, Uint8Array.from(bytes)])).asHexString();

export const flashOf = (text) => Buffer.from(hexOf(text), 'hex');

export const file = (name, contents) => ({ name, bytes: new Uint8Array(Buffer.from(contents)) });

/** The work that files make, so described. */
export const loaded = (description, ...files) => ({ ...loadedWork(openFiles(files).source), description });

export const textOf = (work) => work.source.files[0].text;

export const withText = (work, text) => ({
  ...work,
  source: { kind: work.source.kind, files: [{ ...work.source.files[0], text }] },
});

/** The small multiplication with the first of some text replaced. */
export function smallWith(before, after) {
  if (textOf(SMALL_WORK).search(before) < 0) throw new Error(`the example has no ${before}`);
  return withText(SMALL_WORK, textOf(SMALL_WORK).replace(before, after));
}

export const copyOf = (id) => catalogueWork(assets, builtInKernel(id));

export const built = async (work, id = 'lab/test') =>
  buildKernel(assets, id, work, await imageOfWork(assets, work), 'auto');

export async function judged(work, seed = 1) {
  const build = await built(work);
  return { ...(await judge(assets, build, { seed })), run: build.run };
}
