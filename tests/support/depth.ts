/** How hard the tests search. `TEST_DEPTH=30` draws 30 times as many random cases, and keeps the usual ones. */
const text = process.env.TEST_DEPTH ?? '1';
if (!/^[1-9]\d*$/.test(text)) throw new Error(`TEST_DEPTH must be a whole number from 1 up, not "${text}"`);

export const DEPTH = Number(text);
