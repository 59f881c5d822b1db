/** The tables of plain products: a row for each method. */
import { type MethodVariant, SHIPPED, SHIPPED_BITS, SHORT_BITS } from '../../avr-src/gen/integer/settings';
import { groupBy } from '../../web/lib/collections';
import { count } from '../../web/lib/format';
import type { Measurement } from '../../web/analysis/cost/measure';
import { withPublished, markdownTable } from '../markdown';

const TRAFFIC_BITS = 192;

export function methodTables(measured: Record<string, Measurement>): Record<string, string> {
  const methodsAt = (sizes: number[]): [string, MethodVariant[]][] => [
    ...groupBy(
      SHIPPED.filter(({ bits }) => sizes.includes(bits)),
      ({ name }) => name,
    ),
  ];
  const bySize = (sizes: number[]): string =>
    markdownTable(
      ['Method', 'Settings', ...sizes.map((bits) => `${bits} bits`)],
      methodsAt(sizes).map(([name, choices]) => [
        `\`${name}\``,
        choices.flatMap(({ setting }) => setting ?? []).join(', '),
        ...choices.map(({ bits }) => {
          const { bodyCycles, published } = measured[`mp${bits}/${name}`];
          return withPublished(bodyCycles, published?.cycles);
        }),
      ]),
    );
  const traffic = markdownTable(
    [`At ${TRAFFIC_BITS} bits`, 'MULs', 'Loads', 'Stores', 'Flash', 'Static RAM'],
    methodsAt([TRAFFIC_BITS]).map(([name]) => {
      const { muls, loads, stores, flashBytes, staticRamBytes } = measured[`mp${TRAFFIC_BITS}/${name}`];
      return [`\`${name}\``, ...[muls, loads, stores, flashBytes, staticRamBytes].map(count)];
    }),
  );
  return { methods: bySize(SHIPPED_BITS), 'short-methods': bySize(SHORT_BITS), traffic };
}
