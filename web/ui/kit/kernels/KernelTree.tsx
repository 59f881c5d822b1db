import { type JSX, type ReactNode, useState } from 'react';
import { groupOf, matchesSearch, USER_GROUP } from '../../../catalog/groups';
import { KERNELS } from '../../../catalog/kernels/kernels';
import type { Kernel } from '../../../catalog/model/kernel';
import { OPERATIONS } from '../../../catalog/operations/registry';
import { groupBy } from '../../../lib/collections';
import './kernel-tree.css';

interface Props {
  userKernels: readonly Kernel[];
  /** The kernels whose shelves are open. */
  marked: readonly string[];
  /** A word beside a shelf's name. */
  noteOn?(kernels: Kernel[]): string;
  children: (kernel: Kernel) => ReactNode;
}

type KernelGroupProps = Props & { title: string; kernels: Kernel[]; isSearchResult: boolean };

const familyOf = ({ family, build }: Kernel): string => (build ? USER_GROUP : family.id);

/** Of a shelf with several sizes, one shows at a time. */
function KernelGroup({
  title,
  kernels,
  isSearchResult,
  marked,
  noteOn,
  children,
}: KernelGroupProps): JSX.Element {
  const families = groupBy(kernels, familyOf);
  const first = kernels.find(({ id }) => marked.includes(id));
  const [choice, setChoice] = useState<{ family: string; markedKernel?: Kernel }>();
  const defaultKernel = first ?? kernels.find(({ family }) => family.bytes >= 20) ?? kernels[0];
  // A choice lapses when another kernel is marked.
  const shown =
    families.get(choice && choice.markedKernel === first ? choice.family : familyOf(defaultKernel)) ??
    kernels;
  return (
    <details open={isSearchResult || first !== undefined}>
      <summary>
        {title} <span className="muted">{noteOn?.(kernels)}</span>
      </summary>
      {families.size > 1 && (
        <div className="sizes" role="group" aria-label={`${title}, size in bits`}>
          {[...families].map(([family, members]) => (
            <button
              key={family}
              type="button"
              aria-pressed={members === shown}
              onClick={() => setChoice({ family, markedKernel: first })}
            >
              {members[0].params ? 'any' : 8 * members[0].family.bytes}
            </button>
          ))}
        </div>
      )}
      {[...groupBy(shown, (kernel) => kernel.operation)].map(([operation, group]) => (
        <div key={operation} role="group" aria-label={OPERATIONS[operation].title}>
          <p className="operation">{OPERATIONS[operation].title}</p>
          {group.map(children)}
        </div>
      ))}
    </details>
  );
}

/** The catalogue by shelf, size and operation, with a search. */
export function KernelTree(props: Props): JSX.Element {
  const [search, setSearch] = useState('');
  const isSearching = search.trim() !== '';
  const found = [...props.userKernels, ...KERNELS].filter((kernel) => matchesSearch(kernel, search));
  const groups = groupBy(found, ({ family, build }) =>
    build ? USER_GROUP : isSearching ? family.title : groupOf(family),
  );
  return (
    <>
      <div className="search">
        <input
          type="search"
          aria-label="Search kernels"
          placeholder="Kernel, curve or paper"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </div>
      {found.length === 0 && <p className="muted">No kernel matches “{search}”.</p>}
      {[...groups].map(([title, kernels]) => (
        <KernelGroup key={title} title={title} kernels={kernels} isSearchResult={isSearching} {...props} />
      ))}
    </>
  );
}
