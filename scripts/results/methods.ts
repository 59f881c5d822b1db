/** The tables of plain products: a row for each method. */
import { SHIPPED, SHIPPED_BITS } from '../../avr-src/gen/methods/settings';
import { groupBy } from '../../web/analysis/collections';
import { count } from '../../web/analysis/format';
import type { Measurement } from '../../web/analysis/measure';
import { markdownTable } from '../markdown';

const TRAFFIC_BITS = 192;

export function methodTables(measured: Record<string, Measurement>): Record<string, string> {
  const byMethod = [...groupBy(SHIPPED, ({ name }) => name)];
  const methods = markdownTable(
    ['Method', 'Settings', ...SHIPPED_BITS.map((bits) => `${bits} bits`)],
    byMethod.map(([name, choices]) => [
      `\`${name}\``,
      choices.flatMap(({ setting }) => setting ?? []).join(', '),
      ...choices.map(({ bits }) => {
        const { bodyCycles, published } = measured[`mp${bits}/${name}`];
        return `${count(bodyCycles)}${published ? ` _(${count(published.cycles)})_` : ''}`;
      }),
    ]),
  );
  const traffic = markdownTable(
    [`At ${TRAFFIC_BITS} bits`, 'MULs', 'Loads', 'Stores', 'Flash', 'Static RAM'],
    byMethod.map(([name]) => {
      const { muls, loads, stores, flashBytes, staticRamBytes } = measured[`mp${TRAFFIC_BITS}/${name}`];
      return [`\`${name}\``, ...[muls, loads, stores, flashBytes, staticRamBytes].map(count)];
    }),
  );
  return { methods, traffic };
}
