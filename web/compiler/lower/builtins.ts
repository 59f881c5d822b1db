/** The code of the built-in functions. */
import { multipleOfGenerator } from '../../catalog/programs/multiples';
import { several } from '../../lib/format';
import { type BuiltinName, FUNCTIONS } from '../builtins';
import { MAX_RANDOM_BITS, type Place, pointer, through } from '../ir';
import { asInteger, asNumber, asScalar, placesAs } from './convert';
import { elementConstant } from './elements';
import { asTuple } from './lists';
import type { Scope } from './scope';
import {
  describe,
  isBit,
  join,
  leaf,
  number,
  partsOf,
  tuple,
  type Type,
  type Value,
  valueOf,
} from './values';

/** Working out one multiple of G takes about as long as compiling so many steps. */
const STEPS_PER_MULTIPLE = 400;

function bitsOf({ b }: Scope, k: Value, i: Value, width: number): Value {
  const index = asInteger(b, i, 'the number of a bit');
  const last = 8 * b.target.sizes.scalar - width;
  b.check(index, 0, last, `the number of a bit must be from 0 to ${last}`);
  if (k.kind === 'number' && i.kind === 'number') return number(BigInt.asUintN(width, k.value >> i.value));
  const place = b.compute({ op: 'bits', width }, 'integer', [asScalar(b, k, 'the first argument'), index]);
  return { kind: 'integer', place, isBit: width === 1 };
}

/** The condition of a branch-free choice, the type that holds both alternatives, and the places of those. */
function choiceOf(
  scope: Scope,
  name: string,
  args: Value[],
): { c: Place; type: Type; u: Place[]; v: Place[] } {
  const { b } = scope;
  const c = asInteger(b, args[0], `the first argument of ${name}`);
  if (!isBit(args[0])) b.check(c, 0, 1, `the first argument of ${name} must be 0 or 1`);
  const [u, v] = args.slice(1).map((value) => asTuple(scope, value));
  if ([u, v].flatMap(partsOf).some(({ kind }) => kind === 'list'))
    throw b.error(`${name} cannot take a tuple that holds a list`);
  const type = scope.usable(join(u, v), `what ${name} gives`);
  return { c, type, u: placesAs(b, u, type), v: placesAs(b, v, type) };
}

const valueAt = (type: Type, places: Place[]): Value => valueOf(type, () => places.shift() as Place);

/** Each call in the text has a pointer of its own into the random values. */
function nextRandom({ b, routine }: Scope, bits: number | null): Value {
  const next = pointer('random', routine);
  const bytes = bits === null ? b.target.sizes.element : Math.ceil(bits / 8);
  const place =
    bits === null
      ? b.copied(through('element', next))
      : b.compute({ op: 'extend', bytes }, 'scalar', [through('scalar', next)]);
  b.add({ op: 'advance', pointer: next, bytes, bits });
  return { ...leaf(place), bytes };
}

const CODE: Record<BuiltinName, (scope: Scope, args: Value[]) => Value> = {
  bit: (scope, [k, i]) => bitsOf(scope, k, i, 1),
  bits: (scope, [k, i, w]) => bitsOf(scope, k, i, asNumber(scope.b, w, 'the width w', 1, 16)),
  select(scope, args) {
    const { c, type, u, v } = choiceOf(scope, 'select', args);
    if (c.type === 'constant') return asTuple(scope, args[c.value === 1n ? 1 : 2]);
    return valueAt(
      type,
      u.map((one, i) => scope.b.compute({ op: 'select' }, one.kind, [c, one, v[i]])),
    );
  },
  cswap(scope, args) {
    const { c, type, u, v } = choiceOf(scope, 'cswap', args);
    const [first, second] = [u, v].map((places) => places.map((place) => scope.b.copied(place)));
    first.forEach((one, i) => scope.b.add({ op: 'swap' }, [one, second[i]], [c, one, second[i]]));
    return tuple([valueAt(type, first), valueAt(type, second)]);
  },
  random: (scope) => nextRandom(scope, null),
  random_bits: (scope, [w]) => nextRandom(scope, asNumber(scope.b, w, 'the width w', 1, MAX_RANDOM_BITS)),
  len({ b }, [value]) {
    if (value.kind === 'list') return number(value.length);
    if (value.kind === 'tuple') return number(value.items.length);
    throw b.error(`len takes a list or a tuple, and this is ${describe(value)}`);
  },
  'curve.multiple'({ b }, [m]) {
    if (m.kind !== 'number') throw b.error(`curve.multiple takes a constant, and this is ${describe(m)}`);
    b.spend(STEPS_PER_MULTIPLE);
    const point = multipleOfGenerator(b.target.curve, m.value);
    if (!point) throw b.error('this multiple of G is the point at infinity, which has no x and y');
    return tuple([point.x, point.y].map((value) => leaf(elementConstant(b, value))));
  },
};

export function checkArgumentCount({ b }: Scope, name: string, parameters: string[], args: Value[]): void {
  if (args.length === parameters.length) return;
  const given = `${args.length} ${args.length === 1 ? 'is' : 'are'} given`;
  throw b.error(
    `${name}(${parameters.join(', ')}) takes ${several(parameters.length, 'argument')}, and ${given}`,
  );
}

export function callBuiltin(scope: Scope, name: BuiltinName, args: Value[]): Value {
  checkArgumentCount(scope, name, FUNCTIONS[name].parameters, args);
  return CODE[name](scope, args);
}
