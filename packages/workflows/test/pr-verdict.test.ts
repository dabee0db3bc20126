import { describe, expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { pullRequestWorld } from "./support.ts";

const TYPE_ERROR = "src/a.ts(1,1): error TS2322: Type 'string' is not assignable to type 'number'.\n";
const SHUTDOWN = "compiling\n##[error]The runner has received a shutdown signal.\n";
const DENIED = "##[error]Resource not accessible by integration\n";
const failing = (name, log = TYPE_ERROR, more = {}) => ({ name, conclusion: "FAILURE", log, ...more });
const cancelled = (name, more) => ({
  name,
  conclusion: "CANCELLED",
  log: "##[error]The operation was canceled.\n",
  ...more,
});
const requiring = (...requiredChecks) => ({ rulesets: [{ requiredChecks }] });
const downloads = (github) => github.requests.filter((request) => request.api === "logs");
const day = (n) => `2026-01-0${n}T00:00:00Z`;
const opened = { createdAt: day(1), commits: [{ committedAt: day(1) }] };
const readOf = async (repository, pullRequest, input) => (await pullRequestWorld(repository, pullRequest)).read(input);

describe("the cause of a red check", () => {
  it.each([
    ["infrastructure", "maintainer", /Run unit again/i, {}, { checks: [failing("unit", SHUTDOWN)] }],
    ["change", "author", /fix the cause/, {}, { checks: [failing("unit", TYPE_ERROR + SHUTDOWN)] }],
    ["base", "maintainer", /base branch/, { baseChecks: [failing("unit")] }, { checks: [failing("unit")] }],
    ["unknown", "author", /learn why/, {}, { checks: [failing("unit", "it ended\n")] }],
    [
      "needs_permission",
      "maintainer",
      /permission/,
      {},
      { head: { fork: "author" }, checks: [failing("unit", DENIED)] },
    ],
    ["needs_permission", "maintainer", /permission/, {}, { author: "deps[bot]", checks: [failing("unit", DENIED)] }],
    ["unknown", "author", /learn why/, {}, { head: { fork: "acme/widgets" }, checks: [failing("unit", DENIED)] }],
  ])("is %s, and the move is the %s's, as the analysis says too: %s", async (cause, move, step, base, pullRequest) => {
    const { read } = await pullRequestWorld({ ...requiring("unit"), ...base }, pullRequest);
    const { data, text } = await read();
    expect([data.required_checks[0].cause, data.next_move]).toEqual([cause, move]);
    expect(data.next_step).toMatch(step);
    expect(text).toContain(`**Next move: ${move}.** ${data.next_step}`);
    expect(text).toContain(`cause: ${cause}`);
    expect((await read({}, "analyze_pr")).data).toMatchObject({ next_move: move, next_step: data.next_step });
  });

  it("is not excused by a log that was cut short", async () => {
    async function* log() {
      yield SHUTDOWN;
      for (let pause = 0; pause < 20; pause++) await new Promise((resolve) => setTimeout(resolve, 5));
      throw new Error("gone");
    }
    const { data } = await readOf(requiring("unit"), { checks: [failing("unit", log)] });
    expect(data.required_checks).toMatchObject([{ log_reason: "log_cut_short", cause: "unknown" }]);
  });

  it("is sought past the five logs that are shown, while each excuses its job", async () => {
    const checks = times(7, (n) => failing(`job ${n}`, SHUTDOWN));
    expect((await readOf({}, { checks })).data.next_move).toBe("maintainer");
    const { data } = await readOf({}, { checks: [...checks, failing("real")] });
    expect(data.next_step).toMatch(/^Author: .*real failed/);
  });

  it("is said to be in doubt when the log was passed over", async () => {
    const { read } = await pullRequestWorld({}, { checks: [failing("unit", SHUTDOWN)] });
    expect((await read({ include_logs: false })).data.notes).toMatchObject([{ code: "logs_unread" }]);
    expect((await read()).data.notes).toEqual([]);
  });

  it("leads to the one job of a fail-fast matrix that failed, though only the others are required", async () => {
    const siblings = times(7, (n) => `test (${n})`);
    const checks = [failing("test (7)"), ...siblings.map((name) => cancelled(name))];
    const { github, read } = await pullRequestWorld(requiring(...siblings), { checks });
    const { data, text } = await read();
    expect(downloads(github)).toHaveLength(1);
    expect(data.optional_checks).toMatchObject([{ cause: "change", log_excerpt: expect.stringContaining("TS2322") }]);
    expect(data.required_checks.map((check) => check.cause)).toEqual(times(7, () => "cancelled"));
    expect(data.next_step).toMatch(/^Author: .*test \(7\)/);
    expect(text.match(/^### .*/gm)).toEqual(["### `test (7)`"]);
  });

  it("is read from the real failure first when the whole run counts as cancelled", async () => {
    const checks = [...times(7, (n) => cancelled(`test (${n})`)), failing("test (7)")];
    const { data, text } = await readOf({}, { checks });
    expect(data.optional_checks[0]).toMatchObject({ name: "test (7)", cause: "change" });
    expect(text).toMatch(/## Failures\n### `test \(7\)`.*TS2322/s);
  });

  it("is read from a cancelled job's log where it ran out of time, or nothing else failed", async () => {
    const annotations = [{ message: "The job has exceeded the maximum execution time of 6h0m0s" }];
    for (const checks of [[cancelled("slow")], [cancelled("slow", { annotations }), failing("unit")]]) {
      const { data } = await readOf(requiring("slow"), { checks });
      expect(data.required_checks[0].log_excerpt).toContain("canceled");
    }
  });

  it("is shown for a workflow that failed to start", async () => {
    const workflowRuns = [{ name: "Tests", conclusion: "STARTUP_FAILURE" }];
    const { data, text } = await readOf({}, { checks: [{ name: "label", workflow: "Labels" }], workflowRuns });
    expect(data.optional_checks[0]).toMatchObject({ name: "Tests", status: "failure", conclusion: "startup_failure" });
    expect(text).toContain("failed before its first job");
  });
});

describe("the next move", () => {
  const request = { author: "lead", authorAssociation: "MEMBER", body: "Please add a test.", createdAt: day(2) };

  it.each([
    ["author", [request]],
    ["maintainer", [{ ...request, authorAssociation: "NONE" }]],
    ["maintainer", [request, { author: "author", body: "The test is in a.test.ts.", createdAt: day(3) }]],
  ])("is the %s's after %j", async (move, comments) => {
    const { data } = await readOf({}, { ...opened, comments });
    expect(data.next_move).toBe(move);
    expect(JSON.stringify(data.notes).includes("Please add a test.")).toBe(move === "author");
  });

  it("comes with a stale bot's warning, until someone speaks", async () => {
    const warning = { author: "stale[bot]", body: "This is stale. It will be closed in 7 days.", createdAt: day(2) };
    const { pr, read } = await pullRequestWorld({}, { ...opened, comments: [warning] });
    expect((await read()).text).toMatch(/stale_warning.*2026-01-09/);
    pr.addComment({ author: "author", body: "Still relevant.", createdAt: day(3) });
    expect((await read()).text).not.toContain("stale_warning");
  });

  it("says that it is in the merge queue, or why it left", async () => {
    const queued = await readOf({}, { ...opened, mergeQueue: { position: 2, state: "AWAITING_CHECKS" } });
    expect(queued.data).toMatchObject({ next_move: "ci", notes: [{ code: "merge_queue" }] });
    expect(queued.text).toContain("position 2, awaiting_checks");
    const dropped = await readOf({}, { ...opened, removedFromQueue: { reason: "failed_checks", at: day(2) } });
    expect(dropped.data).toMatchObject({ next_move: "author", merge_queue_removal: { reason: "failed_checks" } });
    expect(dropped.text).toMatch(/removed from the merge queue on 2026-01-02.*failed_checks/);
    expect((await readOf({}, opened)).text).not.toContain("merge queue");
  });

  it("names the layer below in a stack", async () => {
    const { repo, pr, read } = await pullRequestWorld(
      {},
      { head: { branch: "lower", fork: "acme/widgets" }, mergeable: "CONFLICTING" },
    );
    const upper = repo.addPullRequest({ base: { branch: "lower" } });
    const { data, text } = await read({ prUrl: upper.url });
    expect(data).toMatchObject({ merge_readiness: "blocked", stack: [{ ref: pr.ref, state: "conflicted" }] });
    expect(text).toContain(`stacked on ${pr.ref}`);
    expect((await read()).data.stack).toBeNull();
  });
});

describe("a wait", () => {
  const running = (name, more) => ({ name, status: "IN_PROGRESS", ...more });
  const conflict = { mergeable: "CONFLICTING" };
  const broken = { workflowRuns: [{ name: "Tests", conclusion: "STARTUP_FAILURE" }] };
  const held = { workflowRuns: [{ name: "Docs", conclusion: "ACTION_REQUIRED" }] };
  const label = { name: "label", workflow: "Labels" };
  const run10 = [cancelled("test", { runId: 10 }), failing("gate", "a job failed\n", { runId: 10 })];

  it.each([
    ["unreadable", /conflicts with main/, {}, conflict],
    ["unreadable", /conflicts with main/, requiring("unit"), { ...conflict, checks: [label] }],
    ["finished", /conflicts with main/, {}, { ...conflict, checks: [label] }],
    ["finished", /2 checks finished, of which 1 failed.*start: workflow Tests/, {}, { ...broken, checks: [label] }],
    ["required_failure", /workflow Tests.*never reported/, requiring("unit"), broken],
    [
      "required_failure",
      /Failed: b, which cancelled 1 other job\.$/,
      requiring("a"),
      { checks: [failing("b"), cancelled("a")] },
    ],
    ["required_failure", /Cancelled, with no newer run under way: a/, requiring("a"), { checks: [cancelled("a")] }],
    ["required_failure", /gate/, requiring("gate"), { checks: run10 }],
    ["workflow_approval", /approves/, requiring("docs"), { ...held, checks: [running("other")] }],
  ])("ends at once as %s: %s", async (ended, message, repository, pullRequest) => {
    const { data } = await readOf(repository, pullRequest, { wait_for_checks_ms: 50_000 });
    expect(data.wait).toMatchObject({ ended, message: expect.stringMatching(message) });
  });

  it.each([
    ["a check runs despite a conflict", {}, { ...conflict, checks: [running("unit")] }],
    ["a cancelled run's successor is going", requiring("gate"), { checks: [...run10, running("test", { runId: 11 })] }],
    ["a required check runs beside a held workflow", requiring("unit"), { ...held, checks: [running("unit")] }],
    ["a required check runs beside a broken workflow", requiring("unit"), { ...broken, checks: [running("unit")] }],
  ])("goes on while %s", async (_, repository, pullRequest) => {
    const { data } = await readOf(repository, pullRequest, { wait_for_checks_ms: 1 });
    expect([data.wait.ended, data.wait.obstacle]).toEqual(["timed_out", undefined]);
  });

  it("names a conflict as its obstacle", async () => {
    const { data, text, outcome } = await readOf({}, conflict, { wait_for_checks_ms: 50_000 });
    expect([data.wait.obstacle, outcome]).toEqual(["conflict", "partial"]);
    expect(text).toContain("**Wait ended: conflict.**");
  });

  it("is not needed for wait_head_sha to be checked", async () => {
    const { pr, read } = await pullRequestWorld({}, { checks: [{ name: "unit" }] });
    const input = { wait_head_sha: pr.headSha };
    expect((await read(input)).data.wait).toBeUndefined();
    expect((await read({ wait_head_sha: pr.headSha.slice(0, 7) })).data.wait).toBeUndefined();
    pr.push({ checks: [{ name: "unit" }] });
    expect(await read(input)).toMatchObject({ outcome: "partial", data: { wait: { ended: "head_moved" } } });
  });
});
