/** What a saved file says of the screen that it came from: all that is needed to repeat it. */
import { describeInputs } from '../../analysis/compare/tables';
import { describeKernel, describeRequest, describeValues } from '../../analysis/base/describe';
import { count, several } from '../../lib/format';
import { FIRST_SETTINGS } from '../../analysis/leaks/settings';
import type { ComparePlace, LeaksPlace, Place, ProtocolsPlace } from '../../routes/route';
import { jobAt, settingAt } from '../state/compare-selection';
import type { Inspection } from '../state/cursor/inspection';

/** The papers' pages and the record choose their own kernels, and take no typed inputs. */
const hasOwnRuns = ({ view }: ComparePlace): boolean => view === 'papers' || view === 'record';

function describeComparison(place: ComparePlace): string {
  const { id, kernels } = jobAt(place);
  const chosen = place.kernels ? `Kernels: ${kernels.map(describeKernel).join(', ')}.` : `Job: ${id}.`;
  return `${chosen} ${describeInputs(settingAt(place))}`;
}

const describeLeaks = ({ other, ...place }: LeaksPlace): string =>
  `${describeRequest(place)}${other && place.view === 'pair' ? `, against ${describeValues(other)}` : ''}.`;

function describeProtocols({ exchangeKey, signerKey, sent, received = sent, mote }: ProtocolsPlace): string {
  return [
    `A’s key arrives ${exchangeKey} in ECDH, and ${signerKey} in ECDSA.`,
    `Sent: “${sent}”. Received: “${received}”.`,
    `Mote: ${mote.megahertz} MHz, ${mote.milliamps} mA, ${mote.volts} V.`,
  ].join(' ');
}

/** Explore and the Lab save only pictures of a run, which `describeInspection` describes. */
export function describePlace(place: Place): string | undefined {
  switch (place.screen) {
    case 'compare':
      return hasOwnRuns(place) ? undefined : describeComparison(place);
    case 'leaks':
      return describeLeaks(place);
    case 'protocols':
      return describeProtocols(place);
    case 'gallery':
    case 'race':
      return 'Inputs: each kernel’s example.';
    case 'toy':
      return place.cursor === undefined ? undefined : `After ${several(place.cursor, 'operation')}.`;
    case 'explore':
    case 'lab':
    case 'lessons':
      return undefined;
  }
}

export const describeInspection = ({ run, cursor }: Inspection): string =>
  `${describeRequest(run.request, run.kernel)}, cycle ${count(cursor)} of ${count(run.cycles)}.`;

/** The seed that a screen's inputs, second secrets or noise come from. */
export function seedAt(place: Place): number | undefined {
  if (place.screen === 'compare') return hasOwnRuns(place) ? undefined : place.seed;
  if (place.screen !== 'leaks' || (place.view ?? 'tracking') === 'tracking') return undefined;
  return place.seed ?? FIRST_SETTINGS.seed;
}
