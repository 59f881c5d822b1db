import { Bug, ChartBarBig, ChevronLeft, ShieldAlert } from 'lucide-react';
import type { JSX, ReactNode } from 'react';
import type { SourceFile } from '../../avr/assembler/files';
import type { Kernel } from '../../catalog/kernel';
import { LONGEST_NAME, type Work, WORK_SUFFIX, workText } from '../../lab/work';
import { download } from '../save/download';
import { Dropdown } from '../save/Dropdown';
import { Powers } from '../shared/Powers';
import { type ExplorePlace, labPlace, rivalsPlace } from '../../routes/place';
import { PlaceLink } from '../shell/PlaceLink';
import { OpenButton } from './OpenButton';
import { useWorks, works } from './store/page-works';

export const exportWork = (work: Work): void =>
  void download(work.name + WORK_SUFFIX, undefined, () => workText(work));

function Exports({ work, files }: Pick<Props, 'work' | 'files'>): JSX.Element {
  return (
    <div className="kernel-choices">
      <p>
        The kernel with its description and breakpoints. The Lab opens this file, and so does{' '}
        <code>avr-ecc verify</code>.
      </p>
      <div className="controls">
        <button type="button" className="button primary" onClick={() => exportWork(work)}>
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

function Elsewhere({ kernel, place, isCurrent }: NonNullable<Props['built']>): JSX.Element {
  const { inputs, raw, cursor } = place;
  return (
    <div className="controls elsewhere" inert={!isCurrent}>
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
  id: string;
  work: Work;
  /** Its assembly, as written or generated. */
  files: SourceFile[];
  /** Unless it has failed to build. The other screens would show an older build while `isCurrent` is not set. */
  built?: { kernel: Kernel; place: ExplorePlace; isCurrent: boolean };
  children: ReactNode;
}

export function WorkHeader({ id, work, files, built, children }: Props): JSX.Element {
  const { problem } = useWorks();
  const rename = (input: HTMLInputElement): void => {
    input.value = input.value.trim() || work.name;
    if (input.value !== work.name) works.change(id, { name: input.value });
  };
  return (
    <header className="kernel-header work-header controls">
      <PlaceLink className="button quiet" to={labPlace()}>
        <ChevronLeft size={15} /> All work
      </PlaceLink>
      <h1>
        <input
          key={work.name}
          aria-label="Name of the kernel"
          defaultValue={work.name}
          maxLength={LONGEST_NAME}
          onBlur={({ target }) => rename(target)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
      </h1>
      <span className="summary muted">
        <span>{built && <Powers text={built.kernel.equation} />}</span>
        {!problem && <span>Saved in this browser</span>}
      </span>
      {built && <Elsewhere {...built} />}
      <OpenButton className="quiet" />
      <Dropdown label="Export" className="quiet">
        {() => <Exports work={work} files={files} />}
      </Dropdown>
      {children}
    </header>
  );
}
