import { type JSX, type ReactNode, useState } from 'react';
import { groupOf, matchesSearch, USER_GROUP } from '../../../catalog/groups';
import { KERNELS } from '../../../catalog/kernels/kernels';
import type { Kernel } from '../../../catalog/model/kernel';
import { OPERATIONS } from '../../../catalog/operations/registry';
import { groupBy } from '../../../lib/collections';
import './kernel-tree.css';

interface Props {
  userKernels: readonly Kernel[];
  /** The ids of the selected kernels. Their groups are open. */
  marked: readonly string[];
  /** Gives a short note to show beside a group's name. */
  noteOn?(kernels: Kernel[]): string;
  /** What stands above the groups, except during a search. */
  lead?: ReactNode;
  children: (kernel: Kernel) => ReactNode;
}

type KernelGroupProps = Props & { title: string; kernels: Kernel[]; isSearchResult: boolean };

const familyOf = ({ family, build }: Kernel): string => (build ? USER_GROUP : family.id);

/** A collapsible group of kernels. If it has several operand sizes, it shows one size at a time. */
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
  // The size that the user chose is forgotten when another kernel is selected.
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

/** The catalogue as a searchable tree, by group, operand size and operation. */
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
      {!isSearching && props.lead}
      {found.length === 0 && <p className="muted">No kernel matches “{search}”.</p>}
      {[...groups].map(([title, kernels]) => (
        <KernelGroup key={title} title={title} kernels={kernels} isSearchResult={isSearching} {...props} />
      ))}
    </>
  );
}
