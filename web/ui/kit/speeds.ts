/** The speeds to offer. A link can set any speed, so the chosen one is added to the usual ones. */
export const speedChoices = (usual: readonly number[], chosen: number): number[] =>
  [...new Set([...usual, chosen])].sort((a, b) => a - b);
