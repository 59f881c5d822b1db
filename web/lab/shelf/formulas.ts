/** The point formulas from which the shelf's programs are put together. Each says whose it is. */

export const AFFINE_ADD = `# The chord rule. It costs an inversion, which the other coordinates avoid.
def add(x1, y1, x2, y2):
    slope = (y2 - y1) / (x2 - x1)
    x3 = slope^2 - x1 - x2
    y3 = slope * (x1 - x3) - y1
    return x3, y3`;

export const AFFINE_DOUBLE = `# The tangent rule.
def dbl(x1, y1):
    slope = (3 * x1^2 + curve.a) / (2 * y1)
    x3 = slope^2 - 2 * x1
    y3 = slope * (x1 - x3) - y1
    return x3, y3`;

export const JACOBIAN_DOUBLE = `# Jacobian coordinates: x = X/Z^2, y = Y/Z^3,
# and Z = 0 at infinity (Chudnovsky and
# Chudnovsky, 1986).
def dbl(X1, Y1, Z1):
    YY = Y1^2
    S = 4 * (X1 * YY)
    M = 3 * X1^2 + curve.a * Z1^4
    X3 = M^2 - 2 * S
    Y3 = M * (S - X3) - 8 * YY^2
    Z3 = 2 * (Y1 * Z1)
    return X3, Y3, Z3`;

export const MIXED_ADD = `# A Jacobian point plus an affine one (Cohen,
# Miyaji and Ono, 1998). They must differ, and
# neither may be at infinity.
def add(X1, Y1, Z1, x2, y2):
    ZZ = Z1^2
    H = x2 * ZZ - X1
    R = y2 * (Z1 * ZZ) - Y1
    HH = H^2
    HHH = H * HH
    V = X1 * HH
    X3 = R^2 - HHH - 2 * V
    Y3 = R * (V - X3) - Y1 * HHH
    Z3 = Z1 * H
    return X3, Y3, Z3`;

export const JACOBIAN_ADD = `# Two Jacobian points (Cohen, Miyaji and Ono,
# 1998). They must differ, and neither may be
# at infinity.
def add(X1, Y1, Z1, X2, Y2, Z2):
    ZZ1, ZZ2 = Z1^2, Z2^2
    U = X1 * ZZ2
    S = Y1 * (Z2 * ZZ2)
    H = X2 * ZZ1 - U
    R = Y2 * (Z1 * ZZ1) - S
    HH = H^2
    HHH = H * HH
    V = U * HH
    X3 = R^2 - HHH - 2 * V
    Y3 = R * (V - X3) - S * HHH
    Z3 = Z1 * Z2 * H
    return X3, Y3, Z3`;

export const JACOBIAN_TO_AFFINE = `def affine(X, Y, Z):
    inverse = 1 / Z
    square = inverse^2
    return X * square, Y * square * inverse`;

export const COZ_ADD = `# Two Jacobian points with the same Z (Meloni,
# 2007). It gives their sum, and the first point
# again with the sum's Z. Z is never computed.
def add(X1, Y1, X2, Y2):
    A = (X2 - X1)^2
    B, C = X1 * A, X2 * A
    D = Y2 - Y1
    E = Y1 * (C - B)
    X3 = D^2 - B - C
    Y3 = D * (B - X3) - E
    return X3, Y3, B, E`;

export const COZ_CONJUGATE = `# The sum and the difference of two points with
# the same Z (Goundar, Joye and Miyaji, 2010).
def add_and_subtract(X1, Y1, X2, Y2):
    A = (X2 - X1)^2
    B, C = X1 * A, X2 * A
    D, F = Y2 - Y1, Y2 + Y1
    E = Y1 * (C - B)
    G = B + C
    X3 = D^2 - G
    Y3 = D * (B - X3) - E
    X4 = F^2 - G
    Y4 = F * (X4 - B) - E
    return X3, Y3, X4, Y4`;

export const MONTGOMERY_STEP = `# P + Q and 2P on a Montgomery curve, with
# x = X/Z, given the x of P - Q (Montgomery, 1987).
def step(X1, Z1, X2, Z2, xd):
    A, B = X1 + Z1, X1 - Z1
    U, V = A * (X2 - Z2), B * (X2 + Z2)
    X3, Z3 = (U + V)^2, xd * (U - V)^2
    AA, BB = A^2, B^2
    E = AA - BB
    X4, Z4 = AA * BB, E * (BB + curve.a24 * E)
    return X3, Z3, X4, Z4`;

export const WEIERSTRASS_STEP = `# P + Q and 2P with x = X/Z, given the x of P - Q
# (Brier and Joye, 2002; Izu and Takagi, 2002).
def step(X1, Z1, X2, Z2, xd):
    U, V, W = X1 * Z2, X2 * Z1, Z1 * Z2
    Z3 = (U - V)^2
    X3 = (U + V) * (X1 * X2 + curve.a * W)
    X3 = 2 * X3 + b4 * W^2 - xd * Z3
    XX, ZZ, XZ = X1^2, Z1^2, X1 * Z1
    S, T = curve.a * ZZ, b4 * ZZ
    X4 = (XX - S)^2 - 2 * (XZ * T)
    Z4 = 4 * (XZ * (XX + S)) + ZZ * T
    return X3, Z3, X4, Z4`;

export const COMPLETE_ADD = `# Homogeneous coordinates: x = X/Z, y = Y/Z, and
# (0, 1, 0) is infinity. The formula is right for
# any two points (Bosma and Lenstra, 1995; Renes,
# Costello and Batina, 2016). b3 is 3b.
def add(X1, Y1, Z1, X2, Y2, Z2):
    A, B, C = X1 * X2, Y1 * Y2, Z1 * Z2
    D = (X1 + Y1) * (X2 + Y2) - (A + B)
    E = (X1 + Z1) * (X2 + Z2) - (A + C)
    F = (Y1 + Z1) * (Y2 + Z2) - (B + C)
    aC = curve.a * C
    G = curve.a * E + b3 * C
    H = curve.a * (A - aC) + b3 * E
    J = 3 * A + aC
    K, L = B - G, B + G
    X3 = D * K - F * H
    Y3 = K * L + J * H
    Z3 = F * L + D * J
    return X3, Y3, Z3`;
