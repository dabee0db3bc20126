import { describe, expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { check, hour, isLog, LOGS, review, running, says, UNIT, verdictWorld } from "./verdict-world.ts";

const ASK = says("maintainer", "Could you add a test for the empty cart?");
const STALE = says("github-actions[bot]", "This pull request has had no activity. It will be closed in 7 days.");
const CLOSES_ON = new Date(hour(1).getTime() + 7 * 86_400_000).toISOString().slice(0, 10);
const AUTHOR_LABEL = { labels: ["waiting for author"], labelledAt: hour(1) };
const APPROVED = { reviews: [review("APPROVED")] };
const failed = (log = LOGS.failedTest) => ({ checks: [check("unit", "FAILURE", { log })] });
const thread = (...comments) => ({ threads: [{ comments }] });
const botReview = (title) => ({
  reviews: [
    review("COMMENTED", `<details><summary>${title}</summary>\n\nThe total.\n</details>`, 1, { author: "helper[bot]" }),
  ],
});
const RUN_10 = [
  check("test", "CANCELLED", { runId: 10 }),
  check("unit", "FAILURE", { runId: 10, log: LOGS.silent, completedAt: hour(0.2) }),
];
const demands = (message) => ({ checks: [check("unit", "FAILURE", { annotations: [{ message }], log: LOGS.silent })] });
const NO_LABEL = "Label error. Requires exactly 1 of: major, minor. Found: ";
const STACKED = { base: { branch: "lower" }, checks: [] };
const lower = (more) => ({ head: { branch: "lower" }, ...more });

/**
 * Each case is a state, the move, and words of the step. `finds` must be among the analysis's findings and `lacks` must not;
 * `below` is another pull request in the repository.
 */
const CASES = {
  "a maintainer's request": [
    [
      "unanswered",
      { comments: [ASK] },
      "author",
      "add a test for the empty cart",
      { finds: { code: "unanswered_request" } },
    ],
    ["answered", { comments: [ASK, says("viewer", "Added one.", 2)] }, "maintainer", "review"],
    ["answered by a push", { comments: [ASK], commits: [{ committedAt: hour(2) }] }, "maintainer", "review"],
    ["met with a promise", { comments: [ASK, says("viewer", "Will do.", 2)] }, "author", "add a test"],
    [
      "beside an excuse",
      { comments: [says("maintainer", "The failure is unrelated, please rebase.")] },
      "author",
      "please rebase",
    ],
    ["as a complaint", { comments: [says("maintainer", "The lockfile change is unrelated.")] }, "author", "lockfile"],
    [
      "behind six bots",
      { comments: [ASK, ...times(6, (n) => says(`b${n}[bot]`, "Please see.".repeat(900), 2))] },
      "author",
      "add a test",
    ],
    ["hidden as spam", { comments: [{ ...ASK, minimizedReason: "spam" }] }, "maintainer", "review"],
    [
      "in a review that only comments",
      { reviews: [review("COMMENTED", "Please split this in two.")] },
      "author",
      "split this in two",
    ],
    ["not in a review that praises", { reviews: [review("COMMENTED", "Nice work!")] }, "maintainer", "review"],
  ],
  "words that ask nothing of the author": [
    [
      "thanks",
      { comments: [says("maintainer", "Thanks, I'll look")] },
      "maintainer",
      "review",
      { lacks: "unanswered_request" },
    ],
    ["thanks in a thread", thread(says("maintainer", "Thanks, I'll take a look.")), "maintainer", "thread"],
    ["an excuse", { comments: [says("maintainer", "The CI failure is unrelated.")] }, "maintainer", "review"],
    ["a passer-by", { comments: [says("stranger", "Can you also support Windows?")] }, "maintainer", "review"],
    [
      "a passer-by in an answered thread",
      thread(says("reviewer", "Why?"), says("viewer", "For speed.", 2), says("stranger", "Please merge!", 3)),
      "maintainer",
      "thread",
    ],
    ["a bot's comment", { comments: [says("helper[bot]", "Please add tests.")] }, "maintainer", "review"],
    [
      "a bot's thread",
      thread(says("helper[bot]", "Please handle null.")),
      "maintainer",
      "review",
      { finds: { code: "bot_threads" } },
    ],
    ["unlike a reviewer's thread", thread(says("reviewer", "No need for this cast.")), "author", "thread"],
    [
      "unlike thanks after a request",
      thread(says("reviewer", "Rename it."), says("reviewer", "Thanks!", 2)),
      "author",
      "thread",
    ],
  ],
  "a label": [
    ["that awaits the author", AUTHOR_LABEL, "author", "waiting for author"],
    [
      "that the author has answered",
      { ...AUTHOR_LABEL, comments: [says("viewer", "Done.", 2)] },
      "maintainer",
      "review",
    ],
    ["that awaits a review", { labels: ["waiting for review"] }, "maintainer", "review"],
  ],
  "a stale bot": [
    [
      "that warns",
      { comments: [STALE] },
      "maintainer",
      CLOSES_ON,
      { finds: { code: "stale_warning" }, needsYou: true },
    ],
    [
      "that passes for a user",
      { comments: [{ ...STALE, author: "github-actions" }] },
      "maintainer",
      CLOSES_ON,
      { needsYou: true },
    ],
    [
      "that was answered",
      { comments: [STALE, says("viewer", "Still wanted.", 2)] },
      "maintainer",
      "review",
      { lacks: "stale_warning" },
    ],
  ],
  "a required check that fails": [
    [
      "on the base too",
      failed(),
      "maintainer",
      "on the base branch",
      { repository: { ...UNIT, baseChecks: [check("unit", "FAILURE")] }, finds: { cause: "base" } },
    ],
    [
      "only here",
      failed(),
      "author",
      "fix the cause",
      { repository: { ...UNIT, baseChecks: [check("unit")] }, finds: { cause: "change" } },
    ],
    [
      "with a dead runner",
      failed(LOGS.deadRunner),
      "maintainer",
      "run unit again",
      { finds: { cause: "infrastructure" } },
    ],
    [
      "with a dead runner, for a member",
      { ...failed(LOGS.deadRunner), authorAssociation: "MEMBER" },
      "author",
      "run unit again",
    ],
    [
      "before its runner dies",
      failed(LOGS.failedTestThenDeadRunner),
      "author",
      "fix the cause",
      { finds: { cause: "change" } },
    ],
    ["with no evidence", failed(LOGS.silent), "author", "learn why", { finds: { cause: "unknown" } }],
    ["with a log that expired", { checks: [check("unit", "FAILURE", { logExpired: true })] }, "author", "learn why"],
    [
      "in a run that a newer one replaced",
      { checks: [...RUN_10, running("test", { runId: 11 })] },
      "ci",
      "Wait for unit",
      { lacks: "check_failing" },
    ],
    [
      "in a cancelled run that is the last",
      { checks: RUN_10 },
      "maintainer",
      "unit",
      { finds: { code: "check_failing" } },
    ],
  ],
  "a silent failure in the second of a cancellation": [
    [
      "of a gate",
      { checks: [RUN_10[0], check("all-green", "FAILURE", { runId: 10, log: LOGS.silent })] },
      "maintainer",
      "again",
      { repository: {} },
    ],
    [
      "of any other job",
      { checks: [RUN_10[0], check("unit", "FAILURE", { runId: 10, log: LOGS.silent })] },
      "author",
      "learn why",
      { finds: { cause: "unknown" } },
    ],
  ],
  "a check that demands a label": [
    ["of an outsider", demands(NO_LABEL), "maintainer", "put on the label", { finds: { cause: "needs_permission" } }],
    [
      "in a fork's log",
      { ...failed(`##[error]${NO_LABEL}\n`), head: { fork: "viewer" } },
      "maintainer",
      "put on the label",
    ],
    ["of a member", { ...demands(NO_LABEL), authorAssociation: "MEMBER" }, "author", "unit"],
    ["or a changelog entry", demands("This PR needs a label, or an entry in the changelog."), "author", "learn why"],
    ["that a command sets", demands("The PR must have a label: write /kind bug."), "author", "learn why"],
    ["in a form", demands("Form elements must have labels"), "author", "learn why"],
    [
      "beside a failed test",
      { checks: [{ ...demands(NO_LABEL).checks[0], log: LOGS.failedTest }] },
      "author",
      "fix the cause",
    ],
  ],
  "a change request": [
    [
      "from someone who cannot push",
      { reviews: [review("CHANGES_REQUESTED", "", 1, { author: "visitor", authorAssociation: "NONE" })] },
      "author",
      "visitor",
      { finds: { code: "changes_requested" } },
    ],
    ["that was dismissed", { reviews: [review("DISMISSED", "", 1, { author: "visitor" })] }, "maintainer", "review"],
  ],
  "approved and green": [
    ["where I can merge", APPROVED, "author", "merge it", { repository: { ...UNIT, viewerPermission: "WRITE" } }],
    ["where I cannot", APPROVED, "maintainer", "merge it"],
  ],
  "a bot's review": [
    [
      "with folded findings",
      botReview("Nitpick comments (2)"),
      "maintainer",
      "review",
      { finds: { code: "bot_review_findings" } },
    ],
    ["with a folded summary", botReview("Walkthrough"), "maintainer", "review", { lacks: "bot_review_findings" }],
  ],
  "a workflow beside a green labelling job": [
    [
      "that failed to start",
      {
        checks: [check("label", "SUCCESS", { workflow: "Label" })],
        workflowRuns: [{ name: "Tests", conclusion: "STARTUP_FAILURE" }],
        files: [".github/workflows/tests.yml"],
      },
      "author",
      "Tests",
      { repository: {}, finds: { cause: "change" } },
    ],
    [
      "that failed to start through no change of mine",
      {
        checks: [check("label", "SUCCESS", { workflow: "Label" })],
        workflowRuns: [{ name: "Tests", conclusion: "STARTUP_FAILURE" }],
        files: ["a.md"],
      },
      "maintainer",
      "Tests cannot start",
      { repository: {} },
    ],
    [
      "that passed",
      { checks: [check("label", "SUCCESS", { workflow: "Label" }), check("unit")] },
      "maintainer",
      "review",
      { repository: {} },
    ],
  ],
  "no workflow starts": [
    ["for a conflict", { checks: [], mergeable: "CONFLICTING" }, "author", "onto main, resolve the conflicts"],
    ["for no reason", { checks: [] }, "maintainer", "trigger of unit"],
  ],
  "the merge queue": [
    ["holds it", { ...APPROVED, mergeQueue: { position: 2 } }, "ci", "merge queue", { finds: { code: "merge_queue" } }],
    [
      "threw it out",
      { ...APPROVED, removedFromQueue: { reason: "failed_checks", at: hour(2) } },
      "author",
      "failed in the merge queue",
    ],
    [
      "took it back",
      { ...APPROVED, removedFromQueue: { reason: "failed_checks", at: hour(2) }, mergeQueue: { enqueuedAt: hour(3) } },
      "ci",
      "merge queue",
      { lacks: "removed_from_merge_queue" },
    ],
  ],
  "a stack": [
    [
      "on my conflicted layer",
      STACKED,
      "author",
      "conflict in acme/widgets#1",
      { below: lower({ mergeable: "CONFLICTING" }) },
    ],
    [
      "on another's conflicted layer",
      STACKED,
      "maintainer",
      "acme/widgets#1",
      { below: lower({ mergeable: "CONFLICTING", author: "ann" }) },
    ],
    [
      "on a layer that was merged",
      STACKED,
      "maintainer",
      "review",
      { below: lower({ state: "MERGED" }), lacks: "stacked" },
    ],
  ],
};

describe.each(Object.keys(CASES))("%s", (subject) => {
  it.each(CASES[subject].map(([name, ...rest]) => [name, rest]))("%s", async (_, [state, move, words, more = {}]) => {
    const { add, analyze, syncStatus, rowOf } = await verdictWorld(more.repository);
    if (more.below) add(more.below);
    const pr = add(state);
    await syncStatus();
    const [analysis, row] = [await analyze(pr), await rowOf(pr)];
    const verdict = { next_move: expect.stringMatching(move), next_step: expect.stringContaining(words) };
    expect(analysis).toMatchObject(verdict);
    expect(row).toMatchObject({
      next_move: analysis.next_move,
      next_step: analysis.next_step,
      needs_you: more.needsYou ?? analysis.next_move === "author",
    });
    expect(row.next_action).toBeUndefined();
    if (more.finds) expect(analysis.findings).toContainEqual(expect.objectContaining(more.finds));
    if (more.lacks) expect(analysis.findings.map(({ code }) => code)).not.toContain(more.lacks);
  });
});

it.each([0.1, 0.2])(
  "reads only the log of the job that failed in a matrix that it cancelled at hour %d",
  async (at) => {
    const { add, analyze, syncStatus, rowOf, requestsOf } = await verdictWorld({});
    const cancelled = times(7, (n) => check(`test ${n}`, "CANCELLED", { log: LOGS.silent, completedAt: hour(at) }));
    const pr = add({ checks: [...cancelled, check("test 7", "FAILURE", { id: 77, log: LOGS.failedTest })] });
    for (const read of [() => analyze(pr), () => syncStatus()]) {
      expect((await requestsOf(read)).filter(isLog).map(({ path }) => path)).toEqual([expect.stringContaining("/77/")]);
    }
    const next_step = "Author: read why test 7 failed, fix the cause and push.";
    expect([await analyze(pr), await rowOf(pr)]).toMatchObject([{ next_step }, { next_step }]);
  },
);

it("echoes no part of a credential that a quotation would cut", async () => {
  const { add, analyze } = await verdictWorld();
  const token = ["ghp", "k7Qz2LmX9vB4nR8tW1yC5hJ3aD6fG0sP2eU4"].join("_");
  const analysis = await analyze(
    add({ comments: [says("maintainer", `Please revoke ${"very ".repeat(33)}${token}`)] }),
  );
  expect(analysis.next_step).toContain("Please revoke");
  expect(JSON.stringify(analysis)).not.toContain("k7Qz");
});

it("does not excuse a job that failed before its run was cancelled, though its log is silent", async () => {
  const { add, analyze } = await verdictWorld();
  const checks = [
    check("test", "CANCELLED", { completedAt: hour(0.2) }),
    check("unit", "FAILURE", { log: LOGS.silent }),
  ];
  const { next_move, findings } = await analyze(add({ checks }));
  expect([next_move, findings[0]]).toMatchObject(["author", { code: "check_failing", cause: "unknown" }]);
});
