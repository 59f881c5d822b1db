import { Bug, ChartBarBig, ChevronLeft, ShieldAlert } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import type { SourceFile } from '../../../avr/assembler/files';
import type { Kernel } from '../../../catalog/model/kernel';
import { download } from '../../save/download';
import { Equation } from '../../kit/kernels/Equation';
import { Dropdown } from '../../save/Dropdown';
import { useIsPersistent } from '../../state/persistence';
import { type ExplorePlace, labPlace, rivalsPlace } from '../../../routes/route';
import { PlaceLink } from '../../state/RouteLink';
import { exportWork, needsExport } from '../../save/works';
import { OpenButton } from './OpenButton';
import { useWorks } from '../../state/works/page-works';
import type { Entry } from '../../state/works/works';
import { WorkName } from './WorkName';

function Exports({ entry, files }: Pick<Props, 'entry' | 'files'>): JSX.Element {
  return (
    <div className="kernel-choices">
      <p>
        The kernel with its description and breakpoints. The Lab opens this file, and so does{' '}
        <code>avr-ecc verify</code>.
      </p>
      <div className="controls">
        <button type="button" className="button primary" onClick={() => void exportWork(entry)}>
          Save the work
        </button>
        {files.map(({ name, text }, i) => (
          <button
            key={i}
            type="button"
            className="button"
            onClick={() => void download(name, undefined, () => text)}
          >
            Save {name}
          </button>
        ))}
      </div>
    </div>
  );
}

function Elsewhere({ kernel, place }: NonNullable<Props['built']>): JSX.Element {
  const { inputs, raw, cursor } = place;
  return (
    <div className="controls elsewhere">
      <PlaceLink className="button quiet" to={place} title="The same run, with more room">
        <Bug size={14} /> In Explore
      </PlaceLink>
      <PlaceLink
        className="button quiet"
        to={rivalsPlace(kernel)}
        title="Beside the catalogue’s kernels for its job"
      >
        <ChartBarBig size={14} /> In Compare
      </PlaceLink>
      <PlaceLink
        className="button quiet"
        to={{ screen: 'leaks', kernel: kernel.id, inputs, raw, cursor }}
        title="What it gives away"
      >
        <ShieldAlert size={14} /> In Leaks
      </PlaceLink>
    </div>
  );
}

interface Props {
  entry: Entry;
  /** Its assembly, as written or generated. */
  files: SourceFile[];
  /** Unless it has failed to build. */
  built?: { kernel: Kernel; place: ExplorePlace };
  children: ReactNode;
}

export function WorkHeader({ entry, files, built, children }: Props): JSX.Element {
  const { id, work } = entry;
  const { problem } = useWorks();
  const isAtRisk = !useIsPersistent() && needsExport(entry);
  return (
    <header className="kernel-header work-header controls">
      <PlaceLink className="button quiet" to={labPlace()}>
        <ChevronLeft size={15} /> All work
      </PlaceLink>
      <h1>
        <WorkName id={id} name={work.name} />
      </h1>
      <span className="summary muted">
        <span>{built && <Equation kernel={built.kernel} />}</span>
        {!problem && (
          <span
            title={isAtRisk ? 'This browser may clear its storage. Export what you want to keep.' : undefined}
          >
            Saved in this browser{isAtRisk && ', not exported'}
          </span>
        )}
      </span>
      {built && <Elsewhere {...built} />}
      <OpenButton className="quiet" />
      <Dropdown label="Export" className="quiet">
        {() => <Exports entry={entry} files={files} />}
      </Dropdown>
      {children}
    </header>
  );
}
