import { create } from 'zustand';
import { BUILT_IN, Catalog } from '../../catalog/catalog';

/** The page's catalogue: the built-in kernels, and the user kernels that have been built in this visit. */
export const useCatalog = create<Catalog>(() => BUILT_IN);

export const currentCatalog = (): Catalog => useCatalog.getState();

export const updateCatalog = (change: (catalog: Catalog) => Catalog): void =>
  useCatalog.setState(change, true);
