# The x of k·P, by the Montgomery ladder on a Montgomery curve.
def xmul(k, x):
    X0, Z0, X1, Z1 = 1, 0, x, 1
    for i in reversed(range(curve.bits)):
        c = bit(k, i)
        (X0, Z0), (X1, Z1) = cswap(c, (X0, Z0), (X1, Z1))
        A, B = X0 + Z0, X0 - Z0
        U, V = A * (X1 - Z1), B * (X1 + Z1)
        X1, Z1 = (U + V)^2, x * (U - V)^2
        AA, BB = A^2, B^2
        E = AA - BB
        X0, Z0 = AA * BB, E * (BB + curve.a24 * E)
        (X0, Z0), (X1, Z1) = cswap(c, (X0, Z0), (X1, Z1))
    return X0 / Z0
