import type { JSX } from 'react';
import { flowOf } from '../../../analysis/dataflow/flow';
import { agrees, karatsubaOf, nodesOf } from '../../../analysis/product/karatsuba';
import { type KaratsubaLevel, levelOf } from '../../../analysis/product/karatsuba-level';
import { karatsubaTables } from '../../../analysis/product/karatsuba-table';
import { Verdict } from '../../kit/Verdict';
import { Swatch } from '../../kit/charts/Legend';
import { LegendMarker } from '../../kit/charts/LegendMarker';
import type { Inspection } from '../../state/cursor/inspection';
import { useDebuggerState } from '../../state/cursor/useDebuggerState';
import { Figure } from '../Figure';
import { plainProductNear, productShown } from '../calls';
import { CostTree } from './CostTree';
import { Level } from './Level';
import './karatsuba.css';

const DETAIL = {
  caption: 'Each box is a product, with its cycles. It splits into the three below it.',
  hint: 'Click one to see its values.',
};

const ideaOf = ({ l }: KaratsubaLevel): { caption: string; hint?: string } => ({
  caption: 'Each small cell is one MUL. Only the sum of the two dashed products is needed, and M gives it.',
  hint: l.node.children.length > 0 ? 'Click L, H or M.' : undefined,
});

export function KaratsubaView({ at }: { at: Inspection }): JSX.Element {
  const { run, cursor } = at;
  const call = plainProductNear(run, cursor) ?? productShown(at);
  const tree = karatsubaOf(run, call);
  const nodes = nodesOf(tree.root);
  const path = useDebuggerState('box') ?? '';
  const showsDetail = useDebuggerState('showsDetail');
  // A leaf has no sub-products, so selecting one opens its parent.
  const ancestry = nodes.filter((node) => path.startsWith(node.path) && node.children.length > 0);
  const opened = ancestry.at(-1) ?? tree.root;
  const level = opened.children.length > 0 ? levelOf(run, flowOf(run, call), opened) : undefined;
  const idea = showsDetail ? undefined : level;
  const partsAgree = nodes.every(agrees) && (tree.t?.firstWrong ?? -1) < 0;
  const isRight = partsAgree && run.matches;
  const isNamed = opened.children.every(({ value }) => value);

  return (
    <Figure
      asTables={() => karatsubaTables(nodes)}
      title={
        level?.isSquare
          ? 'A square from three half-size squares'
          : 'Three half-size products in place of four'
      }
      of={{ at, call }}
      hasDetail
      {...(idea ? ideaOf(idea) : DETAIL)}
      legend={
        <>
          <Swatch tint="tint-l">L: low halves</Swatch>
          <Swatch tint="tint-h">H: high halves</Swatch>
          <Swatch tint="tint-m">M: their {level?.isOfSums ? 'sums' : 'absolute differences'}</Swatch>
          {idea && (
            <LegendMarker shape="M-4.5,-4.5h9v9h-9z" className="cross-key">
              cross products
            </LegendMarker>
          )}
          {!idea && nodes.some(({ part }) => part === 'H′') && <span>H′ = H + L’s high half</span>}
          {!isNamed && <span>No annotations: L, H and M are worked out from the operands</span>}
          <Verdict ok={isRight}>
            {isRight
              ? isNamed
                ? 'all match'
                : 'MULs and result match'
              : partsAgree
                ? 'the result is wrong'
                : 'some differ from the reference'}
          </Verdict>
        </>
      }
    >
      {idea ? (
        <Level level={idea} ancestry={ancestry} cursor={cursor} />
      ) : (
        <CostTree tree={tree} opened={opened} cursor={cursor} />
      )}
    </Figure>
  );
}
