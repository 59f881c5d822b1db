export const PROVER = /proof-worker/;

export const summary = (page) => page.locator('.proof-summary');
export const reason = (scope) => scope.getByRole('note', { name: /^Dropped carry/ });

/** Keeps every proof running, by holding back its worker's script until the returned function is called. */
export async function holdProofs(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(PROVER, (route) => released.then(() => route.continue()));
  return release;
}
