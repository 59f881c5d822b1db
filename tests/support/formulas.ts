import { algebraText } from '../../web/analysis/formula/algebra';
import { formulasOf } from '../../web/analysis/formula/formulas';
import { graphOf } from '../../web/analysis/formula/graph';
import { copyOf, textOf, withText } from './lab';

export const nodesOf = (run, formula = formulasOf(run)[0]) => graphOf(run, formula).nodes;

/** A formula's calls, as in `t2 = t1²`. */
export const linesOf = (run, formula) =>
  nodesOf(run, formula).flatMap((node) => (node.call ? `${node.name} = ${algebraText(node)}` : []));

/** A kernel of the catalogue under other names, described only by its operation. */
export async function strangerOf(id, edit = (text) => text, entry = undefined) {
  const work = await copyOf(id);
  const rename = (text) => text.replace(/\b(p192|p256|mont160|opf)_/g, 'my_');
  const description = { entry: entry ?? rename(work.description.entry), as: id.split('/', 2).join('/') };
  return { ...withText(work, edit(rename(textOf(work)))), description };
}
