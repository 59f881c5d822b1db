import type { Point } from '../../model/curves';

/** On each curve, the example number d times the generator. */
export const EXAMPLE_POINTS: Record<string, Point> = {
  mont160: {
    x: 0x851113f927537fd66139a95ae76a4cf77b087730n,
    y: 0xbac5132e87efa1ac677cf9f2e622983978a4aab5n,
  },
  mont192: {
    x: 0x338dcad0f98f7603391354f73dccf3a42e2b662680cfc3bn,
    y: 0x695ec0a1161c301966df5072b6ca4d08f3dbca8c378ac322n,
  },
  mont224: {
    x: 0x6039c930999075c9fab251cebc2dba9f2b1f0374a25f30e7d4737ce1n,
    y: 0x8946175c4541146f38b3bc59633b56e0a0eb3c373cd03b9dcb11bb96n,
  },
  mont256: {
    x: 0x5bc684616bad2f1d9291f620e46b14a3bb0d14a2b725aa2ff8bf0b3b1b8b2726n,
    y: 0x3716411c7f8e44785ca70c38899b9754bf903040f54940c4084b0ad56654ee9en,
  },
  glv160: {
    x: 0x16e8e6a1dcaf7f06be66638e7bc5c8f08724e5c1n,
    y: 0xbc7b4e079a7cbb79a19875a1a3dd5aea21948c74n,
  },
  glv192: {
    x: 0x20469bf71ee77521241d45c6c85f74e5df0bf1fa33bd5742n,
    y: 0x42c414af281e6bd045657229a3c1c0066ed2679b2aebbdf2n,
  },
  glv224: {
    x: 0xad3c6a4caad58435fa72e1913c0ba3155e0e76f722457a558b8ec22fn,
    y: 0x22cc6c173cf5f6964bee0e74e2b210af922355f6156c165610368584n,
  },
  glv256: {
    x: 0x8ed87bcfad55e9bbaf2deb63810a78fe53970308eb65e1f629035698eb67abc4n,
    y: 0x287a5f9d89246c30f85a9638e01167b14f590ae654851216983ac7beec096aden,
  },
};
