/** The speeds to offer, with that of a link among them. */
export const speedChoices = (usual: readonly number[], chosen: number): number[] =>
  [...new Set([...usual, chosen])].sort((a, b) => a - b);
