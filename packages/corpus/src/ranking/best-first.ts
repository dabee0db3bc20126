/**
 * Yields final values in order, refining an estimate only when nothing else can come before it. `compare` is a total
 * order. `refine` gives undefined for a final value, and never moves an estimate earlier.
 */
export function* bestFirst<A extends object>(
  estimates: ReadonlyArray<A>,
  compare: (a: A, b: A) => number,
  refine: (estimate: A) => A | undefined,
): Generator<A> {
  // Both lists keep their best entry last.
  const untouched = estimates.toSorted((a, b) => compare(b, a));
  const refined: Array<A> = [];

  const insert = (entry: A): void => {
    let low = 0;
    let high = refined.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (compare(refined[middle] ?? entry, entry) > 0) low = middle + 1;
      else high = middle;
    }
    refined.splice(low, 0, entry);
  };

  for (;;) {
    const [a, b] = [untouched.at(-1), refined.at(-1)];
    const best = a && (!b || compare(a, b) < 0) ? untouched.pop() : refined.pop();
    if (best === undefined) return;
    const closer = refine(best);
    if (closer) insert(closer);
    else yield best;
  }
}
