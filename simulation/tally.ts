/** Each of these must have had something to judge in a run, or the run proves nothing about it. */
export const INVARIANTS = [
  "header",
  "facet",
  "facet of several pages",
  "listing",
  "listing of several pages",
  "ready",
  "eligible",
  "none",
  "no_overlap",
  "not lost",
  "not lost after a kill",
  "order",
  "convergence",
  "no connection left open",
  "no credential shown",
  "no credential stored",
] as const;
export type Invariant = (typeof INVARIANTS)[number];

export class Tally {
  readonly counts = new Map<string, number>();
  readonly violations: Array<string> = [];

  count(name: string, times = 1): void {
    this.counts.set(name, this.of(name) + times);
  }

  of(name: string): number {
    return this.counts.get(name) ?? 0;
  }

  judge(invariant: Invariant, holds: boolean, describe: () => string): void {
    this.count(invariant);
    if (!holds) this.violations.push(`${invariant}: ${describe()}`);
  }

  add(other: Tally): void {
    for (const [name, times] of other.counts) this.count(name, times);
    this.violations.push(...other.violations);
  }
}
