// A first sync, which stores and indexes, beside `gh issue list` printing the same fields of the same issues.
import assert from "node:assert/strict";
import { CLI } from "../../test-support/executables.ts";
import { ghFor, race } from "../support/gh.ts";
import { addSyntheticThreads, LATENCY_MS, startGitHub } from "../support/github.ts";
import { isolatedEnv, NODE, run, scratchFolder } from "../support/processes.ts";
import { printHeading } from "../support/report.ts";
import { REPOSITORY } from "../support/synthetic-threads.ts";

const ISSUES = 3_000;
const FIELDS = "number,title,body,url,state,stateReason,author,labels,assignees,milestone,createdAt,updatedAt,closedAt";
const SCOPE = ["--state", "all", "--limit", `${ISSUES}`, "--json"];

const github = await startGitHub(LATENCY_MS);
addSyntheticThreads(github, ISSUES, "issue");

const env = isolatedEnv(github.env);
const pullscope = async () => {
  const args = [CLI, "sync", REPOSITORY, "--kind", "issue", ...SCOPE];
  const job = JSON.parse(await run(NODE, args, { ...env, PULLSCOPE_HOME: scratchFolder() }));
  assert.equal(job.result.items[0].value.changed, ISSUES);
};

const gh = await ghFor(github);
const list =
  gh &&
  (async () =>
    assert.equal(JSON.parse(await gh(["issue", "list", "--repo", REPOSITORY, ...SCOPE, FIELDS])).length, ISSUES));

printHeading(`A first sync of ${ISSUES} issues, at ${LATENCY_MS} ms a request`);
const compare = await race(
  github,
  { warmUps: 1, rounds: 5 },
  { "gh issue list --json": list, "pullscope sync": pullscope },
);
await github.close();

compare("pullscope sync", "gh issue list --json", 1.15);
