// A first sync from the CLI, beside a process that fetches the same pages and stores nothing.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../../test-support/executables.ts";
import { addSyntheticThreads, LATENCY_MS, requestsOf, startGitHub } from "../support/github.ts";
import { isolatedEnv, NODE, run, scratchFolder } from "../support/processes.ts";
import { inTurns, milliseconds, printHeading, printRatioTarget, printTable } from "../support/report.ts";
import { REPOSITORY } from "../support/synthetic-threads.ts";

const HEADERS = 10_000;

const github = await startGitHub(LATENCY_MS);
addSyntheticThreads(github, HEADERS);

const sync = async (engine: string) => {
  const args = [CLI, "sync", REPOSITORY, "--state", "all", "--limit", `${HEADERS}`, "--json"];
  const job = JSON.parse(await run(NODE, args, isolatedEnv({ ...github.env, PULLSCOPE_ENGINE: engine })));
  assert.equal(job.result.items[0].value.changed, HEADERS);
};

const requests = await requestsOf(github, () => sync("native"));
const pages = join(scratchFolder(), "pages.json");
writeFileSync(pages, JSON.stringify(requests.map(({ query, variables }) => ({ query, variables }))));
const replay = [join(import.meta.dirname, "../support/replay.mjs"), pages];

const { fetching, ...engines } = await inTurns(3, {
  fetching: () => milliseconds(() => run(NODE, replay, isolatedEnv(github.env))),
  native: () => milliseconds(() => sync("native")),
  sqljs: () => milliseconds(() => sync("sqljs")),
});
await github.close();

printHeading(`Sync of ${HEADERS} headers, at ${LATENCY_MS} ms a request`);
printTable(
  Object.entries(engines).map(([engine, ms]) => ({
    Engine: engine,
    "Fetching alone, s": (fetching / 1_000).toFixed(1),
    "Sync, s": (ms / 1_000).toFixed(1),
  })),
);
for (const [engine, ms] of Object.entries(engines))
  printRatioTarget(`on ${engine} against fetching`, ms / fetching, 1.5);
