/**
 * The most division steps that any pair 0 ≤ g ≤ f ≤ m takes, by Wuille's method of convex hulls. A step is one
 * of three linear maps, so for each δ a polygon holds every (f, g) that can be reached with it. A polygon in
 * which |g| < 1 holds only finished pairs, and is dropped. Coordinates are doubled at each step, to stay whole.
 */
const turn = ([f, g], [f1, g1], [f2, g2]) => (f1 - f) * (g2 - g) - (g1 - g) * (f2 - f);

function hullOf(points) {
  const sorted = points.toSorted(([f1, g1], [f2, g2]) => ((f1 === f2 ? g1 < g2 : f1 < f2) ? -1 : 1));
  const side = (ordered) => {
    const kept = [];
    for (const point of ordered) {
      while (kept.length > 1 && turn(kept.at(-2), kept.at(-1), point) <= 0n) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return [...side(sorted), ...side(sorted.toReversed())];
}

/** Where an even g leads, and where an odd one does. */
const movesFrom = (delta) => [
  [delta + 1, ([f, g]) => [2n * f, g]],
  delta > 0 ? [1 - delta, ([f, g]) => [2n * g, g - f]] : [delta + 1, ([f, g]) => [2n * f, g + f]],
];

export function maxDivsteps(m) {
  const start = [
    [0n, 0n],
    [m, 0n],
    [m, m],
  ];
  let [hulls, steps] = [[[0.5, start]], 0];
  while (hulls.length > 0) {
    const reached = new Map();
    for (const [delta, hull] of hulls)
      for (const [next, move] of movesFrom(delta))
        reached.set(next, [...(reached.get(next) ?? []), ...hull.map(move)]);
    const one = 1n << BigInt(++steps);
    hulls = [...reached]
      .filter(([, points]) => points.some(([, g]) => g >= one || -g >= one))
      .map(([delta, points]) => [delta, hullOf(points)]);
  }
  return steps;
}

/** The δ, f and g after each step, until g is 0. */
export function divstepsOf(f, g) {
  const states = [];
  for (let delta = 0.5; g !== 0n; states.push({ delta, f, g })) {
    if (delta > 0 && g & 1n) [delta, f, g] = [1 - delta, g, (g - f) / 2n];
    else [delta, g] = [delta + 1, (g + (g & 1n) * f) / 2n];
  }
  return states;
}
