// The README's recipe on a real tracker, through the built CLI and a fake GitHub that has a bad day.
// Usage: node --conditions=pullscope-source bench/quality/recipe.ts FOLDER [TRACKER]
import { readFileSync } from "node:fs";
import type { Fault, LoggedRequest } from "@pullscope/fake-github";
import { CLI } from "../../test-support/executables.ts";
import { requestsOf, startGitHub } from "../support/github.ts";
import { isolatedEnv, run, startServer } from "../support/processes.ts";
import { printTable, printTarget } from "../support/report.ts";
import { serveTracker } from "../support/served-tracker.ts";
import { readRecords, readTracker, trackerNames } from "./trackers.ts";

const [folder, name = "neovim"] = process.argv.slice(2);
if (folder === undefined || !trackerNames(folder).includes(name)) {
  console.error(`Usage: recipe.ts FOLDER [TRACKER], where FOLDER holds threads-${name}.jsonl.gz.`);
  process.exit(2);
}

/** Each strikes one request of each command that sends enough. */
const PASSING: ReadonlyArray<Fault> = [
  { kind: "unauthorized" },
  { kind: "stall", afterHeaders: true },
  { kind: "timeout", form: "cut_json" },
  { kind: "timeout", form: "cut_connection" },
  { kind: "server_error" },
  { kind: "reset" },
];
const LASTING: ReadonlyArray<Fault> = [
  { kind: "timeout", abovePageSize: 50, form: "empty" },
  { kind: "timeout", aboveAliases: 10, form: "validation" },
];

const repository = `${name}/${name}`;
const records = readRecords(folder, name);
const github = await startGitHub();
serveTracker(github, repository, records);
for (const fault of LASTING) github.fail(fault);
const env = isolatedEnv(github.env);
const pullscope = (...args: Array<string>) => run(process.execPath, [CLI, ...args], env);

const asked = readTracker(folder, name).duplicates.at(-1)?.query ?? records.at(-1)?.number;
const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
const argumentsInReadme = (command: string): Array<string> => {
  const line = new RegExp(`^pullscope (${command} owner/repo.*?)(?: +# .*)?$`, "m").exec(readme)?.[1];
  if (line === undefined) throw new Error(`README.md has no line "pullscope ${command} owner/repo".`);
  return line.replace("owner/repo", repository).replace(/#\d+/, `#${asked}`).split(" ");
};

const rows = [];
for (const args of ["sync", "rank", "precedents"].map(argumentsInReadme)) {
  const stops = PASSING.map((fault, index) => {
    // Every other request, so that each retry meets a GitHub that has recovered.
    const when = (request: LoggedRequest) => github.requests.indexOf(request) > 2 * index;
    return github.fail(fault, { when: (request) => when(request) && !github.requests.at(-2)?.fault, times: 1 });
  });
  const start = performance.now();
  // `run` throws on any exit status but 0.
  const requests = await requestsOf(github, async () =>
    console.log(`$ ${args.join(" ")}\n${await pullscope(...args)}`),
  );
  for (const stop of stops) stop();
  const faults = requests.flatMap(({ fault }) => fault ?? []);
  rows.push({
    Command: args.join(" "),
    Seconds: Math.round((performance.now() - start) / 1000),
    Requests: requests.length,
    Faults: faults.length,
    Kinds: [...new Set(faults)].join(", "),
  });
}
await github.close();
printTable(rows);

const refs = records.map(({ number }) => `${repository}#${number}`);
const server = await startServer(env);
let stored = 0;
for (let start = 0; start < refs.length; start += 100) {
  const input = { threads: refs.slice(start, start + 100), max_chars: 2_000_000 };
  const { items } = await server.call("corpus.get_threads", input);
  stored += items.filter((item: { value?: unknown }) => item.value).length;
}
await server.close();
printTarget("Every thread is stored", `${stored} of ${refs.length}`, stored === refs.length);
