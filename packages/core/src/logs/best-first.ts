interface Entry<A> {
  readonly item: A;
  readonly worth: number;
  readonly arrival: number;
}

const precedes = <A>(a: Entry<A>, b: Entry<A>) => a.worth > b.worth || (a.worth === b.worth && a.arrival < b.arrival);

/** A binary heap that gives the item of most worth first, and among equals the one that came first. */
export class BestFirst<A> {
  private readonly heap: Array<Entry<A>> = [];
  private arrivals = 0;

  get bestWorth(): number {
    return this.heap[0]?.worth ?? 0;
  }

  add(item: A, worth: number): void {
    const entry = { item, worth, arrival: this.arrivals++ };
    let place = this.heap.length;
    while (place > 0) {
      const above = (place - 1) >> 1;
      const parent = this.heap[above];
      if (parent === undefined || !precedes(entry, parent)) break;
      this.heap[place] = parent;
      place = above;
    }
    this.heap[place] = entry;
  }

  take(): A | undefined {
    const [best, last] = [this.heap[0], this.heap.pop()];
    if (last === undefined || last === best) return best?.item;
    let place = 0;
    for (;;) {
      const [left, right] = [this.heap[2 * place + 1], this.heap[2 * place + 2]];
      const child = left && right && precedes(right, left) ? right : left;
      if (child === undefined || !precedes(child, last)) break;
      this.heap[place] = child;
      place = 2 * place + (child === left ? 1 : 2);
    }
    this.heap[place] = last;
    return best?.item;
  }
}
