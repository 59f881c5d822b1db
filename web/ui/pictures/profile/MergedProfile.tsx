import type { JSX } from 'react';
import { AutoSizer } from '../../kit/charts/AutoSizer';
import type { Size } from '../../kit/hooks/useSize';
import type { Inspection } from '../../state/cursor/inspection';
import { Consumers, LEAST_CONSUMERS_HEIGHT } from './Consumers';
import { boxesOf, MergedTree, TREE_ROW } from './MergedTree';

/** With more room than this the drawing is scaled up, type and all. */
const UNSCALED = { width: 700, height: 340 };
const GAP = 4;

function Drawing({ at: { run, cursor }, ...room }: { at: Inspection } & Size): JSX.Element {
  const grown = Math.max(1, Math.min(room.width / UNSCALED.width, room.height / UNSCALED.height));
  const treeHeightAt = (width: number): number =>
    TREE_ROW * (1 + Math.max(...boxesOf(run, width).map(({ row }) => row))) + GAP;
  const scale = Math.min(grown, room.height / (treeHeightAt(room.width) + LEAST_CONSUMERS_HEIGHT + TREE_ROW));
  const [width, height] = [room.width / scale, room.height / scale];
  const treeHeight = treeHeightAt(width);
  return (
    <svg {...room} viewBox={`0 0 ${width} ${height}`} role="group" aria-label="The merged profile">
      <MergedTree run={run} cursor={cursor} width={width} />
      <g transform={`translate(0 ${treeHeight})`}>
        <Consumers run={run} width={width} height={height - treeHeight} />
      </g>
    </svg>
  );
}

/** The whole run, heaviest first: the merged tree, above the ranking of what is at its ends. */
export function MergedProfile({ at }: { at: Inspection }): JSX.Element {
  return <AutoSizer className="merged-profile">{(room) => <Drawing at={at} {...room} />}</AutoSizer>;
}
