/** Scalar multiplications that are written in other ways than the shelf's. */
import { COMPLETE_ADD } from '../../web/lab/shelf/formulas';

const withAdd = (text) => `${text}\n\n\n${COMPLETE_ADD}\n`;

const PLUS = `def plus(P, Q):
    return add(P[0], P[1], P[2], Q[0], Q[1], Q[2])`;

export const LOOSE_LADDER = withAdd(`def ladder(k, x, y):
    X0, Y0, Z0 = 0, 1, 0
    X1, Y1, Z1 = x, y, 1
    for i in reversed(range(curve.bits)):
        c = bit(k, i)
        (X0, Y0, Z0), (X1, Y1, Z1) = cswap(c, (X0, Y0, Z0), (X1, Y1, Z1))
        X1, Y1, Z1 = add(X0, Y0, Z0, X1, Y1, Z1)
        X0, Y0, Z0 = add(X0, Y0, Z0, X0, Y0, Z0)
        (X0, Y0, Z0), (X1, Y1, Z1) = cswap(c, (X0, Y0, Z0), (X1, Y1, Z1))
    return X0 / Z0, Y0 / Z0`);

/** Its coordinates have names that say nothing. */
export const BRANCHING = withAdd(`def multiply(k, x, y):
    u, v, w = 0, 1, 0
    for i in range(curve.bits - 1, -1, -1):
        u, v, w = add(u, v, w, u, v, w)
        if bit(k, i):
            u, v, w = add(u, v, w, x, y, 1)
    return u / w, v / w`);

export const ASSUMES_TOP_BIT = withAdd(`def multiply(k, x, y):
    X, Y, Z = x, y, 1
    for i in reversed(range(curve.bits - 1)):
        X, Y, Z = add(X, Y, Z, X, Y, Z)
        X, Y, Z = select(bit(k, i), add(X, Y, Z, x, y, 1), (X, Y, Z))
    return X / Z, Y / Z`);

export const RIGHT_TO_LEFT = withAdd(`def multiply(k, x, y):
    S, D = (0, 1, 0), (x, y, 1)
    for i in range(curve.bits):
        S = select(bit(k, i), plus(S, D), S)
        D = plus(D, D)
    return S[0] / S[2], S[1] / S[2]
${PLUS}`);

export const LIST_LADDER = withAdd(`def multiply(k, x, y):
    R = [(0, 1, 0), (x, y, 1)]
    for i in reversed(range(curve.bits)):
        c = bit(k, i)
        R[1 - c] = plus(R[0], R[1])
        R[c] = plus(R[c], R[c])
    X, Y, Z = R[0]
    return X / Z, Y / Z
${PLUS}`);

const TIMES = `def times(k, P):
    R = (0, 1, 0)
    for i in reversed(range(curve.bits)):
        R = plus(R, R)
        R = select(bit(k, i), plus(R, P), R)
    return R
${PLUS}`;

export const INNER_LOOP = withAdd(`def multiply(k, x, y):
    X, Y, Z = times(k, (x, y, 1))
    return X / Z, Y / Z
${TIMES}`);

export const TWO_LOOPS = withAdd(`def both(k, l, x, y):
    X, Y, Z = plus(times(k, (curve.gx, curve.gy, 1)), times(l, (x, y, 1)))
    return X / Z, Y / Z
${TIMES}`);

export const SHAMIR = withAdd(`def both(k, l, x, y):
    G, Q = (curve.gx, curve.gy, 1), (x, y, 1)
    T = [(0, 1, 0), G, Q, plus(G, Q)]
    R = T[0]
    for i in reversed(range(curve.bits)):
        R = plus(plus(R, R), T[bit(k, i) + 2 * bit(l, i)])
    return R[0] / R[2], R[1] / R[2]
${PLUS}`);

/** An earlier loop puts the digits in a list. */
export const RECODED = withAdd(`def multiply(k, x, y):
    D = [0] * (curve.bits + 1)
    for i in range(len(D)):
        D[i] = bit(3 * k, i + 1) - bit(k, i + 1)
    R = (0, 1, 0)
    for i in reversed(range(len(D))):
        d = D[i]
        R = plus(R, R)
        if d != 0:
            R = plus(R, (x, select(d == 1, y, -y), 1))
    return R[0] / R[2], R[1] / R[2]
${PLUS}`);

/** Its point is a placeholder until the first bit that is set. */
export const AFFINE = `def multiply(k, x, y):
    u, v, is_set = 0, 0, 0
    for i in reversed(range(curve.bits)):
        if is_set:
            slope = (3 * u^2 + curve.a) / (2 * v)
            u, v = third(slope, u, v, u)
        if bit(k, i):
            if is_set:
                u, v = third((v - y) / (u - x), u, v, x)
            else:
                u, v = x, y
            is_set = 1
    return u, v
def third(slope, x1, y1, x2):
    x3 = slope^2 - x1 - x2
    return x3, slope * (x1 - x3) - y1
`;

/** An x-only ladder with its formulas in the loop, which swaps only where the bit changes. */
export const INLINE_LADDER = `def xmul(k, u):
    x_2, z_2 = 1, 0
    x_3, z_3 = u, 1
    swap = 0
    for t in reversed(range(curve.bits)):
        swap ^= bit(k, t)
        x_2, x_3 = cswap(swap, x_2, x_3)
        z_2, z_3 = cswap(swap, z_2, z_3)
        swap = bit(k, t)
        U, V, W = x_2 * z_3, x_3 * z_2, z_2 * z_3
        z_3 = (U - V)^2
        x_3 = 2 * (U + V) * (x_2 * x_3 + curve.a * W) + b4 * W^2 - u * z_3
        XX, ZZ, XZ = x_2^2, z_2^2, x_2 * z_2
        x_2 = (XX - curve.a * ZZ)^2 - b8 * XZ * ZZ
        z_2 = 4 * (XZ * (XX + curve.a * ZZ)) + b4 * ZZ^2
    return select(swap, x_3, x_2) / select(swap, z_3, z_2)
`;
