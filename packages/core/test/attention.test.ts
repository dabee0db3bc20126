import { expect, it } from "vitest";
import { assessAttention, completeFacet, partialFacet, unavailableFacet } from "../src/index.ts";

const NOW = Date.parse("2026-03-20T00:00:00Z");
const GAP = { reason: "timeout", message: "Slow." };
const by = (login) => ({ author: { login, url: null } });
const details = (fields) => ({
  details: { ...by("me"), state: "open", draft: false, head_sha: "new", updated_at: "2026-03-19T00:00:00Z", ...fields },
});
const merge = (status, mergeable = "mergeable") => ({ pr_merge_state: completeFacet({ status, mergeable }) });
const requires = (...names) => ({
  pr_requirements: completeFacet({
    checks: names.map((name) => ({ name, app_id: null })),
    approvals: 0,
    conversation_resolution: false,
    other_rules: [],
  }),
});
const checks = (states, workflow_runs = []) => ({
  pr_checks: completeFacet({
    reported: Object.entries(states).map(([name, state]) => ({ name, state, app_id: null })),
    workflow_runs,
  }),
});
const review = (state, commit_sha = "new", requests = []) => ({
  pr_reviews: completeFacet({ decision: null, submitted: [{ ...by("ann"), state, commit_sha }], requests }),
});
const threads = (...lastWords) => ({
  pr_review_threads: completeFacet(
    lastWords.map((login) => ({ resolved: false, comments: [by("ann"), { ...by(login), created_at: "2026-03-10" }] })),
  ),
});
const objection = (submitted_at, fields) => ({
  pr_reviews: completeFacet({
    decision: null,
    submitted: [{ ...by("ann"), state: "CHANGES_REQUESTED", submitted_at, ...fields }],
    requests: [],
  }),
});
const runsUnread = (states) => ({
  pr_checks: partialFacet(checks(states, null).pr_checks.value, { reason: "workflow_runs_unread", message: "" }),
});
const ASKED_AGAIN = [{ name: "ann" }];
const HELD = [{ id: 1, name: "CI", state: "awaiting_approval" }];
const UNREAD = { pr_checks: unavailableFacet(GAP) };

const assess = (...changes) =>
  assessAttention(
    Object.assign(
      details(),
      merge("clean"),
      requires("ci"),
      checks({ ci: "success" }),
      review("COMMENTED"),
      threads(),
      { pr_merge_queue: completeFacet(null) },
      ...changes,
    ),
    NOW,
  );

it.each([
  ["a merge", "merged", "nobody", [details({ state: "merged" }), UNREAD]],
  ["a closure", "closed_unmerged", "nobody", [details({ state: "closed" })]],
  ["a conflict, with checks unread", "conflicted", "author", [merge("dirty", "conflicting"), UNREAD]],
  ["a change request", "changes_requested", "author", [review("CHANGES_REQUESTED")]],
  ["an outsider's change request", "changes_requested", "author", [objection("2026-03-11", { can_push: false })]],
  ["a push alone", "changes_requested", "author", [review("CHANGES_REQUESTED", "old")]],
  ["asking again without a push", "changes_requested", "author", [review("CHANGES_REQUESTED", "new", ASKED_AGAIN)]],
  ["a push and asking again", "changes_requested", "maintainer", [review("CHANGES_REQUESTED", "old", ASKED_AGAIN)]],
  [
    "asking again while red",
    "changes_requested",
    "author",
    [review("CHANGES_REQUESTED", "old", ASKED_AGAIN), checks({ ci: "failure" })],
  ],
  ["a required failure", "checks_failing", "author", [checks({ ci: "failure" })]],
  ["a failure where nothing is required", "checks_failing", "author", [requires(), checks({ lint: "failure" })]],
  ["an unanswered thread", "review_threads_unresolved", "author", [threads("me", "ann")]],
  ["the last word in every thread", "review_threads_unresolved", "maintainer", [threads("me", "me")]],
  [
    "asking again the reviewer whose threads are open",
    "changes_requested",
    "maintainer",
    [review("CHANGES_REQUESTED", "old", ASKED_AGAIN), threads("ann")],
  ],
  [
    "asking again while another's thread is open",
    "changes_requested",
    "author",
    [review("CHANGES_REQUESTED", "old", ASKED_AGAIN), threads("bob")],
  ],
  ["replies to a change request", "changes_requested", "maintainer", [objection("2026-03-01"), threads("me")]],
  ["a change request after the replies", "changes_requested", "author", [objection("2026-03-15"), threads("me")]],
  ["a failure, with workflow runs unread", "checks_failing", "author", [runsUnread({ ci: "failure" })]],
  ["an expected check, with workflow runs unread", "checks_pending", "unknown", [runsUnread({})]],
  ["an outdated branch", "behind_base", "author", [merge("behind")]],
  ["a draft", "draft", "author", [details({ draft: true }), checks({ ci: "pending" })]],
  ["a running check", "checks_pending", "ci", [checks({ ci: "pending" })]],
  [
    "a check expected since just now",
    "checks_pending",
    "ci",
    [checks({}), details({ updated_at: "2026-03-19T23:55:00Z" })],
  ],
  ["a check expected since yesterday", "checks_pending", "maintainer", [checks({})]],
  ["a held workflow", "checks_pending", "maintainer", [checks({}, HELD)]],
  ["a queue entry", "merge_queue", "ci", [{ pr_merge_queue: completeFacet({ position: 1 }) }]],
  ["approval while mergeability is computed", "unknown", "unknown", [review("APPROVED"), merge("unknown", "unknown")]],
  ["approval with checks unread", "unknown", "unknown", [review("APPROVED"), UNREAD]],
  [
    "a change request among partial reviews",
    "unknown",
    "unknown",
    [{ pr_reviews: partialFacet(review("CHANGES_REQUESTED").pr_reviews.value, GAP) }],
  ],
  ["approval", "approved", "maintainer", [review("APPROVED")]],
  ["14 quiet days", "stale", "maintainer", [details({ updated_at: "2026-03-06T00:00:00Z" })]],
  ["just under 14 quiet days", "awaiting_review", "maintainer", [details({ updated_at: "2026-03-06T00:00:01Z" })]],
])("%s is %s, and the next move is: %s", (_, attention, next_move, changes) => {
  expect(assess(...changes)).toMatchObject({ attention, next_move });
});

it("lists every reason, and lets no optional failure set attention", () => {
  const optional = checks({ ci: "success", lint: "failure" });
  expect(assess(optional).attention).toBe("awaiting_review");
  expect(assess(optional, merge("behind"), review("APPROVED")).reasons).toEqual([
    "behind_base",
    "approved",
    "optional_checks_failing",
  ]);
});
