import { algebraText } from '../../web/analysis/formula/algebra';
import { formulasOf } from '../../web/analysis/formula/formulas';
import { graphOf } from '../../web/analysis/formula/graph';

export const nodesOf = (run, formula = formulasOf(run)[0]) => graphOf(run, formula).nodes;

/** A formula's calls, as in `t2 = t1²`. */
export const linesOf = (run, formula) =>
  nodesOf(run, formula).flatMap((node) => (node.call ? `${node.name} = ${algebraText(node)}` : []));
