/** Numbers that carry their names, as test vectors and OpenSSL's signatures do: `Qx = …`, `r: …`. */
import { NotationError, parseNumber } from '../notation/numbers';
import { compoundReading } from './assign';
import type { Reading, InputTarget } from './reading';

/** d and e are also hex digits, so before a colon they are labels only if a space follows it. */
const LABEL = /\b[QU]?([xy]2?|[rskl]|[de](?=\s*=|:\s))\s*[:=]/i;

export function readLabelled(target: InputTarget, text: string): Reading | undefined {
  const { kernel, notation } = target;
  const [before, ...pieces] = text.split(LABEL);
  if (before.trim() !== '' || pieces.length === 0 || /[[{]/.test(text)) return undefined;
  const values: Reading['values'] = {};
  for (let i = 0; i < pieces.length; i += 2) {
    const name = pieces[i].toLowerCase();
    if (!Object.hasOwn(kernel.example, name))
      throw new NotationError(`has a part labelled ${name}, which is not an input of this kernel`);
    if (name in values) throw new NotationError(`has two parts labelled ${name}`);
    try {
      values[name] = parseNumber(pieces[i + 1].trim().replace(/[,;]$/, ''), notation);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      throw new NotationError(`has a part ${name} that ${error.message}`);
    }
  }
  return compoundReading(target, values, 'labelled text');
}
