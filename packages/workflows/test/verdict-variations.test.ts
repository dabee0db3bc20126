import { expect, it } from "vitest";
import { corpusWorld } from "./corpus-world.ts";
import { check, hour, LOGS, review, running, says, UNIT, verdictWorld } from "./verdict-world.ts";

const APPROVED = { reviews: [review("APPROVED")] };
const ASK = says("maintainer", "Please add a test.");
const [WORK, MERGE] = ["a", "b"].map((digit) => digit.repeat(40));
const pushed = (more) => ({
  commits: [
    { sha: WORK, committedAt: hour(0) },
    { sha: MERGE, committedAt: hour(2), ...more },
  ],
});
const UPDATED = pushed({ merge: true });
const ofWork = (state, body) => ({ reviews: [review(state, body, 1, { commit: WORK })] });
const thread = (...comments) => ({ threads: [{ comments }] });
const pending = (context, description) => ({ statuses: [{ context, state: "PENDING", description }] });
const RESOLUTION = { rulesets: [{ requiredChecks: ["unit"], requireConversationResolution: true }] };
const TIDE = pending("tide", "Not mergeable. Needs approved, lgtm labels.");
const silently = (name) => check(name, "FAILURE", { log: LOGS.silent });

it.each([
  [
    "a merge of the base after a review",
    { ...UPDATED, ...ofWork("COMMENTED", "Please add a test.") },
    "author",
    /add a test/,
  ],
  ["new work after a review", { ...pushed(), ...ofWork("COMMENTED", "Please add a test.") }, "maintainer", /review/],
  [
    "a merge of the base after a change request",
    { ...UPDATED, ...ofWork("CHANGES_REQUESTED", "") },
    "author",
    /make the changes/,
  ],
  [
    "a merge that a review asked for",
    { ...UPDATED, ...ofWork("COMMENTED", "Please merge main.") },
    "maintainer",
    /review/,
  ],
  [
    "a merge that a comment asked for",
    { ...UPDATED, comments: [says("maintainer", "Can you resolve the conflicts?")] },
    "maintainer",
    /review/,
  ],
  [
    "a merge that is half of what was asked",
    { ...UPDATED, comments: [says("maintainer", "Please rebase and add a test.")] },
    "author",
    /add a test/,
  ],
  [
    "an objection after one's own approval",
    { ...APPROVED, comments: [says("reviewer", "This breaks Windows.", 2)] },
    "author",
    /Windows/,
  ],
  [
    "a nudge by the author",
    { comments: [says("maintainer", "Thanks!"), says("viewer", "Any news?", 2)] },
    "maintainer",
    /review it/,
  ],
  [
    "an answered thread on an approved change",
    { ...APPROVED, ...thread(says("reviewer", "Why?"), says("viewer", "Speed.", 2)) },
    "maintainer",
    /merge it/,
  ],
  [
    "a thread that was pushed to and approved past",
    { ...pushed(), reviews: [review("APPROVED", "", 3)], ...thread(says("reviewer", "Rename it.")) },
    "maintainer",
    /merge it/,
  ],
  [
    "a thread of the approving review itself",
    { reviews: [review("APPROVED", "", 1.1)], ...thread(says("reviewer", "Rename it.")) },
    "author",
    /thread/,
  ],
  [
    "an answered thread that must be resolved",
    thread(says("reviewer", "Why?"), says("viewer", "Speed.", 2)),
    "maintainer",
    /resolve/,
    RESOLUTION,
  ],
  ["a title that marks work in progress", { title: "[WIP] Count the cart" }, "author", /finish/],
  ["a title about work in progress", { title: "Wipe the WIP folder" }, "maintainer", /review/],
  ["a label for work in progress", { labels: ["do-not-merge/work-in-progress"] }, "author", /finish/],
  [
    "a label that only resembles a hold",
    { ...APPROVED, labels: ["area: holdings", "release blocker"] },
    "maintainer",
    /merge it/,
  ],
  ["a status that awaits labels", TIDE, "maintainer", /lgtm/, {}],
  ["the same while tests run", { ...TIDE, checks: [running("unit")] }, "ci", /Wait for unit,/, {}],
  ["a status that awaits a machine", pending("build", "Waiting for an agent"), "ci", /Wait for build/, {}],
  [
    "a request made before it was queued",
    { ...APPROVED, mergeQueue: { enqueuedAt: hour(3) }, comments: [says("maintainer", "Please add a test.", 2)] },
    "ci",
    /queue/,
  ],
  [
    "a matrix job whose log is silent",
    { checks: [check("test (1)", "CANCELLED"), silently("test (2)")] },
    "author",
    /test \(2\)/,
    {},
  ],
  [
    "a skipped twin of a job that passed",
    { ...APPROVED, checks: [check("unit"), check("unit", "SKIPPED")] },
    "maintainer",
    /merge it/,
  ],
  ["a base that no pull request has merged", { ...APPROVED, base: { branch: "other" } }, "maintainer", /merge it/],
  ["an answer in the second of the request", { comments: [ASK, says("viewer", "Added.")] }, "maintainer", /review/],
  ["a request in the second of a remark", { comments: [says("viewer", "Ready."), ASK] }, "author", /add a test/],
  ["a nod at a request", { comments: [ASK, says("viewer", "Ok, thanks for the review!", 2)] }, "author", /add a test/],
  ["a command after a request", { comments: [ASK, says("viewer", "/retest", 2)] }, "author", /add a test/],
  ["an approval on a condition", { reviews: [review("APPROVED", "LGTM after you fix the typo.")] }, "author", /typo/],
  [
    "an approval of what was done",
    { reviews: [review("APPROVED", "LGTM after the last push.")] },
    "maintainer",
    /merge it/,
  ],
  ["a label that wants information", { labels: ["more-information-needed"] }, "author", /label/],
  ["a label that wants users", { labels: ["needs user testing"] }, "maintainer", /review/],
  ["a numbered shard", { checks: [check("test-1", "CANCELLED"), silently("test-2")] }, "author", /test-2/, {}],
])("%s", async (_, state, next_move, words, repository = UNIT) => {
  const { add, analyze, syncStatus, rowOf } = await verdictWorld(repository);
  const pr = add(state);
  await syncStatus();
  const { next_step } = await analyze(pr);
  expect(next_step).toMatch(words);
  expect(await rowOf(pr)).toMatchObject({ next_move, next_step });
});

it.each([
  [1, "maintainer"],
  [0, "unknown"],
])("without a token, and with %d approvals required, the move is %s", async (requiredApprovals, next_move) => {
  const { repo, run } = await corpusWorld({ anonymous: true, repository: { rulesets: [{ requiredApprovals }] } });
  const pr = repo.addPullRequest({ checks: [check("unit")] });
  expect(await run("analyze_pr", { prUrl: pr.ref })).toMatchObject({ next_move });
});
