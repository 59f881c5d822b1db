import { create } from 'zustand';

/** The k that the user last typed for a signature in this visit. It stays in use when d or e changes. */
export const useTypedNonce = create<{ k?: bigint }>(() => ({}));
