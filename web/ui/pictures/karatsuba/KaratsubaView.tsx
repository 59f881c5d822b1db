import { type JSX, memo } from 'react';
import { agrees, type KaratsubaNode, karatsubaOf, nodesOf } from '../../../analysis/product/karatsuba';
import { karatsubaTables } from '../../../analysis/product/tables';
import { several } from '../../../lib/format';
import { Verdict } from '../../kit/Verdict';
import { Swatch } from '../../kit/charts/Legend';
import { classes, tintOf } from '../../kit/classes';
import { useDebuggerActions } from '../../state/cursor/actions';
import type { Inspection } from '../../state/cursor/inspection';
import { useDebuggerState } from '../../state/cursor/useDebuggerState';
import { Figure } from '../Figure';
import { productShown } from '../calls';
import { progressOf } from '../progress';
import { Recombination } from './Recombination';
import { ValueRows } from './ValueRows';
import './karatsuba.css';

interface BranchProps {
  node: KaratsubaNode;
  depth: number;
  cursor: number;
  opened: KaratsubaNode;
}

/** A node and its subtree. Each child gets the cursor clamped to its own span, so a step redraws only the active nodes. */
const Branch = memo(function Subtree({ node, depth, ...rest }: BranchProps): JSX.Element {
  const { replaceDebuggerRoute } = useDebuggerActions();
  const { part, sign, muls, start, end, children, factorBytes } = node;
  const name = part ? `${sign?.found ?? ''}${part}` : `${8 * factorBytes}-bit product`;
  const figures = [several(muls, 'MUL'), several(end - start, 'cycle')];
  const share = Math.max(0, Math.min(1, (rest.cursor - start) / (end - start)));
  return (
    <div className="branch">
      <button
        type="button"
        className={classes(
          'node',
          `level-${depth}`,
          tintOf(part[0]),
          progressOf(node, rest.cursor),
          !agrees(node) && 'is-wrong',
        )}
        aria-pressed={node === rest.opened}
        title={`${node.value?.name ?? name}: ${factorBytes}×${factorBytes} bytes, ${figures.join(', ')}`}
        onClick={() => replaceDebuggerRoute(node.path ? { box: node.path, cursor: end } : { box: undefined })}
      >
        <b>{name}</b>
        {depth < 3 ? figures.map((text) => <span key={text}>{text}</span>) : <span>{end - start}</span>}
        <i style={{ transform: `scaleX(${share})` }} />
      </button>
      {children.length > 0 && (
        <div className="children">
          {children
            .toSorted((a, b) => a.start - b.start)
            .map((child) => (
              <Branch
                key={child.path}
                node={child}
                depth={depth + 1}
                {...rest}
                cursor={Math.max(child.start - 1, Math.min(child.end, rest.cursor))}
              />
            ))}
        </div>
      )}
    </div>
  );
});

export function KaratsubaView({ at }: { at: Inspection }): JSX.Element {
  const call = productShown(at);
  const { root, t } = karatsubaOf(at.run, call);
  const nodes = nodesOf(root);
  const path = useDebuggerState('box') ?? '';
  // A leaf has no sub-products, so selecting one opens its parent.
  const opened = nodes.findLast((node) => path.startsWith(node.path) && node.children.length > 0) ?? root;
  const values = [
    ...opened.children.map(({ value }) => value),
    opened === root ? t : undefined,
    opened.value,
  ];
  const isRight = nodes.every(agrees) && (t?.firstWrong ?? -1) < 0;

  return (
    <Figure
      asTables={() => karatsubaTables(nodes)}
      title="Three half-size products where schoolbook needs four"
      of={{ at, call }}
      caption="Each box is a product, with its cycles. It splits into the three below it."
      hint="Click one to see its parts and values."
      legend={
        <>
          <Swatch tint="tint-l">L: low halves</Swatch>
          <Swatch tint="tint-h">H: high halves</Swatch>
          <Swatch tint="tint-m">M: differences, added or subtracted</Swatch>
          <span>H′ = H + L’s high half</span>
          <Verdict ok={isRight}>{isRight ? 'all match' : 'some differ'}</Verdict>
        </>
      }
    >
      <div className="karatsuba">
        <Branch node={root} depth={0} cursor={at.cursor} opened={opened} />
        <Recombination node={opened} cursor={at.cursor} />
        <ValueRows values={values.filter((value) => value !== undefined)} cursor={at.cursor} />
      </div>
    </Figure>
  );
}
