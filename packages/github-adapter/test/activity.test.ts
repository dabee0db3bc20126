import { assessPullRequest } from "@pullscope/core";
import { describe, expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { GREEN, gaps, useFake } from "./support.ts";

const { github, client, sent } = await useFake();
const day = (n) => `2026-01-${String(n).padStart(2, "0")}T00:00:00Z`;
const repository = (input = {}) => github.addRepository("acme/widgets", input);
const add = (pr = {}, input = {}) => repository(input).addPullRequest({ ...GREEN, createdAt: day(1), ...pr });
const snapshotOf = async (pr, options) => (await client(options).pullRequestSnapshots([pr.ref])).items[0].value;
const layers = ({ pr_activity }) => pr_activity.value.stack.map(({ ref, state }) => `${ref.split("#")[1]} ${state}`);
const noise = (count) => times(count, () => ({ author: "ci[bot]", createdAt: day(4) }));

describe.each([
  ["a context", (pr) => client().pullRequestContext(pr.ref)],
  ["a snapshot", snapshotOf],
  ["a context over REST", (pr) => client({ token: null }).pullRequestContext(pr.ref)],
  ["a snapshot over REST", (pr) => snapshotOf(pr, { token: null })],
])("%s", (_, read) => {
  const activity = async (pr) => (await read(pr)).pr_activity.value;

  test("dates a push by its CI, and takes no merge or other person's commit for one", async () => {
    const pr = add({ commits: [{ committedAt: day(2) }], comments: [{ createdAt: day(3) }] });
    pr.push({ committedAt: day(4), merge: true });
    pr.push({ committedAt: day(5), author: "maintainer" });
    expect((await activity(pr)).pushed_at).toBe(day(2));
    pr.push({ committedAt: day(2), pushedAt: day(6), ...GREEN });
    expect((await activity(pr)).pushed_at).toBe(day(6));
    pr.push({ committedAt: day(2), pushedAt: day(7), force: true });
    expect((await activity(pr)).pushed_at).toBe(day(7));
  });

  test("takes no late re-run for a push", async () => {
    const pr = add({ comments: [{ createdAt: day(3) }], checks: [{ name: "build", startedAt: day(9) }] });
    expect((await activity(pr)).pushed_at <= day(3)).toBe(true);
  });

  test("has labels, review requests, ranges, and a removal from the queue until it is queued again", async () => {
    const pr = add({
      labels: ["waiting"],
      labelledAt: day(2),
      reviewRequests: [{ user: "ada", requestedAt: day(3) }],
      removedFromQueue: { at: day(4) },
      threads: [{ startLine: 62, line: 69 }],
      reviews: [{}],
      autoMerge: true,
    });
    expect(await read(pr)).toMatchObject({
      pr_activity: {
        value: { labelled: [{ label: "waiting", at: day(2) }], review_requested_at: day(3), dequeued: { at: day(4) } },
      },
      pr_review_threads: { value: [{ start_line: 62, line: 69 }] },
      pr_reviews: { value: { submitted: [{ author_association: "MEMBER" }] } },
      pr_merge_state: { value: { auto_merge: true } },
    });
    pr.update({ mergeQueue: { enqueuedAt: day(5) } });
    expect((await activity(pr)).dequeued).toBeNull();
  });

  test("keeps a request in sight behind bots", async () => {
    const pr = add({ comments: [{ author: "maintainer", body: "Add a test.", createdAt: day(3) }, ...noise(60)] });
    expect((await activity(pr)).comments[0].body).toBe("Add a test.");
  });

  test("names the layers below, but no release from a long-lived branch and no fork's namesake", async () => {
    const widgets = repository();
    widgets.addPullRequest({ head: { branch: "develop" } });
    const first = widgets.addPullRequest({
      head: { branch: "a" },
      base: { branch: "develop" },
      mergeable: "CONFLICTING",
    });
    widgets.addPullRequest({ head: { branch: "b" }, base: { branch: "a" } });
    widgets.addPullRequest({ head: { branch: "c", fork: "stranger" } });
    expect(layers(await read(widgets.addPullRequest({ base: { branch: "b" } })))).toEqual(["3 open", "2 conflicted"]);
    expect(layers(await read(first))).toEqual([]);
    expect(layers(await read(widgets.addPullRequest({ base: { branch: "c" } })))).toEqual([]);
  });

  test("sees a workflow that failed to start beside a green labelling job, and no scheduled run", async () => {
    const workflowRuns = [
      { name: "Tests", conclusion: "STARTUP_FAILURE" },
      { name: "Nightly", event: "schedule", conclusion: "FAILURE" },
    ];
    const { checks } = assessPullRequest(
      await read(add({ checks: [{ name: "label", workflow: "PR" }], workflowRuns })),
    );
    expect(checks.optional.map(({ name, status }) => `${name} ${status}`)).toEqual(["label success", "Tests failure"]);
  });

  test("sees the run that replaces a cancelled one", async () => {
    const checks = [
      { name: "test", runId: 10, conclusion: "CANCELLED" },
      { name: "gate", runId: 10, conclusion: "FAILURE" },
    ];
    const pr = add({ checks, workflowRuns: [{ name: "CI", id: 11 }] }, { protection: { requiredChecks: ["gate"] } });
    expect(assessPullRequest(await read(pr)).checks.required).toMatchObject([{ status: "pending" }]);
  });

  test("names unsigned commits, and clears the rule when there are none", async () => {
    const rulesets = [{ otherRules: ["REQUIRED_SIGNATURES", "REQUIRED_LINEAR_HISTORY", "CODE_SCANNING"] }];
    const pr = add({ mergeStateStatus: "BLOCKED", commits: [{ signed: true }] }, { rulesets });
    expect((await read(pr)).pr_requirements.value.other_rules).toEqual(["code_scanning"]);
    const sha = pr.push({ merge: true });
    const after = await read(pr);
    expect(after.pr_merge_state.value.unmet_rules).toEqual([
      { rule: "required_signatures", detail: expect.stringContaining(sha.slice(0, 7)) },
    ]);
    expect(after.pr_requirements.value.other_rules).toContain("required_linear_history");
  });
});

test("a snapshot and a context have the same comments, and say why one is hidden", async () => {
  const comments = [...noise(40), { author: "author" }, { minimizedReason: "spam" }];
  const pr = add({ comments, commits: [{ committedAt: day(5) }], reviews: [{ minimizedReason: "outdated" }] });
  const [snapshot, context] = [await snapshotOf(pr), await client().pullRequestContext(pr.ref)];
  expect(snapshot.pr_activity).toEqual(context.pr_activity);
  expect(context.issue_comments.value.slice(-2).map(({ hidden }) => hidden)).toEqual([undefined, "spam"]);
  expect(snapshot.pr_reviews.value.submitted[0].hidden).toBe("outdated");
  expect(sent()).toHaveLength(2);
});

test("a snapshot says so when bots have filled all the comments that it reads", async () => {
  expect(gaps(await snapshotOf(add({ comments: noise(101) })))).toEqual({
    pr_activity: "partial: older_comments_unread",
  });
});

test("a layer of one of GitHub's stacks takes the rules of the stack's base", async () => {
  const widgets = repository({ stacks: [[1, 2, 3]], rulesets: [{ requiredChecks: ["build", "lint"] }] });
  widgets.addPullRequest({ head: { branch: "a" }, draft: true });
  const pr = widgets.addPullRequest({ head: { branch: "b" }, base: { branch: "a" } });
  widgets.addPullRequest({ base: { branch: "b" } });
  const snapshot = await snapshotOf(pr);
  expect(layers(snapshot)).toEqual(["1 draft"]);
  expect(snapshot.pr_requirements.value.checks.map(({ name }) => name)).toEqual(["build", "lint"]);
});

test("a stack and a failed start are found another way where the first is refused", async () => {
  const widgets = repository();
  widgets.addPullRequest({ head: { branch: "a" } });
  const workflowRuns = [{ name: "Tests", conclusion: "STARTUP_FAILURE" }];
  github.fail({ kind: "field_error", field: "Commit.checkSuites" });
  const failed = await snapshotOf(widgets.addPullRequest({ ...GREEN, workflowRuns }));
  expect(failed.pr_checks.value.workflow_runs).toContainEqual(
    expect.objectContaining({ conclusion: "startup_failure" }),
  );
  github.fail({ kind: "field_error", field: "Ref.associatedPullRequests" });
  expect(layers(await snapshotOf(widgets.addPullRequest({ base: { branch: "a" } })))).toEqual(["1 open"]);
});

test.each([
  "PullRequest.timelineItems",
  "PullRequest.stack",
  "PullRequest.autoMergeRequest",
  "PullRequest.viewerDidAuthor",
  "PullRequestReview.authorAssociation",
  "IssueComment.isMinimized",
  "IssueComment.minimizedReason",
  "Commit.checkSuites",
  "Commit.parents",
  "Commit.author",
  "CheckSuite.status",
  "WorkflowRun.databaseId",
  "Ref.associatedPullRequests",
  "Ref.branchProtectionRule",
  "Repository.defaultBranchRef",
])("a green pull request stays ready, in 2 requests, without %s", async (field) => {
  const pr = add({ comments: [{}], reviews: [{ state: "APPROVED" }] });
  github.fail({ kind: "field_error", field });
  const snapshot = await snapshotOf(pr);
  expect(gaps(snapshot)).toEqual({});
  expect(assessPullRequest(snapshot).readiness).toBe("ready");
  expect(snapshot.pr_checks.value.reported[0].run_id).toBeGreaterThan(0);
  expect(sent().length).toBeLessThanOrEqual(2);
});

test("50 pull requests in every state cost 3 requests", async () => {
  const protection = { requiredChecks: ["build"], viewerCanBypass: true };
  const baseChecks = [{ name: "build" }];
  const widgets = repository({ protection, baseChecks, viewerPermission: "ADMIN" });
  const states = [
    { checks: [{ name: "build", conclusion: "FAILURE", annotations: [{ message: "The runner died." }] }] },
    { workflowRuns: [{ name: "CI", conclusion: "ACTION_REQUIRED" }] },
    { ...GREEN, author: "viewer" },
    { mergeable: "UNKNOWN" },
    { ...GREEN, reviews: [{ author: "viewer", state: "APPROVED" }] },
    { ...GREEN, reviewRequests: [{ team: "core" }], mergeStateStatus: "BLOCKED" },
    { base: { branch: "topic" }, comments: noise(31) },
  ];
  const refs = times(50, (i) => widgets.addPullRequest({ createdAt: day(1), ...states[i % states.length] }).ref);
  const [failed, held, own, other, reviewed] = (await client().pullRequestSnapshots(refs)).items.map(
    ({ value }) => value,
  );
  expect(sent()).toEqual(["PullRequestSnapshot", "PullRequestSnapshot", "FollowUp"]);
  expect(failed.base_checks.value).toMatchObject([{ name: "build", state: "success" }]);
  expect(failed.pr_checks.value.reported[0].annotations).toMatchObject([{ message: "The runner died." }]);
  expect(held.pr_checks.value.workflow_runs).toMatchObject([{ state: "awaiting_approval" }]);
  expect(held.pr_requirements.value.checks).toMatchObject([{ name: "build" }]);
  expect([own, other, reviewed].map((it) => it.pr_merge_state.value.merger)).toEqual(["viewer", undefined, "viewer"]);
});
