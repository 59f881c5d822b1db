import type { Point } from '../../model/curves';

/** On each curve, the example number d times the generator. */
export const EXAMPLE_POINTS: Record<string, Point> = {
  p160: { x: 0x340452d020f62a71d40eef9405b9192295ea1c51n, y: 0xf74e9468497853283b615b5c2f7f22b9474dc1d3n },
  p168: {
    x: 0xcb8d8b6022383d9b4a79a42db09ec79dbc85f0dc1en,
    y: 0x179fa481bd2b13e381a4928e9fbe6197a831b0a99cn,
  },
  oef176: {
    x: 0xe08c67a329df18a819b8cf9570e01b4a2bb5563d508n,
    y: 0x9a74d28d9b4589dd6d027762b885f1ade97fda135f35n,
  },
  gf167: {
    x: 0x77a3df682be0c7aea8b776b1bce14f9f1222a9d955n,
    y: 0x787b99084be17cc9f5fd31dd2259e19300a1c5578dn,
  },
};
