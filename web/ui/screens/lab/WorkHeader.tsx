import { Bug, ChartBarBig, ChevronLeft, ShieldAlert } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import type { SourceFile } from '../../../avr/assembler/files';
import type { Kernel } from '../../../catalog/model/kernel';
import type { Run } from '../../../run/run';
import { lazyComponent } from '../../kit/lazy';
import { download } from '../../save/download';
import { Equation } from '../../kit/kernels/Equation';
import { Dropdown } from '../../save/Dropdown';
import { useIsPersistent } from '../../state/persistence';
import { type ExploreRoute, labRoute, rivalsRoute } from '../../../routes/route';
import { RouteLink } from '../../state/RouteLink';
import { exportWork, needsExport } from '../../save/export-works';
import { OpenButton } from './OpenButton';
import { useWorks } from '../../state/user-kernels/saved-works';
import { hasUnsavedEdit, type WorkEntry } from '../../state/user-kernels/work-store';
import { WorkName } from './WorkName';
import '../../debugger/kernel-header.css';

const BoardExport = lazyComponent(async () => (await import('../../save/BoardExport')).BoardExport);

function Exports({ entry, files: written, run }: Pick<Props, 'entry' | 'files' | 'run'>): JSX.Element {
  const build = run?.kernel.build;
  const files = [...written, ...((build?.curveProgram && build.assembly?.files) ?? [])];
  return (
    <div className="export-panel">
      <p>
        A work file holds the kernel with its description and breakpoints. The Lab opens it, and so does{' '}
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
      {run && <BoardExport key={build?.digest} run={run} />}
    </div>
  );
}

function OtherScreenLinks({ kernel, route }: NonNullable<Props['built']>): JSX.Element {
  const { inputs, raw, cursor } = route;
  return (
    <div className="controls screen-links">
      <RouteLink
        className="button quiet"
        to={route}
        title="Open the same run in Explore, which has more room"
      >
        <Bug size={14} /> In Explore
      </RouteLink>
      <RouteLink
        className="button quiet"
        to={rivalsRoute(kernel)}
        title="Compare it with the catalogue’s kernels for the same job"
      >
        <ChartBarBig size={14} /> In Compare
      </RouteLink>
      <RouteLink
        className="button quiet"
        to={{ screen: 'leaks', kernel: kernel.id, inputs, raw, cursor }}
        title="Check it for side-channel leaks"
      >
        <ShieldAlert size={14} /> In Leaks
      </RouteLink>
    </div>
  );
}

interface Props {
  entry: WorkEntry;
  /** The work's source files, as written or generated. */
  files: SourceFile[];
  /** The run of the present version. */
  run?: Run;
  /** The built kernel and its route in Explore, unless the build has failed. */
  built?: { kernel: Kernel; route: ExploreRoute };
  children: ReactNode;
}

export function WorkHeader({ entry, files, run, built, children }: Props): JSX.Element {
  const { id, work } = entry;
  const { problem } = useWorks();
  const isAtRisk = !useIsPersistent() && needsExport(entry);
  return (
    <header className="kernel-header work-header controls">
      <RouteLink className="button quiet" to={labRoute()}>
        <ChevronLeft size={15} /> All work
      </RouteLink>
      <h1>
        <WorkName id={id} name={work.name} />
      </h1>
      <span className="summary muted">
        <span>{built && <Equation kernel={built.kernel} />}</span>
        {!problem && (
          <span
            aria-busy={hasUnsavedEdit(entry)}
            title={isAtRisk ? 'This browser may clear its storage. Export what you want to keep.' : undefined}
          >
            Saved in this browser{isAtRisk && ', not exported'}
          </span>
        )}
      </span>
      {built && <OtherScreenLinks {...built} />}
      <OpenButton className="quiet" />
      <Dropdown label="Export" className="quiet">
        {() => <Exports entry={entry} files={files} run={run} />}
      </Dropdown>
      {children}
    </header>
  );
}
