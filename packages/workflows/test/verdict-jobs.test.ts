import { describe, expect, it } from "vitest";
import { check, hour, LOGS, review, running, says, UNIT, verdictWorld } from "./verdict-world.ts";

const APPROVED = { reviews: [review("APPROVED")] };
const requires = (...requiredChecks) => ({ rulesets: [{ requiredChecks }] });
const during = (from, to) => ({ startedAt: hour(from), completedAt: hour(to) });
const red = (name, log = LOGS.failedTest, more = {}) => check(name, "FAILURE", { log, ...more });
const gate = (name, log = LOGS.silent) => red(name, log, during(0.2, 0.21));
const noted = (message) => ({ annotations: [{ message }] });
const status = (state, description, at = hour(0)) => ({
  statuses: [{ context: "other", state, description, createdAt: at }],
});
const onBase = (conclusion) => ({ ...UNIT, baseChecks: [check("unit", conclusion)] });
const annotatedOn = (path) => ({
  files: ["a.ts"],
  checks: [red("unit", LOGS.silent, { annotations: [{ path, message: "Unused variable" }] })],
});
const TYPE_ERROR = "##[error]src/cart.ts(4,5): error TS2304: Cannot find name 'prise'.\n";
const LOST = red("test", LOGS.deadRunner);
const SILENCE = "The hosted runner lost communication with the server.";
const LONG = check("e2e", "SUCCESS", during(0, 0.5));
const GATED = requires("ci");
const OTHER = requires("unit", "other");
const remarked = (...comments) => ({ ...APPROVED, comments });
const HOLD = says("viewer", "Please don't merge yet.", 2);
const told = (words, at = 2) => ({ comments: [says("maintainer", words, at)] });

