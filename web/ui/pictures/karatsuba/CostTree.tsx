import { type JSX, memo } from 'react';
import { agrees, type KaratsubaNode, type KaratsubaTree } from '../../../analysis/product/karatsuba';
import { several } from '../../../lib/format';
import { classes, tintOf } from '../../kit/classes';
import { useDebuggerActions } from '../../state/cursor/actions';
import { progressOf } from '../progress';
import { ValueRows } from './ValueRows';

interface BranchProps {
  node: KaratsubaNode;
  depth: number;
  cursor: number;
  opened: KaratsubaNode;
}

/** A node and its subtree. Each child gets the cursor clamped to its own span, so a step redraws only the active nodes. */
const Branch = memo(function Subtree({ node, depth, ...rest }: BranchProps): JSX.Element {
  const { replaceDebuggerRoute } = useDebuggerActions();
  const { part, sign, muls, start, end, children } = node;
  const factorBytes = node.block.size;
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
        <i style={{ width: `${100 * share}%` }} />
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

interface Props {
  tree: KaratsubaTree;
  opened: KaratsubaNode;
  cursor: number;
}

/** Every level at once with its cost, above the bytes of the opened level's values. */
export function CostTree({ tree: { root, t }, opened, cursor }: Props): JSX.Element {
  const values = [
    ...opened.children.map(({ value }) => value),
    opened === root ? t : undefined,
    opened.value,
  ];
  return (
    <div className="karatsuba">
      <Branch node={root} depth={0} cursor={cursor} opened={opened} />
      <ValueRows values={values.filter((value) => value !== undefined)} cursor={cursor} />
    </div>
  );
}
