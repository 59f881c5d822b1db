import { type JSX, memo } from 'react';
import type { OpfParams } from '../../../catalog/kernels/opf/params';
import type { Kernel } from '../../../catalog/model/kernel';
import { count } from '../../../lib/format';
import { exploreRoute, type ExploreRoute } from '../../../routes/route';
import { carryInputs } from '../../../run/carry-inputs';
import { figuresOf } from '../../../run/manifest';
import { useCurrentInView } from '../../kit/hooks/useCurrentInView';
import { KernelTree } from '../../kit/kernels/KernelTree';
import { currentCatalog, useCatalog } from '../../state/catalog';
import { useNavigation } from '../../state/navigation';
import { RouteLink } from '../../state/RouteLink';
import { Recommended } from './Recommended';

interface Props extends Pick<
  ExploreRoute,
  'inputs' | 'raw' | 'notation' | 'message' | 'showsInputs' | 'showsProof'
> {
  current: string;
  /** The modulus that the user has picked. It carries over to the other variable-length kernels. */
  params?: OpfParams;
}

/** The route to another kernel. It keeps the modulus and the typed operands if that kernel accepts them. */
function routeOf(
  next: Kernel,
  { current, params, notation, message, showsInputs, showsProof, ...typed }: Props,
): ExploreRoute {
  const catalog = currentCatalog();
  const route = { ...exploreRoute(next), params: next.params && params, showsInputs, showsProof };
  if (Object.keys(typed.inputs).length === 0) return route;
  const carried = carryInputs(catalog.resolve({ kernel: current, params }), catalog.resolve(route), typed);
  return carried ? { ...route, ...carried, notation, message } : route;
}

export const Catalogue = memo(function Catalogue(props: Props): JSX.Element {
  const catalog = useCatalog();
  const { current } = props;
  const manifest = useNavigation((state) => state.manifest);
  return (
    <nav ref={useCurrentInView(current)} className="catalogue" aria-label="Kernels">
      <KernelTree
        userKernels={catalog.userKernels}
        marked={[current]}
        lead={<Recommended />}
        noteOn={(kernels) => (kernels.some(({ id }) => id === current) ? 'cycles' : '')}
      >
        {({ id, method, title, params: defaultParams }) => (
          <RouteLink
            key={id}
            to={routeOf(catalog.get(id), props)}
            title={defaultParams ? `${title}. The cycles shown are for ${defaultParams.bits} bits` : title}
            aria-current={id === current ? 'page' : undefined}
          >
            {method}{' '}
            <span className="figure">
              {manifest && count(figuresOf(manifest, catalog.get(id)).exampleCycles)}
            </span>
          </RouteLink>
        )}
      </KernelTree>
    </nav>
  );
});
