/**
 * Random curve programs, each with a plain interpreter of its own text. The interpreter works on BigInt, and shares
 * nothing with the compiler: every node is made together with the function that evaluates it.
 */
import { mod, power } from '../../web/lib/bigint';
import { seededBytes } from '../../web/run/random';

/** The interpreter has met what stops a compiled run too. */
export class Fault extends Error {}

class Return {
  constructor(value) {
    this.value = value;
  }
}

const LEVELS = {
  or: -3,
  and: -2,
  compare: 0,
  '|': 1,
  '^': 2,
  '&': 3,
  '<<': 4,
  '>>': 4,
  '+': 5,
  '-': 5,
  '*': 6,
  '/': 6,
  '//': 6,
  '%': 6,
  sign: 7,
  power: 8,
  atom: 9,
};

const node = (text, level, run) => ({ text, level: LEVELS[level], run });
const atom = (text, run) => node(text, 'atom', run);
const literal = (value) => node(`${value}`, value < 0 ? 'sign' : 'atom', () => BigInt(value));
/** Brackets appear only where Python needs them, so that the compiler's precedence is tested. */
const above = (one, level) => (one.level > level ? one.text : `(${one.text})`);
/** Comparisons do not chain, and a literal before `^` is refused as ambiguous. */
const bindsLeft = ({ text }, level) => level !== 'compare' && !(level === '^' && /\d$/.test(text));
const infix = (left, operator, right, apply, level = operator) =>
  node(
    `${above(left, bindsLeft(left, level) ? LEVELS[level] - 1 : level === '^' ? LEVELS.power : 0)} ${operator} ${above(right, LEVELS[level])}`,
    level,
    (env) => apply(left.run(env), right.run(env)),
  );
const call = (name, args, apply) =>
  atom(`${name}(${args.map(({ text }) => text).join(', ')})`, (env) =>
    apply(...args.map(({ run }) => run(env))),
  );

const unless = (isBad, compute) => {
  if (isBad) throw new Fault();
  return compute();
};
const small = (value) => unless(value < -65536n || value > 65535n, () => value);
const floor = (a, b) => unless(b === 0n, () => small((a - mod(a, b)) / b));

const INTEGER = {
  '+': (a, b) => small(a + b),
  '-': (a, b) => small(a - b),
  '*': (a, b) => small(a * b),
  '//': floor,
  '%': (a, b) => a - b * floor(a, b),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
};
const ORDER = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
};
const EDGES = [0, 1, 2, 3, 7, -1, -2, 255, 256, -256, 257, 32767, 32768, 65535, -65535];

