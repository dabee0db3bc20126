import * as Schema from "effect/Schema";
import { describe, expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { ContextData } from "../src/features/pull-request/context-schema.ts";
import { kinds, pullRequestWorld, statuses } from "./support.ts";

const requires = (...requiredChecks) => ({ rulesets: [{ requiredChecks }] });
const green = { checks: [{ name: "build" }] };

describe.each([
  ["with a token", {}],
  ["without a token", { token: null }],
])("checks, %s", (_, options) => {
  const read = async (repository, pullRequest) => (await pullRequestWorld(repository, pullRequest, options)).read();

  it("reports a required check that never started", async () => {
    const { data, text } = await read(requires("build", "e2e"), green);
    expect(statuses(data.required_checks)).toEqual({ build: "success", e2e: "expected" });
    expect(data.merge_readiness).toBe("blocked");
    expect(kinds(data)).toEqual(["check_expected"]);
    expect(text).toContain("⏳ `e2e`");
    expect(Schema.is(ContextData)(data)).toBe(true);
  });

  it("requires the union of classic protection and rulesets", async () => {
    const { data } = await read({ ...requires("e2e"), protection: { requiredChecks: ["lint"] } }, green);
    expect(statuses(data.required_checks)).toEqual({ lint: "expected", e2e: "expected" });
    expect(statuses(data.optional_checks)).toEqual({ build: "success" });
  });

  it("is pending seconds after a push, which differs from having no CI", async () => {
    const pushed = await read({}, { workflowRuns: [{ name: "CI", status: "QUEUED" }] });
    expect(kinds(pushed.data)).toEqual(["check_pending"]);
    expect(pushed.data.no_ci).toBe(false);
    const none = await read({}, {});
    expect(none.data).toMatchObject({ no_ci: true, merge_readiness: "ready" });
    expect(none.text).toContain("no CI");
  });

  it("says when a fork's workflows await approval", async () => {
    const workflowRuns = ["CI", "Lint"].map((name) => ({ name, conclusion: "ACTION_REQUIRED" }));
    const { data } = await read({}, { head: { fork: "author" }, workflowRuns });
    expect(kinds(data)).toEqual(["workflow_approval"]);
  });

  it.each([
    [11, 10, "success", "ready"],
    [10, 11, "failure", "blocked"],
  ])("lets the newest run speak (green %i, cancelled %i)", async (passed, cancelled, status, readiness) => {
    const checks = [
      { name: "build", id: passed, runId: passed },
      { name: "build", id: cancelled, runId: cancelled, conclusion: "CANCELLED" },
    ];
    const { data } = await read(requires("build"), { checks });
    expect(data.required_checks).toMatchObject([{ name: "build", status }]);
    expect(data.merge_readiness).toBe(readiness);
  });

  it("takes a skipped required check as satisfied", async () => {
    const { data } = await read(requires("build"), { checks: [{ name: "build", conclusion: "SKIPPED" }] });
    expect(statuses(data.required_checks)).toEqual({ build: "neutral" });
    expect(data.merge_readiness).toBe("ready");
  });

  it("wants both a check and a status that share a required name", async () => {
    const { data } = await read(requires("build"), { ...green, statuses: [{ context: "build", state: "ERROR" }] });
    expect(kinds(data)).toEqual(["check_failing"]);
  });

  it("does not accept a required name from another app", async () => {
    const checks = [{ name: "build", app: "other", appId: 7 }];
    const { data } = await read(requires({ context: "build", appId: 15368 }), { checks });
    expect(statuses(data.required_checks)).toEqual({ build: "expected" });
  });
});

describe("blockers", () => {
  const approved = { author: "reviewer", state: "APPROVED" };
  const objection = { author: "reviewer", state: "CHANGES_REQUESTED" };
  it.each([
    ["review_required", { protection: { requiredApprovals: 1 } }, {}],
    ["review_required", { rulesets: [{ requiredApprovals: 2 }] }, { reviews: [approved], reviewDecision: null }],
    ["changes_requested", {}, { reviews: [objection, { author: "reviewer" }] }],
    ["draft", {}, { draft: true }],
    ["conflict", {}, { mergeable: "CONFLICTING" }],
    ["behind_base", { protection: { requiredChecks: ["build"], strict: true } }, { behind: true }],
    ["not_open", {}, { state: "MERGED" }],
    ["unresolved_threads", { protection: { requireConversationResolution: true } }, { threads: [{}] }],
    ["other_rule", { rulesets: [{ otherRules: ["REQUIRED_SIGNATURES"] }] }, { mergeStateStatus: "BLOCKED" }],
    ["unexplained", {}, { mergeStateStatus: "BLOCKED" }],
  ])("names %s", async (kind, repository, pullRequest) => {
    const { data } = await (await pullRequestWorld(repository, { ...green, ...pullRequest })).read();
    expect(kinds(data)).toEqual([kind]);
  });

  it("is not blocked by a thread where no rule says so", async () => {
    const { data } = await (await pullRequestWorld({}, { ...green, threads: [{}] })).read();
    expect(data.merge_readiness).toBe("ready");
  });

  it("is unknown while mergeability is being computed", async () => {
    const { data, outcome } = await (await pullRequestWorld({}, { ...green, mergeable: "UNKNOWN" })).read();
    expect([data.merge_readiness, outcome]).toEqual(["unknown", "partial"]);
  });

  it("shows checks that the token may not read as unknown", async () => {
    const { github, read } = await pullRequestWorld(requires("build"), green);
    github.fail({ kind: "field_error", field: "CheckRun" });
    const { data } = await read();
    expect(statuses(data.required_checks)).toEqual({ build: "unknown" });
    expect(data.merge_readiness).toBe("unknown");
  });

  it("keeps the earlier verdict of someone asked again", async () => {
    const { data } = await (await pullRequestWorld({}, { reviews: [objection], reviewRequests: ["reviewer"] })).read();
    expect(data.reviewers_status).toMatchObject([
      { username: "reviewer", status: "PENDING", previous_status: "CHANGES_REQUESTED" },
    ]);
  });
});

describe("threads", () => {
  it.each(["no token", "GraphQL refused"])("lists every thread with its resolution unknown: %s", async (state) => {
    const threads = [{ isResolved: true }, { line: 9 }];
    const { github, read } = await pullRequestWorld({}, { threads }, state === "no token" ? { token: null } : {});
    github.fail("graphql_refused");
    const { data, text } = await read();
    expect(data.unresolved_review_threads.map((thread) => thread.isResolved)).toEqual([null, null]);
    expect(text).toContain("Whether these threads are resolved is unknown");
  });

  it("places an outdated thread at its original line, with its hunk", async () => {
    const threads = [{ path: "a.ts", isOutdated: true, originalLine: 42, diffHunk: "@@ -1 +1 @@\n+old code" }];
    const { data, text } = await (await pullRequestWorld({}, { threads })).read();
    expect(data.unresolved_review_threads).toMatchObject([{ isOutdated: true, comments: [{ line: 42 }] }]);
    expect(text).toContain("`a.ts:42` (outdated)");
    expect(text).toContain("+old code");
  });

  it("shows findings that a bot folded into its review", async () => {
    const body = "<details><summary>Findings</summary>\n\nNull dereference in parse()\n</details>";
    const { text } = await (await pullRequestWorld({}, { reviews: [{ author: "linter[bot]", body }] })).read();
    expect(text).toContain("Null dereference in parse()");
  });

  it("gives the diff of a file with a thread, or the reason why not", async () => {
    const files = [{ path: "a.ts", patch: "@@ -1 +1 @@\n+new" }, { path: "logo.png", patch: null }, "quiet.ts"];
    const threads = [{ path: "a.ts", comments: [{ author: null }] }, { path: "logo.png" }];
    const { data } = await (await pullRequestWorld({}, { files, threads })).read();
    expect(data.file_diffs_with_blockers).toEqual([
      { filename: "a.ts", diff: "@@ -1 +1 @@\n+new" },
      { filename: "logo.png", diff: null, reason: expect.stringContaining("no patch") },
    ]);
    expect(data.unresolved_review_threads[0].comments[0].author).toBe("ghost");
  });
});

describe("size", () => {
  const crowded = (count) => ({
    files: times(count, (i) => `src/${i}.ts`),
    checks: times(count, (i) => ({ name: `job ${i}`, conclusion: i === 100 ? "FAILURE" : "SUCCESS" })),
    reviews: times(count, (i) => ({ author: `reviewer${i}`, state: i === 100 ? "CHANGES_REQUESTED" : "COMMENTED" })),
    threads: times(count, (i) => ({ path: `src/${i}.ts`, isResolved: i < count - 1 })),
  });

  it("reads 100 of everything in two requests", async () => {
    const { github, read } = await pullRequestWorld(requires("job 1"), crowded(100));
    expect((await read()).outcome).toBe("complete");
    expect(github.requests.length).toBeLessThanOrEqual(2);
  });

  it("finds the 101st review, thread and check", async () => {
    const { data } = await (await pullRequestWorld(requires("job 100"), crowded(101))).read();
    expect(kinds(data)).toEqual(["check_failing", "changes_requested"]);
    expect(data.unresolved_review_threads).toMatchObject([{ file: "src/100.ts" }]);
  });

  it.each([
    [144, 144, "complete"],
    [3200, 3000, "partial"],
  ])("lists %i changed files as %i, %s", async (count, listed, status) => {
    const { data } = await (await pullRequestWorld({}, { ...green, files: times(count, (i) => `f${i}`) })).read();
    expect(data.changed_files).toHaveLength(listed);
    expect(data.coverage.pr_files.status).toBe(status);
  });

  it("does not mix two commits when the head moves between pages", async () => {
    const { github, pr, read } = await pullRequestWorld(requires("job 100"), crowded(101));
    github.onRequest(() => github.requests.length === 2 && pr.push({ checks: [{ name: "job 100" }] }));
    const { data } = await read();
    expect(data.pr_metadata.head_sha).toBe(pr.headSha);
    expect([statuses(data.required_checks), data.optional_checks]).toEqual([{ "job 100": "success" }, []]);
  });
});
