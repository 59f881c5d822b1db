import type { JSX } from 'react';
import { range } from '../../../analysis/collections';
import type { Region } from '../../../analysis/memory';
import { hex } from '../../../avr/chip';
import { classes, tintOf } from '../../shared/classes';

interface Props {
  regions: Region[];
  cell(address: number, label: string): JSX.Element;
}

export function Memory({ regions, cell }: Props): JSX.Element {
  return (
    <div className="memory">
      <header className="pane-header">
        <h2>Memory</h2>
        <span className="muted">lowest byte first; coloured by origin in this call</span>
      </header>
      {regions.map(({ name, role, address, size }) => (
        <div key={`${name} ${role}`} className="region" role="group" aria-label={`${name}, ${role}`}>
          <span className="about" title={`${name}: ${role}, ${size} bytes at 0x${hex(address, 4)}`}>
            <b className={classes(tintOf(name))}>{name}</b> <span className="muted">{role}</span>
          </span>
          <span className="bytes">{range(size).map((i) => cell(address + i, `${name}[${i}]`))}</span>
        </div>
      ))}
    </div>
  );
}
