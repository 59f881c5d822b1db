/** Which moduli u·2^k + 1 are prime. */
import { modulusOf } from '../../../../avr-src/curves/opf';
import { power } from '../../../lib/bigint';
import { modulusText, type OpfParams, RANGES } from './params';

/** Dividing by these first spares most candidates the exponentiation. */
const SIEVE_LIMIT = 20_000;

let sieved: bigint[] | undefined;

function oddPrimes(): bigint[] {
  const isComposite = new Uint8Array(SIEVE_LIMIT);
  const primes: bigint[] = [];
  for (let n = 3; n < SIEVE_LIMIT; n += 2) {
    if (isComposite[n]) continue;
    primes.push(BigInt(n));
    for (let multiple = n * n; multiple < SIEVE_LIMIT; multiple += n) isComposite[multiple] = 1;
  }
  return primes;
}

/**
 * A proof either way, by Proth's theorem: with u < 2^k and any a that is no square mod p, p is prime just
 * if a^((p − 1)/2) = −1. As p = 1 mod 4, an odd prime a is such a number if p is no square mod a.
 */
export function isPrime(params: OpfParams): boolean {
  const p = modulusOf(params);
  sieved ??= oddPrimes();
  if (sieved.some((a) => p % a === 0n)) return false;
  const witness = sieved.find((a) => power(p % a, a / 2n, a) !== 1n);
  if (!witness)
    throw new Error(`no witness below ${SIEVE_LIMIT} decides whether ${modulusText(params)} is prime`);
  return power(witness, p / 2n, p) === p - 1n;
}

/** The next u that makes p prime. After the largest u, the search goes on from the smallest. */
export function nextPrimeU({ bits, u }: OpfParams): number {
  const { least, most } = RANGES.u;
  for (let step = 1; step <= most - least + 1; step++) {
    const next = u + step > most ? u + step - (most - least + 1) : u + step;
    if (isPrime({ bits, u: next })) return next;
  }
  throw new Error(`no u makes a prime of ${bits} bits`);
}
