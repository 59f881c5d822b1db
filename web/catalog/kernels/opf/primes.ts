/** Which moduli u·2^k + 1 are prime. */
import { modulusOf } from '../../../../avr-src/curves/opf';
import { power } from '../../../lib/bigint';
import { modulusText, type OpfParams, RANGES } from './params';

/** Trial division by the primes below this rules out most candidates without an exponentiation. */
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
 * Decides primality exactly, by Proth's theorem: if u < 2^k and a is a quadratic non-residue mod p, then p is prime
 * if and only if a^((p − 1)/2) = −1. As p = 1 mod 4, an odd prime a is a non-residue mod p if p is one mod a.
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
  const { min, max } = RANGES.u;
  for (let step = 1; step <= max - min + 1; step++) {
    const next = u + step > max ? u + step - (max - min + 1) : u + step;
    if (isPrime({ bits, u: next })) return next;
  }
  throw new Error(`no u makes a prime of ${bits} bits`);
}
