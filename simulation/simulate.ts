import { runSeed } from "./scenario.ts";
import { INVARIANTS, Tally } from "./tally.ts";

/** A seed spends much of its time waiting. */
const SEEDS_AT_ONCE = 4;

export interface Simulation {
  readonly from: number;
  readonly seeds: number;
  /** Spread evenly over the seeds. */
  readonly kills: number;
  readonly log?: (line: string) => void;
  readonly onFailure?: (report: string) => void;
}

export const simulate = async ({ from, seeds, kills, log = () => {}, onFailure }: Simulation) => {
  const total = new Tally();
  const failures: Array<string> = [];
  const indexes = Array.from({ length: seeds }).keys();
  const work = async () => {
    for (const index of indexes) {
      const seed = from + index;
      const own = Math.ceil(((index + 1) * kills) / seeds) - Math.ceil((index * kills) / seeds);
      const tally = await runSeed(seed, own, log);
      total.add(tally);
      if (tally.violations.length === 0) continue;
      const report = [
        `Seed ${seed} failed. Replay it with: npm run simulate -- --from ${seed} --seeds 1 --kills ${own} --trace`,
        ...[...new Set(tally.violations)].slice(0, 3).map((violation) => `  ${violation}`),
      ].join("\n");
      failures.push(report);
      onFailure?.(report);
    }
  };
  await Promise.all(Array.from({ length: SEEDS_AT_ONCE }, work));
  const unjudged = INVARIANTS.filter((name) => total.of(name) === 0 && (kills > 0 || name !== "not lost after a kill"));
  return { total, failures, unjudged };
};