/** Model-labelled. Each kind has states where its rule fires, and states where it must not. */
const KINDS = {
  "a job that sums up others": [
    ["after a failed test", { checks: [red("test"), gate("ci")] }, /^Author: read why test failed/, GATED],
    ["after a lost runner", { checks: [LOST, gate("ci")] }, /^Maintainer: run test again/, GATED],
    ["after both", { checks: [LOST, red("lint"), gate("ci")] }, /^Author: read why lint failed/, GATED],
    ["of only some", { checks: [LOST, LONG, gate("all-green")] }, /^Maintainer: run test/, requires("all-green")],
    [
      "after a time limit",
      { checks: [check("test", "CANCELLED", noted("The job has exceeded the maximum execution time")), gate("ci")] },
      /^Author: .*test .*out of time/,
      GATED,
    ],
    ["unless it only ran last", { checks: [LOST, gate("unit")] }, /^Author: .*unit/],
    ["unless it is named for work", { checks: [LOST, gate("lint-all")] }, /^Author: .*lint/, requires("lint-all")],
    ["unless it ran long", { checks: [LOST, red("ci", LOGS.silent, during(0.2, 0.4))] }, /^Author: .* ci /, GATED],
    ["unless its log shows a fault", { checks: [LOST, gate("ci", LOGS.failedTest)] }, /^Author: .* ci /, GATED],
  ],
  "an optional failure": [
    [
      "after which a required job was skipped",
      { ...APPROVED, checks: [red("build"), check("unit", "SKIPPED", during(0.1, 0.1))] },
      /^Author: read why build failed/,
    ],
    [
      "before which it was skipped",
      { ...APPROVED, checks: [red("docs"), check("unit", "SKIPPED", during(0, 0))] },
      /merge it/,
    ],
    ["after which a required job never reports", { checks: [red("build")] }, /^Author: read why build failed/],
    ["while others still run", { checks: [red("docs"), running("e2e")] }, /^Wait/],
    ["of another service", { checks: [], ...status("FAILURE", "61%") }, /^Maintainer: look at the trigger/],
  ],
  "a failure on the base too": [
    ["in a changed file", { files: ["src/cart.ts"], checks: [red("unit", TYPE_ERROR)] }, /^Author/, onBase("FAILURE")],
    ["in another file", { files: ["src/art.ts"], checks: [red("unit", TYPE_ERROR)] }, /mend unit/, onBase("FAILURE")],
    [
      "in another file, and then in a changed one",
      { files: ["src/art.ts"], checks: [red("unit", TYPE_ERROR + TYPE_ERROR.replace("cart", "art"))] },
      /^Author/,
      onBase("FAILURE"),
    ],
    ["annotated on a changed file", annotatedOn("a.ts"), /^Author/, onBase("FAILURE")],
    ["annotated on another", annotatedOn("b.ts"), /mend unit/, onBase("FAILURE")],
    ["that only ran out of time there", { checks: [red("unit")] }, /^Author/, onBase("TIMED_OUT")],
  ],
  "a maintainer's word on a failure": [
    ["that it is unrelated", { checks: [red("unit")], ...told("The failure is unrelated.") }, /^Maintainer.*unrelated/],
    ["that it is a flake", { checks: [red("unit")], ...told("Flaky again, I'll rerun it.") }, /^Maintainer.*Flaky/],
    ["before it failed", { checks: [red("unit")], ...told("The failure is unrelated.", 0.05) }, /fix the cause/],
    ["in doubt", { checks: [red("unit")], ...told("I don't think the failure is unrelated.") }, /^Author/],
    ["of unrelated edits", { checks: [red("unit")], ...told("CI fails on the unrelated edits.") }, /^Author/],
    ["taken back", { checks: [red("unit")], ...told("I thought the failure was unrelated, it is real.") }, /^Author/],
    ["that it is no flake", { checks: [red("unit")], ...told("I re-ran it, and it is not flaky.") }, /^Author/],
    [
      "of another check",
      { checks: [red("unit"), red("lint")], ...told("lint is a known flake. unit is real.") },
      /^Author: read why unit/,
    ],
    ["among several", { checks: [red("unit"), red("lint")], ...told("The failure is unrelated.") }, /fix the cause/],
  ],
  "words after an approval": [
    ["that may object", remarked(says("reviewer", "The path comes out doubled.", 2)), /merge it, unless .*doubled/],
    ["that only thank", remarked(says("reviewer", "Thanks!", 2)), /nothing blocks it/],
    ["that hold it, and a command", remarked(HOLD, says("viewer", "/retest", 3)), /^Author: finish/],
    ["that hold it, and let it go", remarked(HOLD, says("viewer", "Good to go now.", 3)), /nothing blocks it/],
  ],
  "what a service says": [
    ["of a cancelled build", status("ERROR", "Your tests were canceled"), /^Maintainer: run other again/, OTHER],
    ["of a failed one", status("FAILURE", "Canceled after 2 tests failed"), /^Author: .*2 tests failed/, OTHER],
    ["of changes to accept", status("PENDING", "3 changes must be accepted"), /^Maintainer: .*accepted/, OTHER],
    ["for days", status("PENDING", "Running"), /^Wait .*pending since/, OTHER],
    ["for minutes", status("PENDING", "Running", new Date()), /^Wait .*--wait\.$/, OTHER],
    [
      "of a runner that never came",
      { checks: [red("unit", "", noted("The job was not started because it repeatedly failed to be acquired."))] },
      /infrastructure/,
    ],
    [
      "of a bill",
      { checks: [red("unit", "", noted("The job was not started because of a billing issue."))] },
      /^Maintainer: settle/,
    ],
    ["of its merge queue", { ...APPROVED, ...status("PENDING", "Embarked in merge queue") }, /^Wait: .*merge queue/],
    ["of anything else that is optional", { ...APPROVED, ...status("PENDING", "Building a preview") }, /merge it/],
  ],
  "a failure with nothing to read": [
    ["as its log expired", { checks: [check("unit", "FAILURE", { logExpired: true })] }, /^Author/, onBase("SUCCESS")],
    ["as it is a status", status("FAILURE", ""), /^Author/, { ...OTHER, baseStatuses: [{ context: "other" }] }],
  ],
  "a lost runner": [
    ["after a change to CI", { files: [".github/workflows/ci.yml"], checks: [LOST] }, /may be why/, {}],
    ["by its own word", { checks: [red("unit", LOGS.silent, noted(SILENCE))] }, /needs no change/],
    ["after a kill", { checks: [red("unit", "make: *** [test] Killed\n", noted(SILENCE))] }, /^Author/],
    ["after any other", { checks: [LOST] }, /needs no change/, {}],
  ],
};

describe.each(Object.entries(KINDS))("%s", (_, cases) => {
  it.each(cases)("%s", async (_, state, step, repository = UNIT) => {
    const { stepOf, add } = await verdictWorld(repository);
    expect(await stepOf(add(state))).toMatch(step);
  });
});

it.each([
  ["renovate[bot]", "maintainer"],
  ["coding-agent[bot]", "author"],
])("a failure in a pull request by %s is the %s's", async (author, next_move) => {
  const { add, analyze } = await verdictWorld();
  expect(await analyze(add({ author, checks: [red("unit")] }))).toMatchObject({ next_move });
});

it.each([
  ["a timer", { waitTimer: 30 }, /^Wait for unit/, "timed_out"],
  ["a timer and a reviewer", { waitTimer: 30, reviewers: ["reviewer"] }, /approve/, "workflow_approval"],
  ["an app's rule", {}, /approve/, "workflow_approval"],
  ["a timer that has run out", { waitTimer: 1 }, /approve/, "workflow_approval"],
])("a job whose environment has %s", async (_, environment, step, ended) => {
  const { add, stepOf, run } = await verdictWorld();
  const startedAt = new Date(Date.now() - 10 * 60_000);
  const pr = add({ checks: [running("unit", { status: "WAITING", startedAt, environment })] });
  expect(await stepOf(pr)).toMatch(step);
  expect((await run("github_pr_context", { prUrl: pr.ref, wait_for_checks_ms: 1 })).wait.ended).toBe(ended);
});
