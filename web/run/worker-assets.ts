import { type AssetLoader, assetsOfSite } from './asset-loader';

let assets: AssetLoader | undefined;

/** The one asset loader of a worker. `base` is the URL of the site, which is the same in every call. */
export const workerAssets = (base: string): AssetLoader => (assets ??= assetsOfSite(base));
