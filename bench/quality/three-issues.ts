// What examples/shortlist.mjs costs its reader on a real tracker, served by the fake GitHub.
// Usage: node --conditions=pullscope-source bench/quality/three-issues.ts FOLDER [TRACKER]
import { mock } from "node:test";
import { createPullscope } from "@pullscope/workflows";
import { shortlist } from "../../examples/shortlist.mjs";
import { startGitHub } from "../support/github.ts";
import { isolatedEnv } from "../support/processes.ts";
import { printTarget } from "../support/report.ts";
import { serveTracker } from "../support/served-tracker.ts";
import { readRecords } from "./trackers.ts";

const MAX_CALLS = 6;
const MAX_CHARACTERS = 30_000;

const [folder, name = "neovim"] = process.argv.slice(2);
if (folder === undefined) throw new Error("Give the folder that holds threads-NAME.jsonl.gz.");
const repository = `${name}/${name}`;
const records = readRecords(folder, name);

// Claims expire, so the clock stands where the backup ends.
const end = records.reduce((latest, { updated_at }) => Math.max(latest, Date.parse(updated_at)), 0);
mock.timers.enable({ apis: ["Date"], now: end });

const github = await startGitHub();
serveTracker(github, repository, records);
const pullscope = createPullscope({ env: isolatedEnv(github.env) });
const sync = { repositories: [repository], state: "all", with_metadata: true, limit_per_repository: 50_000 } as const;
await pullscope.call("github.sync_threads", sync, { untilDone: true });

github.requests.length = 0;
const { reports, calls, characters } = await shortlist(pullscope, repository);
console.log(`${reports.join("\n\n")}\n\nRequests after the sync: ${github.requests.length}\n`);
await pullscope.close();
await github.close();

printTarget("Three eligible issues", String(reports.length), reports.length === 3);
printTarget(`At most ${MAX_CALLS} calls`, String(calls), calls <= MAX_CALLS);
printTarget(`At most ${MAX_CHARACTERS} characters`, String(characters), characters <= MAX_CHARACTERS);