/** @param scalarBits the bits that a scalar may have */
export function randomProgram(seed, curve, scalarBits) {
  const { p, n, montgomery } = curve;
  const [a, b] = montgomery ? [montgomery.A, montgomery.B] : [curve.a, curve.b];
  const bytes = seededBytes(seed);
  const below = (limit) => bytes(1)[0] % limit;
  const pick = (items) => items[below(items.length)];
  const inverse = (x) => power(x, p - 2n, p);
  const FIELD = {
    '+': (x, y) => mod(x + y, p),
    '-': (x, y) => mod(x - y, p),
    '*': (x, y) => mod(x * y, p),
    '/': (x, y) => mod(x * inverse(mod(y, p)), p),
  };
  const scalarOf = (value) => unless(value >> BigInt(scalarBits) !== 0n, () => value);
  const variable = (names) => ((name) => atom(name, (env) => env[name]))(pick(names));
  const functions = [];
  let counters = [];

  const index = (depth) => infix(integer(depth), '%', literal(3), INTEGER['%']);
  const entry = (list, at) => atom(`${list}[${at.text}]`, (env) => env[list][at.run(env)]);
  const chosen = (c, u, v) => call('select', [c, u, v], (...values) => values[values[0] ? 1 : 2]);
  const compared = (left, operators, right) => {
    const operator = pick(operators);
    return infix(left, operator, right, (x, y) => BigInt(ORDER[operator](x, y)), 'compare');
  };

  const bit = (depth) =>
    pick([
      () => call('bit', [scalar(depth - 1), literal(below(12))], (k, i) => (k >> i) & 1n),
      () =>
        compared(integer(depth - 1), Object.keys(ORDER), pick([integer(depth - 1), literal(pick(EDGES))])),
      () => compared(element(depth - 1), ['==', '!='], pick([element(depth - 1), literal(0)])),
      () => compared(scalar(depth - 1), Object.keys(ORDER), scalar(depth - 1)),
      () => infix(integer(depth - 1), '&', literal(1), INTEGER['&']),
    ])();

  function integer(depth) {
    if (depth <= 0) return variable(['i', 'j', ...counters]);
    const inner = () => integer(depth - 1);
    const shift = () => pick([literal(below(9)), infix(inner(), '&', literal(7), INTEGER['&'])]);
    const binary = (right) =>
      ((operator) => infix(inner(), operator, right, INTEGER[operator]))(pick(Object.keys(INTEGER)));
    return pick([
      () => binary(inner()),
      () => binary(literal(pick(EDGES.filter(Boolean)))),
      () => binary(literal(1 + below(9))),
      () => infix(inner(), '>>', shift(), (x, y) => x >> y),
      () => infix(infix(inner(), '%', literal(200), INTEGER['%']), '<<', shift(), (x, y) => small(x << y)),
      () => ((one) => node(`-${above(one, LEVELS.sign)}`, 'sign', (env) => small(-one.run(env))))(inner()),
      () => ((one) => node(`~${above(one, LEVELS.sign)}`, 'sign', (env) => ~one.run(env)))(inner()),
      () =>
        call(
          'bits',
          [scalar(depth - 1), infix(inner(), '&', literal(15), INTEGER['&']), literal(1 + below(16))],
          (k, i, w) => BigInt.asUintN(Number(w), k >> i),
        ),
      () => chosen(bit(depth), inner(), inner()),
      () => bit(depth),
      () => {
        const [left, operator, right] = [inner(), pick(['and', 'or']), inner()];
        const { text } = infix(left, operator, right);
        return node(text, operator, (env) =>
          operator === 'and' ? left.run(env) && right.run(env) : left.run(env) || right.run(env),
        );
      },
    ])();
  }

  function scalar(depth) {
    if (depth <= 0 || below(2)) return variable(['k', 'l']);
    const [inner, order] = [scalar(depth - 1), atom('curve.n', () => n)];
    return pick([
      () =>
        infix(inner, '+', pick([scalar(depth - 1), order, literal(below(256))]), (x, y) => scalarOf(x + y)),
      () =>
        infix(
          infix(inner, '+', order, (x, y) => scalarOf(x + y)),
          '-',
          pick([scalar(0), literal(1)]),
          (x, y) => scalarOf(x - y),
        ),
      () =>
        infix(pick([literal(2 + below(200)), literal(65535), scalar(0)]), '*', inner, (x, y) =>
          scalarOf(x * y),
        ),
      () => chosen(bit(depth), inner, pick([order, scalar(0)])),
    ])();
  }

  function element(depth) {
    if (depth <= 0) return variable(['x', 'y', 'u', 'v']);
    const inner = () => element(depth - 1);
    const binary = (left, right, operators = ['+', '-', '*']) =>
      ((operator) => infix(left, operator, right, FIELD[operator]))(pick(operators));
    return pick([
      () => binary(inner(), inner()),
      () => binary(inner(), inner()),
      () => binary(inner(), pick([literal(1 + below(60)), inner()]), ['*', '/']),
      () => binary(literal(pick([...EDGES, 12, 64, 65])), inner()),
      () => binary(inner(), pick([atom('curve.a', () => a), atom('b3', () => 3n * b), integer(depth - 1)])),
      () => ((one) => node(`-${above(one, LEVELS.sign)}`, 'sign', (env) => mod(-one.run(env), p)))(inner()),
      () => {
        const [base, exponent] = [inner(), pick([2, 2, 3, 5, 16, 0x1fffb])];
        return node(`${above(base, LEVELS.power)}${pick(['^', '**'])}${exponent}`, 'power', (env) =>
          power(base.run(env), BigInt(exponent), p),
        );
      },
      () => chosen(bit(depth), inner(), pick([inner(), literal(1)])),
      () => ((one) => atom(`${one.text}[1]`, (env) => one.run(env)[1]))(entry('T', index(depth - 1))),
    ])();
  }

  const line = (text, run) => ({ lines: [text], run });
  const indented = ({ lines }) => lines.map((one) => `    ${one}`);
  const assigned = (names, text, run) =>
    line(`${names.join(', ')} = ${text}`, (env) =>
      [run(env)].flat().forEach((value, i) => (env[names[i]] = value)),
    );
  const several = (values) => [
    values.map(({ text }) => text).join(', '),
    (env) => values.map(({ run }) => run(env)),
  ];
  const elements = () =>
    ['x', 'y', 'u', 'v']
      .map((name) => [below(256), name])
      .sort((s, t) => s[0] - t[0])
      .map(([, name]) => name);
  const returned = () => {
    const [text, run] = several([element(1), element(1)]);
    return line(`return ${text}`, (env) => {
      throw new Return(run(env));
    });
  };

  function loop(depth) {
    const name = `c${depth}`;
    const bound = () => pick([literal(below(7) - 2), infix(integer(0), '%', literal(5), INTEGER['%'])]);
    const [start, stop, stride, isReversed] = [bound(), bound(), pick([1, 1, 2, 3, -1, -2]), below(2)];
    counters = [...counters, name];
    const body = block(depth - 1);
    counters = counters.slice(0, -1);
    const range = `range(${start.text}, ${stop.text}, ${stride})`;
    return {
      lines: [`for ${name} in ${isReversed ? `reversed(${range})` : range}:`, ...indented(body)],
      run(env) {
        const values = [];
        for (
          let at = start.run(env), end = stop.run(env);
          stride > 0 ? at < end : at > end;
          at += BigInt(stride)
        )
          values.push(at);
        for (env[name] of isReversed ? values.reverse() : values) body.run(env);
      },
    };
  }

  function branch(depth) {
    const [condition, body, otherwise] = [
      integer(1),
      block(depth - 1, below(6) === 0),
      below(2) && block(depth - 1),
    ];
    return {
      lines: [
        `if ${condition.text}:`,
        ...indented(body),
        ...(otherwise ? ['else:', ...indented(otherwise)] : []),
      ],
      run: (env) => (condition.run(env) ? body.run(env) : otherwise && otherwise.run(env)),
    };
  }

  function statement(depth) {
    const [first, second, third, fourth] = elements();
    const named = (...names) => names.map((name) => variable([name]));
    const simple = [
      () => assigned([first], ...several([element(2)])),
      () => assigned([first, second], ...several([element(1), element(1)])),
      () => assigned([first, second, third], ...several(named(second, third, first))),
      () => assigned([first, second], ...several(named(second, second))),
      () => assigned([pick(['i', 'j'])], ...several([integer(2)])),
      () => assigned(['i', 'j'], ...several([integer(0), integer(1)])),
      () => assigned([pick(['k', 'l'])], ...several([scalar(1)])),
      () =>
        ((value) =>
          line(`${first} -= ${value.text}`, (env) => (env[first] = FIELD['-'](env[first], value.run(env)))))(
          element(1),
        ),
      () => {
        const [c, [u, v]] = [
          bit(1),
          [named(first, second, 'i', 'k'), named(pick([first, third]), fourth, 'j', 'l')].map(several),
        ];
        const names = [
          [first, second, 'i', 'k'],
          [third, fourth, 'j', 'l'],
        ];
        const { run } = assigned(names.flat(), '', (env) =>
          (c.run(env) ? [v, u] : [u, v]).flatMap(([, values]) => values(env)),
        );
        return line(
          `${names.map((side) => `(${side.join(', ')})`).join(', ')} = cswap(${c.text}, (${u[0]}), (${v[0]}))`,
          run,
        );
      },
      () => {
        const [at, [text, run]] = [index(1), several([integer(0), element(1)])];
        return line(`T[${at.text}] = ${text}`, (env) => ((value) => (env.T[at.run(env)] = value))(run(env)));
      },
      () => (({ text, run }) => assigned(['j', first], text, run))(entry('T', index(1))),
      ...functions.map(({ name, run }) => () => {
        const { text, run: called } = call(
          name,
          [scalar(0), scalar(0), element(1), element(0), integer(0), variable(['T'])],
          run,
        );
        return assigned([first, second], text, called);
      }),
    ];
    return depth > 0 && below(3) === 0 ? pick([loop, branch])(depth) : pick(simple)();
  }

  function block(depth, returns = false, length = 1 + below(3)) {
    const statements = [...Array.from({ length }, () => statement(depth)), ...(returns ? [returned()] : [])];
    return {
      lines: statements.flatMap(({ lines }) => lines),
      run: (env) => statements.forEach(({ run }) => run(env)),
    };
  }

  function definition(name, parameters, opening, start) {
    const body = block(2, true, 4 + below(5));
    const run = (...args) => {
      const env = Object.fromEntries(parameters.map((parameter, i) => [parameter, args[i]]));
      start(env);
      try {
        return body.run(env);
      } catch (error) {
        if (error instanceof Return) return error.value;
        throw error;
      }
    };
    return {
      name,
      run,
      text: [`def ${name}(${parameters.join(', ')}):`, `    ${opening}`, ...indented(body)].join('\n'),
    };
  }

  for (const name of ['f', 'g'].slice(0, below(3)))
    functions.push(
      definition(name, ['k', 'l', 'x', 'y', 'i', 'T'], 'u, v, j = y, x * x, i', (env) =>
        Object.assign(env, { u: env.y, v: mod(env.x ** 2n, p), j: env.i }),
      ),
    );
  const entryPoint = definition(
    'kernel',
    ['k', 'l', 'x', 'y'],
    'u, v, i, j = x + y, x, bits(k, 0, 5), bits(l, 1, 9); T = [(0, 1)] * 3; T[1] = i, u',
    (env) => {
      const [u, i] = [mod(env.x + env.y, p), env.k & 31n];
      Object.assign(env, {
        u,
        v: env.x,
        i,
        j: (env.l >> 1n) & 511n,
        T: [
          [0n, 1n],
          [i, u],
          [0n, 1n],
        ],
      });
    },
  );
  return {
    text: [...functions, entryPoint].map(({ text }) => text).join('\n\n'),
    interpret: ({ k, l, x, y }) => entryPoint.run(k, l, x, y),
  };
}
