import { startGitHub } from "./forges/github.ts";
import { startGitLab } from "./forges/gitlab.ts";
import { runSeed } from "./scenario.ts";
import { INVARIANTS, Tally } from "./tally.ts";

/** A seed spends much of its time waiting. */
const SEEDS_AT_ONCE = 4;

const STAGES = { github: startGitHub, gitlab: startGitLab };

export const isForge = (name: string): name is keyof typeof STAGES => Object.hasOwn(STAGES, name);

export interface Simulation {
  readonly forge: keyof typeof STAGES;
  readonly from: number;
  readonly seeds: number;
  /** Spread evenly over the seeds. */
  readonly kills: number;
  readonly log?: (line: string) => void;
  readonly onFailure?: (report: string) => void;
}

export const simulate = async ({ forge, from, seeds, kills, log = () => {}, onFailure }: Simulation) => {
  const total = new Tally();
  const failures: Array<string> = [];
  const indexes = Array.from({ length: seeds }).keys();
  const work = async () => {
    for (const index of indexes) {
      const seed = from + index;
      const own = Math.ceil(((index + 1) * kills) / seeds) - Math.ceil((index * kills) / seeds);
      const tally = await runSeed(seed, await STAGES[forge](seed), own, log);
      total.add(tally);
      if (tally.violations.length === 0) continue;
      const report = [
        `Seed ${seed} failed. Replay it with: npm run simulate -- --forge ${forge} --from ${seed} --seeds 1 --kills ${own} --trace`,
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
