/** The core has no chance of its own: a seed from the page decides each deal. */
export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
