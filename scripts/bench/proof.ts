/** The time and memory of a proof, through the built library. Each is measured in a new process, so nothing is warm. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProveOptions, ProveResult } from '../../library/types';
import { median } from '../../web/lib/collections';
import { count, duration } from '../../web/lib/format';
import type { Figure } from './figure';
import { longKaratsuba, longProductScanning } from './long-products';
import { bundleContestants, inNode, race } from './race';

/** The most bare runs of the ladder that a proof of each kernel may take. */
const MAX_LADDERS = { 'mp256/mul/karatsuba': 3, 'p256/mul/rsr': 10 };
const MAX_MEGABYTES = 300;

const GROWTH_BITS = [128, 256, 512, 1024];

const UNROLLED = { 'Product scanning': longProductScanning, Karatsuba: longKaratsuba };

type Measured = Pick<ProveResult, 'proof' | 'obstacle' | 'size' | 'milliseconds'> & { megabytes: number };

/** The memory is the whole process's at its highest. Linux's getrusage would count that of this parent too. */
function measureProof(kernel: string, options: ProveOptions = {}): Measured {
  const script = `
    import { readFileSync } from 'node:fs';
    import { prove } from './dist/cli/library.js';
    const { proof, obstacle, size, milliseconds } = await prove(...${JSON.stringify([kernel, options])});
    const megabytes = /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1] * 1024 / 1e6;
    console.log(JSON.stringify({ proof, obstacle, size, milliseconds, megabytes }));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  return JSON.parse(printed) as Measured;
}

function limitedFigures(id: string, max: number, rounds: Measured[], ladder: number): Figure[] {
  if (rounds.some(({ proof }) => proof !== 'proved')) throw new Error(`${id} was not proved`);
  const time = median(rounds.map(({ milliseconds }) => milliseconds));
  return [
    {
      name: `Time to prove \`${id}\`, against avr8js bare`,
      value: time / ladder,
      limit: { max },
      unit: '×',
      detail: `${count(time)} ms and ${count(ladder)} ms`,
    },
    {
      name: 'The memory of that process, at its highest',
      value: Math.max(...rounds.map(({ megabytes }) => megabytes)),
      limit: { max: MAX_MEGABYTES },
      unit: ' MB',
    },
  ];
}

/** The longest products may need more than the default time, which the table then shows. */
const PATIENT = { proofSeconds: 600 };

function growthFigures(scratch: string, ladder: number): Figure[] {
  const figure = (
    title: string,
    bits: number,
    { proof, obstacle, size, milliseconds, megabytes }: Measured,
  ): Figure => ({
    name: `${title} at ${count(bits)} bits${proof === 'proved' ? '' : `: **${proof}**. ${obstacle?.message ?? ''}`}`,
    value: milliseconds / ladder,
    unit: '×',
    detail: `${duration(milliseconds / 1000)}, ${count(megabytes)} MB, ${count(size.instructions)} instructions`,
  });
  const rolled = GROWTH_BITS.map((bits) =>
    figure('`opf/mul/fips`', bits, measureProof('opf/mul/fips', { bits, ...PATIENT })),
  );
  const unrolled = Object.entries(UNROLLED).flatMap(([title, assemblyOf]) =>
    GROWTH_BITS.map((bits) => {
      const path = join(scratch, 'product.S');
      writeFileSync(path, assemblyOf(bits / 8));
      return figure(
        title,
        bits,
        measureProof(path, { symbol: 'multiply', as: `mp${bits}/mul`, chip: 'atmega2560', ...PATIENT }),
      );
    }),
  );
  return [...rolled, ...unrolled];
}

export async function proofFigures(scratch: string): Promise<Figure[]> {
  const limited = Object.entries(MAX_LADDERS).map(([id, max]) => ({ id, max, rounds: [] as Measured[] }));
  const { bare } = await race(inNode(await bundleContestants(scratch)), ['bare'], () =>
    limited.forEach(({ id, rounds }) => rounds.push(measureProof(id, PATIENT))),
  );
  return [
    ...limited.flatMap(({ id, max, rounds }) => limitedFigures(id, max, rounds, bare.warm)),
    ...growthFigures(scratch, bare.warm),
  ];
}
