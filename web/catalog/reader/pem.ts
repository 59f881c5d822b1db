/** PEM (RFC 7468), also where its line breaks were lost or are written as \n. */
import { NotationError } from '../notation/numbers';
import { decodeBase64 } from './bytes';
import { ENCRYPTED, readDer } from './der';
import type { KeyContents } from './reading';

const LABELS = ['EC PRIVATE KEY', 'PRIVATE KEY', 'PUBLIC KEY', 'CERTIFICATE'];

function readBlock(label: string, body: string): KeyContents {
  if (label === 'ENCRYPTED PRIVATE KEY' || body.includes('ENCRYPTED')) throw new NotationError(ENCRYPTED);
  if (!LABELS.includes(label))
    throw new NotationError(`is PEM of the type ${label}, and must be one of: ${LABELS.join(', ')}`);
  const der = decodeBase64(body.replace(/\\[rn]/g, ''));
  const contents = der && readDer(der, 'PEM');
  if (!contents) throw new NotationError(`is PEM whose ${label} is damaged or cut short`);
  return contents;
}

export function readPem(text: string): KeyContents | undefined {
  if (!/-{5}(BEGIN|END) /.test(text)) return undefined;
  const blocks = [...text.matchAll(/-{5}BEGIN ([A-Z\d ]{1,40})-{5}(.*?)-{5}END \1-{5}/gs)];
  if (blocks.length === 0 || blocks.length < text.split('-----BEGIN ').length - 1)
    throw new NotationError('is PEM without its BEGIN line or its END line');
  const keys = blocks.filter(([, label]) => label !== 'EC PARAMETERS');
  if (keys.length === 0) throw new NotationError('is PEM with a curve’s parameters, but no key');
  if (keys.length > 1) throw new NotationError(`holds ${keys.length} PEM blocks; give only one key`);
  const [[, label, body]] = keys;
  return readBlock(label, body);
}
