import { type JSX, memo } from 'react';
import { range } from '../../../analysis/collections';
import type { Region } from '../../../analysis/memory';
import { hex } from '../../../avr/chip';
import { tintOf } from '../../shared/classes';
import { type ByteActions, ByteCell, type ByteView } from './ByteCell';

interface RowProps extends Region {
  bytes: ByteView[];
  actions: ByteActions;
}

const isSameByte = (p: ByteView, q: ByteView): boolean =>
  p.value === q.value &&
  p.origin === q.origin &&
  p.isSelected === q.isSelected &&
  p.isWatched === q.isWatched;

/** A step changes one byte at most, so nearly every region can be left as it is. */
const isSameRow = (p: RowProps, q: RowProps): boolean =>
  p.address === q.address && p.size === q.size && p.bytes.every((byte, i) => isSameByte(byte, q.bytes[i]));

const RegionRow = memo(function RegionRow({
  name,
  role,
  address,
  size,
  bytes,
  actions,
}: RowProps): JSX.Element {
  return (
    <div className="region" role="group" aria-label={`${name}, ${role}`}>
      <span className="about" title={`${name}: ${role}, ${size} bytes at 0x${hex(address, 4)}`}>
        <b className={tintOf(name)}>{name}</b> <span className="muted">{role}</span>
      </span>
      <span className="bytes">
        {bytes.map((byte, i) => (
          <ByteCell key={i} {...byte} label={`${name}[${i}]`} actions={actions} />
        ))}
      </span>
    </div>
  );
}, isSameRow);

interface Props {
  regions: Region[];
  viewOf(address: number): ByteView;
  actions: ByteActions;
}

export function Memory({ regions, viewOf, actions }: Props): JSX.Element {
  return (
    <div className="memory">
      <header className="pane-header">
        <h2>Memory</h2>
        <span className="muted">lowest byte first; coloured by origin in this call</span>
      </header>
      {regions.map((region) => (
        <RegionRow
          key={`${region.name} ${region.role}`}
          {...region}
          bytes={range(region.size).map((i) => viewOf(region.address + i))}
          actions={actions}
        />
      ))}
    </div>
  );
}
