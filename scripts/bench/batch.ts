/** Times forty ladders through the built command, from its start to its exit. */
import { execFileSync } from 'node:child_process';
import { assetsIn } from '../../library/assets';
import { range } from '../../web/lib/collections';
import { randomInputs } from '../../web/run/random';
import { LADDER } from './contestants';
import { type Figure, millisecondsFor, speedUp } from './figure';

const LADDERS = 40;

export async function batchFigure(): Promise<Figure> {
  const reference = await assetsIn().reference();
  const requests = range(LADDERS).map((seed) =>
    JSON.stringify(
      { kernel: LADDER.id, inputs: randomInputs(LADDER, seed, reference) },
      (_, value: unknown) => (typeof value === 'bigint' ? value.toString(16) : value),
    ),
  );
  const outputs = new Set<string>();
  const timeWith = (...flags: string[]): number =>
    millisecondsFor(() => {
      const options = { input: requests.join('\n'), encoding: 'utf8' } as const;
      outputs.add(execFileSync(process.execPath, ['dist/cli/main.js', 'batch', ...flags], options));
    });
  const [fast, slow] = [timeWith(), timeWith('--engine', 'avr8js')];
  if (outputs.size !== 1 || [...outputs][0].match(/"match"/g)?.length !== LADDERS)
    throw new Error('the two batches did not give the same, right answers');
  return speedUp(`${LADDERS} ladders through \`batch\`, against \`--engine avr8js\``, fast, slow, 6);
}
