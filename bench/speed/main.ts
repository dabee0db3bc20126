// Runs the benchmarks that are named, or all, each in a process of its own. They measure the built packages.
import { execFileSync, spawnSync } from "node:child_process";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { NODE } from "../support/processes.ts";

const BENCHMARKS = [
  ...["startup", "pull-request", "portfolio", "first-sync", "sync", "requests", "precedents"],
  ...["reads", "engines", "ranking", "log-memory", "hostile-text", "large-pull-request", "meaning", "merge-request"],
];

const named = process.argv.slice(2);
if (named.some((name) => !BENCHMARKS.includes(name))) {
  console.error(`Usage: npm run bench -- [NAME...]\nThe names are ${BENCHMARKS.join(", ")}.`);
  process.exit(2);
}

const hardware = `${cpus().length} x ${cpus()[0]?.model.trim()}`;
const version = execFileSync(NODE, ["--version"], { encoding: "utf8" }).trim();
console.log(`Node ${version} on ${process.platform}, ${hardware}, load ${loadavg()[0]?.toFixed(1)}`);

const succeeds = (name: string) => {
  const args = ["--disable-warning=ExperimentalWarning", join(import.meta.dirname, `${name}.ts`)];
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
};
const fellShort = (named.length > 0 ? named : BENCHMARKS).filter((name) => !succeeds(name));
console.log(fellShort.length > 0 ? `\nMissed a target or failed: ${fellShort.join(", ")}` : "\nNo target was missed.");
process.exitCode = fellShort.length > 0 ? 1 : 0;
