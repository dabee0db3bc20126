/** An estimate that can be made more exact. Refining never moves it earlier in the order. */
export interface Refinable<A> {
  /** Absent once the estimate is exact. It is shared, since a closure for each estimate would keep its row alive. */
  readonly refine?: (estimate: A) => A;
}

/**
 * Yields exact values in order, refining an estimate only when nothing else can come before it.
 * `compare` is a total order.
 */
export function* bestFirst<A extends Refinable<A>>(
  estimates: ReadonlyArray<A>,
  compare: (a: A, b: A) => number,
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
    if (best.refine) insert(best.refine(best));
    else yield best;
  }
}
