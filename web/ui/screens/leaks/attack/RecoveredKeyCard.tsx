import type { JSX } from 'react';
import { groupBy } from '../../../../lib/collections';
import { type AttackName, type MarkedBit, type Marks, outcomeOf } from '../../../../analysis/leaks/attack';
import { explainAttack } from '../../../../analysis/leaks/explanation';
import { centredOn, fittedInto } from '../../../../analysis/leaks/lanes';
import { describeTraceSettings, type TraceSettings } from '../../../../analysis/leaks/settings';
import { keyTables } from '../../../../analysis/leaks/picture-tables';
import type { Run } from '../../../../run/run';
import { Card } from '../../../save/Card';
import { Swatch } from '../../../kit/charts/Legend';
import { pushLeaksRoute } from '../route';

const markOf = ({ read, truth }: MarkedBit): string =>
  read === undefined ? 'missed' : read === truth ? 'right' : 'wrong';

interface Props {
  run: Run;
  name: AttackName;
  marks: Marks;
  settings: TraceSettings;
}

/** The bits that were read, a byte to a group. */
export function Key({ run, name, marks, settings }: Props): JSX.Element {
  const show = ({ start, end }: MarkedBit): void =>
    pushLeaksRoute({ span: fittedInto(centredOn((start + end) / 2, 5 * (end - start)), run.cycles) });
  return (
    <Card
      title={outcomeOf(marks)}
      reading={explainAttack(name, marks, settings.sigma)}
      saved={{
        name: `${run.kernel.id}-${name}-key`,
        subject: `${run.kernel.title}. ${describeTraceSettings(settings)}`,
        asTables: () => keyTables(marks),
      }}
    >
      <div className="key-bits">
        {[...groupBy(marks.bits, ({ index }) => index >> 3)].map(([byte, bits]) => (
          <span key={byte}>
            {bits.map((bit) => (
              <code
                key={bit.index}
                className={`is-${markOf(bit)}`}
                title={`bit ${bit.index}: ${markOf(bit)}`}
                onClick={() => show(bit)}
              >
                {bit.read ?? '·'}
              </code>
            ))}
          </span>
        ))}
      </div>
      <div className="spread-out">
        <dl className="spelt">
          <dt>Read</dt>
          <dd>
            <code>{marks.right + marks.wrong > 0 ? marks.spelt.toString(16) : 'nothing'}</code>
          </dd>
          <dt title={marks.walksKey ? undefined : 'The key as this kernel pads it. Mod n, that is k or −k'}>
            {marks.walksKey ? 'Key' : 'Padded key'}
          </dt>
          <dd>
            <code>{marks.walked.toString(16)}</code>
          </dd>
        </dl>
        <p className="legend">
          <Swatch tint="right-bit">right</Swatch>
          <Swatch tint="tint-wrong">wrong</Swatch>
          <span>· not found</span>
        </p>
      </div>
    </Card>
  );
}
