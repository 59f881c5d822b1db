/** The directive `.arch`, which names a chip or an instruction set. */
import { type Chip, CHIPS } from '../isa/chips';
import { SourceError, quoted } from './problems';

/** The source is for another chip than the one that it is being assembled for. */
export class OtherChipError extends SourceError {
  constructor(
    readonly chip: Chip,
    message: string,
  ) {
    super(message);
  }
}

export function checkArchitecture(chip: Chip, name: string): void {
  const fits = ({ id, family }: Chip): boolean => [id, `avr${family}`].includes(name.toLowerCase());
  if (fits(chip)) return;
  const chips = Object.values(CHIPS);
  const other = chips.find(fits);
  if (other)
    throw new OtherChipError(other, `.arch ${name} does not agree with the chip, which is the ${chip.title}`);
  throw new SourceError(
    `.arch names ${quoted(name)}, which is not simulated; there are ${chips.map(({ id }) => id).join(', ')}`,
  );
}
