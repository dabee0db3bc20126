import { assessPullRequest } from "@pullscope/core";
import { describe, expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { failure, GREEN, gaps, useFake } from "./support.ts";

const { github, client, sent } = await useFake();
const add = (pr = {}, repository = {}) =>
  github.addRepository("acme/widgets", repository).addPullRequest({ ...GREEN, ...pr });
const blockers = (context) => assessPullRequest(context).blockers.map(({ kind }) => kind);
const path = (index) => `src/file-${index}.ts`;

describe("requests", () => {
  test("100 of everything is one request", async () => {
    const pr = add(
      {
        files: times(100, path),
        threads: times(100, (i) => ({ isResolved: true, comments: times(i ? 1 : 100, () => ({})) })),
        reviews: times(100, (i) => ({ author: `reviewer-${i}` })),
        checks: times(100, (i) => ({ name: `job-${i}`, annotations: [{ message: "note", line: 3 }] })),
        comments: times(100, () => ({})),
        commits: times(100, () => ({})),
        closes: [900],
      },
      { baseChecks: [{ name: "job-0", conclusion: "FAILURE" }] },
    );
    const context = await client().pullRequestContext(pr.url);
    expect(sent()).toEqual(["PullRequestContext"]);
    expect(gaps(context)).toEqual({});
    expect(context.details).toMatchObject({ ref: pr.ref, head_sha: pr.headSha, comments_count: 100 });
    expect(context.base_checks.value).toMatchObject([{ name: "job-0", state: "failure" }]);
    expect(context.pr_checks.value.reported[0].annotations).toMatchObject([{ message: "note", line: 3 }]);
    expect(context.pr_checks.value.reported[0].id).toBeGreaterThan(2 ** 32);
    expect(context.pr_closing_issues.value).toMatchObject([{ ref: "acme/widgets#900", state: "open" }]);
    expect(context.pr_requirements.value).toMatchObject({ approvals: 0, conversation_resolution: false });
  });

  test("an unresolved thread adds one request, for its patch", async () => {
    const files = [
      { path: "a.ts", patch: "@@ -1 +1 @@\n-a\n+b" },
      { path: "logo.png", patch: null },
      ...times(150, path),
    ];
    const threads = [{ path: "a.ts", isOutdated: true, originalLine: 42, diffHunk: "@@ hunk" }];
    const context = await client().pullRequestContext(add({ files, threads }).ref);
    expect(sent()).toEqual(["PullRequestContext", "FilesPage", "/pulls/1/files"]);
    expect(context.pr_files.value.slice(0, 2)).toMatchObject(files.slice(0, 2));
    expect(context.pr_review_threads.value).toMatchObject([{ outdated: true, line: 42, diff_hunk: "@@ hunk" }]);
    expect(gaps(context)).toEqual({});
  });

  test("all patches are read on request, and a rename's old path always", async () => {
    const pr = add({ files: [{ path: "new.ts", previousPath: "old.ts" }, ...times(120, path)] });
    expect((await client().pullRequestContext(pr.ref)).pr_files.value[0].previous_path).toBe("old.ts");
    const all = await client().pullRequestContext(pr.ref, { patches: "all" });
    expect(all.pr_files.value.filter((file) => "patch" in file)).toHaveLength(121);
  });

  test("mergeability is asked for once more, and then left unknown", async () => {
    const pr = add({ mergeable: "UNKNOWN" });
    expect(assessPullRequest(await client().pullRequestContext(pr.ref)).readiness).toBe("unknown");
    expect(sent()).toEqual(["PullRequestContext", "Mergeability"]);
    github.onRequest((request) => request.operationName === "Mergeability" && pr.update({ mergeable: "CONFLICTING" }));
    expect(blockers(await client().pullRequestContext(pr.ref))).toEqual(["conflict"]);
  });

  test("unsent drafts are left out, and a deleted author is ghost", async () => {
    const pr = add({
      author: null,
      reviews: [{ author: "viewer", state: "PENDING" }],
      threads: [{ comments: [{ author: "viewer", pending: true }] }],
    });
    const context = await client().pullRequestContext(pr.ref);
    expect(context.details.author.login).toBe("ghost");
    expect([context.pr_reviews.value.submitted, context.pr_review_threads.value]).toEqual([[], []]);
  });

  test.each([undefined, null])("an issue's number is not a pull request (token: %s)", async (token) => {
    const issue = github.addRepository("acme/widgets").addIssue({});
    expect((await failure(client({ token }).pullRequestContext(issue.ref))).reason).toBe("not_a_pull_request");
    for (const ref of ["acme/widgets#77", "acme/nothing#1"]) {
      const error = await failure(client({ token }).pullRequestContext(ref));
      expect(error).toMatchObject({ reason: "not_found", message: expect.stringContaining(`Not found: ${ref}`) });
    }
  });
});

describe("paging", () => {
  test("reads past 100 in every connection", async () => {
    const checks = times(101, (i) => ({ name: `job-${i}` }));
    const pr = add(
      {
        files: times(144, path),
        threads: times(101, (i) => ({ isResolved: true, comments: times(i === 100 ? 205 : 1, () => ({})) })),
        reviews: times(101, (i) => ({ author: `reviewer-${i}` })),
        reviewRequests: times(101, (i) => `asked-${i}`),
        checks,
        comments: times(101, () => ({})),
        commits: times(101, () => ({})),
        closes: times(101, (i) => 500 + i),
      },
      { baseChecks: checks, rulesets: checks.map(({ name }) => ({ requiredChecks: [name] })) },
    );
    const context = await client().pullRequestContext(pr.ref);
    expect(gaps(context)).toEqual({});
    expect(context.pr_files.value).toHaveLength(144);
    expect(context.pr_review_threads.value[100].comments).toHaveLength(205);
    const lists = [
      context.pr_reviews.value.submitted,
      context.pr_reviews.value.requests,
      context.pr_checks.value.reported,
      context.pr_requirements.value.checks,
      context.issue_comments.value,
      context.pr_commits.value,
      context.pr_closing_issues.value,
      context.base_checks.value,
    ];
    expect(lists.map((list) => list.length)).toEqual(times(8, () => 101));
  });

  test("says that GitHub stopped at 3,000 files", async () => {
    const context = await client().pullRequestContext(add({ files: times(3200, path) }).ref);
    expect(context.pr_files).toMatchObject({ status: "partial", reason: "file_cap" });
    expect(context.pr_files.value).toHaveLength(3000);
  });

  test.each([
    ["cursor_loop", () => "same"],
    ["page_cap", (count) => `cursor-${count}`],
  ])("stops endless paging as %s", async (reason, cursor) => {
    const pr = add({ reviews: times(101, () => ({})) });
    const reviews = { nodes: [], pageInfo: { hasNextPage: true, endCursor: "" } };
    const body = { data: { repository: { pullRequest: { headRefOid: pr.headSha, reviews } } } };
    github.onRequest(() => {
      reviews.pageInfo.endCursor = cursor(github.requests.length);
    });
    github.fail({ kind: "reply", status: 200, body }, { when: (it) => it.operationName === "ReviewsPage" });
    const context = await client().pullRequestContext(pr.ref);
    expect(gaps(context)).toEqual({ pr_reviews: `partial: ${reason}` });
  });

  test("a limit on a later page keeps the earlier ones", async () => {
    const pr = add({ files: times(150, path) });
    github.fail({ kind: "rate_limit", resetInSeconds: 600 }, { when: (it) => it.variables.after });
    const { pr_files } = await client().pullRequestContext(pr.ref);
    expect(pr_files).toMatchObject({ status: "partial", reason: "rate_limited", retryable: true });
    expect(pr_files.value).toHaveLength(100);
  });

  test.each([
    ["two pages", (it) => it.operationName === "FilesPage"],
    ["GraphQL and REST", (it) => it.path.endsWith("/files")],
  ])("reads again when the head moves between %s", async (_, moment) => {
    const pr = add({ files: times(101, path), threads: [{ path: path(0) }] });
    const before = pr.headSha;
    github.onRequest((request) => moment(request) && pr.headSha === before && pr.push({ checks: [{ name: "new" }] }));
    const context = await client().pullRequestContext(pr.ref);
    expect(context.details.head_sha).toBe(pr.headSha);
    expect(context.pr_checks.value.reported).toMatchObject([{ name: "new" }]);
    expect(gaps(context)).toEqual({});
  });

  test("says so when the head never rests", async () => {
    const pr = add({ files: times(101, path) });
    github.onRequest((request) => request.variables.after && pr.push(GREEN));
    const context = await client().pullRequestContext(pr.ref);
    expect(gaps(context)).toEqual({ pr_files: "partial: head_moved", pr_merge_state: "partial: head_moved" });
    expect(context.pr_files.value).toHaveLength(100);
    expect(sent()).toHaveLength(6);
  });
});

describe("look-ups", () => {
  test("names a requested team", async () => {
    const pr = add({ reviewRequests: ["reviewer", { team: "core", asCodeOwner: true }] });
    const { pr_reviews } = await client().pullRequestContext(pr.ref);
    expect(pr_reviews.value.requests).toMatchObject([{ name: "reviewer" }, { name: "acme/core", as_code_owner: true }]);
    expect(sent()).toHaveLength(2);
  });

  test("unites classic protection and rulesets with no look-up", async () => {
    const rulesets = [{ requiredChecks: ["lint"], requiredApprovals: 2, otherRules: ["CODE_SCANNING"] }];
    const protection = { requiredChecks: ["build"], requiredApprovals: 1, requireConversationResolution: true };
    const pr = add({ checks: [{ name: "build" }, { name: "lint" }] }, { rulesets, protection });
    expect((await client().pullRequestContext(pr.ref)).pr_requirements.value).toMatchObject({
      checks: [{ name: "build" }, { name: "lint" }],
      approvals: 2,
      conversation_resolution: true,
      other_rules: ["code_scanning"],
    });
    expect(sent()).toHaveLength(1);
  });

  test("finds the classic checks that are hidden from someone who can bypass them", async () => {
    const pr = add(
      { base: { branch: "release/1" } },
      {
        protection: { branch: "release/1", requiredChecks: ["e2e"], viewerCanBypass: true },
      },
    );
    const context = await client().pullRequestContext(pr.ref);
    expect(context.pr_requirements.value).toMatchObject({ checks: [{ name: "e2e" }], approvals: null });
    expect(blockers(context)).toEqual(["check_expected"]);
  });

  test("reads the branch when BLOCKED is unexplained", async () => {
    const context = await client().pullRequestContext(add({ mergeStateStatus: "BLOCKED" }).ref);
    expect(sent()).toEqual(["PullRequestContext", "/branches/main"]);
    expect(blockers(context)).toEqual(["unexplained"]);
  });

  test("finds held workflows when there are no checks", async () => {
    const pr = add({ checks: [], workflowRuns: [{ name: "CI", conclusion: "ACTION_REQUIRED" }] });
    expect(blockers(await client().pullRequestContext(pr.ref))).toEqual(["workflow_approval"]);
  });

  test("one that fails leaves its facet partial, and what is known stands", async () => {
    const pr = add(
      { reviewRequests: [{ team: "core" }], files: [{ path: "a", previousPath: "b" }], threads: [{ path: "a" }] },
      { viewerPermission: "ADMIN", rulesets: [{ requiredChecks: ["build", "e2e"] }] },
    );
    github.fail("forbidden", { when: (it) => it.api === "rest" });
    const context = await client().pullRequestContext(pr.ref);
    expect(gaps(context)).toEqual({
      pr_requirements: "partial: forbidden",
      pr_checks: "partial: workflow_runs_unread",
      pr_files: "partial: forbidden",
      pr_patches: "unavailable: forbidden",
    });
    expect(blockers(context)).toEqual(["check_expected"]);
  });
});

describe("partial errors", () => {
  test.each([
    ["PullRequest.files", { pr_files: "unavailable: forbidden" }],
    ["PullRequest.reviewThreads", { pr_review_threads: "unavailable: forbidden" }],
    ["PullRequest.reviews", { pr_reviews: "partial: forbidden" }],
    ["PullRequest.reviewDecision", { pr_reviews: "partial: forbidden" }],
    ["PullRequest.mergeStateStatus", { pr_merge_state: "partial: forbidden" }],
    ["PullRequest.mergeQueueEntry", { pr_merge_queue: "unavailable: forbidden" }],
    ["PullRequest.commits", { pr_commits: "unavailable: forbidden" }],
    ["PullRequest.comments", { issue_comments: "unavailable: forbidden", pr_activity: "partial: forbidden" }],
    ["PullRequestReviewThread.comments", { pr_review_threads: "partial: forbidden" }],
    ["Ref.refUpdateRule", {}],
    ["Ref.rules", {}],
    ["Ref.target", { base_checks: "unavailable: forbidden" }],
    ["Commit.statusCheckRollup", { pr_checks: "unavailable: forbidden", base_checks: "unavailable: forbidden" }],
    ["CheckRun", { pr_checks: "partial: forbidden" }],
    ["CheckRun.annotations", {}],
  ])("an error at %s touches only its own facet", async (field, expected) => {
    const pr = add({ statuses: [{ context: "deploy" }], threads: [{ isResolved: true }] });
    github.fail({ kind: "field_error", field });
    expect(gaps(await client().pullRequestContext(pr.ref))).toEqual(expected);
  });

  test.each(["PullRequest.title", "PullRequest.state"])("an error in %s fails the call", async (field) => {
    github.fail({ kind: "field_error", field });
    expect((await failure(client().pullRequestContext(add().ref))).reason).toBe("forbidden");
  });

  test.each([
    "PullRequest.labels",
    "Label.name",
    "PullRequest.assignees",
    "PullRequest.author",
    "PullRequest.authorAssociation",
    "PullRequest.closedAt",
    "PullRequest.mergedAt",
  ])("an error at %s never reads as none: REST stands in, or the reading fails", async (field) => {
    const pr = add({ author: "ada", authorAssociation: "MEMBER", labels: ["bug"], assignees: ["grace"] });
    pr.merge();
    const { details } = await client().pullRequestContext(pr.ref);
    expect(details).toMatchObject({ author_association: "MEMBER", labels: ["bug"], assignees: ["grace"] });
    github.fail({ kind: "field_error", field });
    expect((await client().pullRequestContext(pr.ref)).details).toEqual(details);
    expect((await client().pullRequestSnapshots([pr.ref])).items[0].value.details).toEqual(details);
    github.fail("forbidden", { when: (it) => it.api === "rest" });
    expect((await failure(client().pullRequestContext(pr.ref))).reason).toBe("forbidden");
  });

  test("a query that is too heavy is asked again in smaller pages", async () => {
    const pr = add({ files: times(40, path) });
    const fault = { kind: "field_error", field: "PullRequest.files", type: "RESOURCE_LIMITS_EXCEEDED" };
    github.fail(fault, { when: (it) => it.variables.page === 100 });
    const context = await client().pullRequestContext(pr.ref);
    expect(context.pr_files.value).toHaveLength(40);
    expect(github.requests.map((it) => it.variables.page)).toEqual([100, 30, 30]);
  });

  test("a field that the server does not know is dropped once, and reads as unknown", async () => {
    const pr = add();
    const extensions = { code: "undefinedField", typeName: "PullRequest", fieldName: "mergeQueueEntry" };
    const body = { errors: [{ message: "Field 'mergeQueueEntry' doesn't exist on type 'PullRequest'", extensions }] };
    github.fail({ kind: "reply", status: 200, body }, { when: (it) => it.query?.includes("mergeQueueEntry") });
    const reader = client();
    await reader.pullRequestContext(pr.ref);
    expect(gaps(await reader.pullRequestContext(pr.ref))).toEqual({
      pr_merge_queue: "unavailable: unsupported_by_server",
    });
    expect(sent()).toHaveLength(3);
  });
});
