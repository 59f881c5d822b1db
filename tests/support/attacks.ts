import { ATTACKS, scoreAttack } from '../../web/analysis/leaks/attack';
import { withNoise } from '../../web/analysis/leaks/noise';

/** The attack is given the samples, and nothing else. */
export function attacked(run, power, name, sigma) {
  const reading = ATTACKS[name].read(withNoise(power, { sigma, seed: 1 }));
  return { reading, marks: scoreAttack(run, name, reading) };
}
