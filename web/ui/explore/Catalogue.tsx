import { type JSX, memo } from 'react';
import { shortCount } from '../../analysis/format';
import type { OpfParams } from '../../catalog/opf/params';
import { kernelNamed } from '../../run/execute';
import { figuresOf } from '../../run/manifest';
import { KernelTree } from '../shared/KernelTree';
import { useCurrentInView } from '../shared/useCurrentInView';
import { useNavigation } from '../shell/navigation';
import { explorePlace } from '../../routes/place';
import { PlaceLink } from '../shell/PlaceLink';

interface Props {
  current: string;
  /** The modulus that the user has picked, which the other kernels of any length take over. */
  params?: OpfParams;
}

export const Catalogue = memo(function Catalogue({ current, params }: Props): JSX.Element {
  const manifest = useNavigation((state) => state.manifest);
  return (
    <nav ref={useCurrentInView(current)} className="catalogue" aria-label="Kernels">
      <KernelTree
        marked={[current]}
        noteOn={(kernels) => (kernels.some(({ id }) => id === current) ? 'cycles' : '')}
      >
        {({ id, method, title, params: own }) => (
          <PlaceLink
            key={id}
            to={{ ...explorePlace(id), params: own && params }}
            title={own ? `${title}. Its cycles here are for ${own.bits} bits` : title}
            aria-current={id === current ? 'page' : undefined}
          >
            {method}{' '}
            <span className="figure">
              {manifest && shortCount(figuresOf(manifest, kernelNamed(id)).exampleCycles)}
            </span>
          </PlaceLink>
        )}
      </KernelTree>
    </nav>
  );
});
