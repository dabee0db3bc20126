// A portfolio read from nothing, beside `gh pr list` with checks and reviews. That lists one repository, so all are in one.
import assert from "node:assert/strict";
import { CLI } from "../../test-support/executables.ts";
import { ghFor, race } from "../support/gh.ts";
import { inReview, LATENCY_MS, PORTFOLIO_SIZE, REVIEWED_RULES, startGitHub } from "../support/github.ts";
import { isolatedEnv, NODE, run, scratchFolder } from "../support/processes.ts";
import { printHeading } from "../support/report.ts";
import { REPOSITORY, times } from "../support/synthetic-threads.ts";

const FIELDS = "number,title,url,isDraft,mergeable,mergeStateStatus,reviewDecision,reviews,statusCheckRollup";

const github = await startGitHub(LATENCY_MS);
const repository = github.addRepository(REPOSITORY, REVIEWED_RULES);
times(PORTFOLIO_SIZE, () => repository.addPullRequest(inReview("viewer")));

const env = isolatedEnv(github.env);
const pullscope = async () => {
  const args = [CLI, "portfolio", "--refresh", "--json"];
  const { pull_requests } = JSON.parse(await run(NODE, args, { ...env, PULLSCOPE_HOME: scratchFolder() }));
  assert.equal(pull_requests.length, PORTFOLIO_SIZE);
  for (const { failing_checks } of pull_requests) assert.deepEqual(failing_checks, ["test"]);
};

const gh = await ghFor(github);
const list =
  gh &&
  (async () => {
    const rows = JSON.parse(
      await gh(["pr", "list", "--repo", REPOSITORY, "--limit", `${PORTFOLIO_SIZE}`, "--json", FIELDS]),
    );
    assert.equal(rows.length, PORTFOLIO_SIZE);
    for (const { reviews, statusCheckRollup } of rows)
      assert.deepEqual([reviews.length, statusCheckRollup.length], [2, 10]);
  });

printHeading(`A portfolio of ${PORTFOLIO_SIZE}, at ${LATENCY_MS} ms a request`);
const compare = await race(
  github,
  { warmUps: 3, rounds: 9 },
  { "gh pr list --json": list, "pullscope portfolio --refresh": pullscope },
);
await github.close();

compare("pullscope portfolio --refresh", "gh pr list --json", 3);
