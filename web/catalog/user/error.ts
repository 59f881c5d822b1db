/** A description that is wrong, or that does not fit the user's program. */
export class DescriptionError extends Error {}
