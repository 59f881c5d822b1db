/** The route of Protocols, and its URL parameters. */
import { MICAZ, type Mote, parseSetting } from '../analysis/cost/mote';
import { KEY_CHANGES, type KeyChange } from '../analysis/protocols/protocols';
import type { Query, QueryFields } from '../run/query';
import { MAX_SEED } from '../run/random';

export interface ProtocolsRoute {
  screen: 'protocols';
  /** The seed of every key and blinding factor. */
  seed: number;
  /** How A's key in the exchange, and the key that checks the signature, are tampered with in transit. */
  exchangeKey: KeyChange;
  signerKey: KeyChange;
  sent: string;
  /** The message as it arrives. The default is the one that was sent. */
  received?: string;
  mote: Mote;
}

/** Links omit values that equal these defaults, so they must never change. */
export const DEFAULT_PROTOCOLS: ProtocolsRoute = {
  screen: 'protocols',
  seed: 1,
  exchangeKey: 'intact',
  signerKey: 'intact',
  sent: 'Sensor 7 reads 21.5 °C',
  mote: MICAZ,
};

const allFields = ({ seed, exchangeKey, signerKey, sent, received, mote }: ProtocolsRoute): QueryFields => ({
  seed,
  ecdh: exchangeKey,
  ecdsa: signerKey,
  sent,
  received,
  mhz: mote.megahertz,
  ma: mote.milliamps,
  volts: mote.volts,
});

export function protocolsFields(route: ProtocolsRoute): QueryFields {
  const defaults = allFields(DEFAULT_PROTOCOLS);
  return Object.fromEntries(
    Object.entries(allFields(route)).filter(([name, value]) => value !== defaults[name]),
  );
}

export function readProtocols(query: Query): ProtocolsRoute {
  const { seed, exchangeKey, signerKey, sent, mote } = DEFAULT_PROTOCOLS;
  return {
    screen: 'protocols',
    seed: query.whole('seed', MAX_SEED) ?? seed,
    exchangeKey: query.oneOf('ecdh', KEY_CHANGES) ?? exchangeKey,
    signerKey: query.oneOf('ecdsa', KEY_CHANGES) ?? signerKey,
    sent: query.params.get('sent') ?? sent,
    received: query.params.get('received') ?? undefined,
    mote: {
      megahertz: query.read('mhz', parseSetting) ?? mote.megahertz,
      milliamps: query.read('ma', parseSetting) ?? mote.milliamps,
      volts: query.read('volts', parseSetting) ?? mote.volts,
    },
  };
}
