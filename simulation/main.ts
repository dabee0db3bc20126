import { parseArgs } from "node:util";
import { isForge, simulate } from "./simulate.ts";
import { INVARIANTS } from "./tally.ts";

const { values } = parseArgs({
  options: {
    forge: { type: "string", default: "github" },
    from: { type: "string", default: "1" },
    seeds: { type: "string", default: "100" },
    kills: { type: "string", default: "10" },
    trace: { type: "boolean", default: false },
  },
});
const [from, seeds, kills] = [values.from, values.seeds, values.kills].map(Number) as [number, number, number];
const { forge } = values;
if (!isForge(forge) || ![from, seeds - 1, kills].every((count) => Number.isInteger(count) && count >= 0)) {
  console.error(
    "Usage: npm run simulate -- [--forge github|gitlab] [--from SEED] [--seeds COUNT] [--kills COUNT] [--trace], in whole numbers.",
  );
  process.exit(2);
}

const log = values.trace ? console.log : () => {};
const { total, failures, unjudged } = await simulate({ forge, from, seeds, kills, log, onFailure: console.log });

const row = (name: string) => console.log(`${String(total.of(name)).padStart(9)}  ${name}`);
console.log("\nJudged");
INVARIANTS.forEach(row);
console.log("\nHappened");
[...total.counts.keys()]
  .filter((name) => !INVARIANTS.some((invariant) => invariant === name))
  .sort()
  .forEach(row);
console.log(`\n${failures.length} of ${seeds} seeds failed, in ${Math.round(process.uptime())} s.`);

// The replay of one seed cannot be expected to meet every invariant.
const isVacuous = seeds > 1 && unjudged.length > 0;
if (isVacuous) console.log(`Nothing was judged for: ${unjudged.join(", ")}. Run more seeds.`);
process.exitCode = failures.length > 0 || isVacuous ? 1 : 0;
