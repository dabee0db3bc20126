import { describe, expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { pullRequestWorld } from "./support.ts";

const failing = (name, more = {}) => ({ name, conclusion: "FAILURE", log: `error: ${name} broke\n`, ...more });
const requiring = (...requiredChecks) => ({ rulesets: [{ requiredChecks }] });
const downloads = (github) => github.requests.filter((request) => request.api === "logs");

describe("a failed check", () => {
  it("is compared with the base branch", async () => {
    const { read } = await pullRequestWorld(
      { ...requiring("lint", "unit", "e2e"), baseChecks: [failing("lint"), { name: "unit" }] },
      { checks: [failing("lint"), failing("unit"), failing("e2e")] },
    );
    const { data, text } = await read();
    expect(Object.fromEntries(data.required_checks.map((check) => [check.name, check.base_status]))).toEqual({
      lint: "also_failing",
      unit: "passing",
      e2e: "not_run",
    });
    expect(text).toContain("does not prove the same cause");
  });

  it("comes with its excerpt and annotations, and the token stays off the log's host", async () => {
    const annotations = [{ path: "src/a.ts", line: 3, message: "Unused name" }];
    const { github, read } = await pullRequestWorld({}, { checks: [failing("lint", { annotations })] });
    const { data, text, outcome } = await read();
    expect(outcome).toBe("complete");
    expect(data.optional_checks).toMatchObject([{ log_excerpt: "error: lint broke", annotations }]);
    expect(text).toMatch(/error: lint broke.*src\/a\.ts:3.*Unused name/s);
    expect(downloads(github).map((request) => request.authorized)).toEqual([false]);
  });

  it.each([
    ["log_expired", { logExpired: true }, {}],
    ["no_job_log", { app: "other-ci" }, {}],
    ["log_empty", { log: "\n" }, {}],
    ["not_requested", {}, { include_logs: false }],
  ])("stays a failure when its log is unavailable: %s", async (log_reason, check, input) => {
    const { read } = await pullRequestWorld(requiring("unit"), { checks: [failing("unit", check)] });
    const { data, text } = await read(input);
    expect(data.required_checks).toMatchObject([{ status: "failure", log_excerpt: null, log_reason }]);
    expect(text).toContain(`log unavailable (${log_reason})`);
  });

  it("says that its log is forbidden", async () => {
    const { github, read } = await pullRequestWorld({}, { checks: [failing("unit")] });
    github.fail("forbidden", { when: (request) => request.path.endsWith("/logs") });
    expect((await read()).text).toMatch(/log unavailable \(log_forbidden\).*read access to Actions/);
  });

  it("says that a download broke off", async () => {
    async function* log() {
      yield "error: the start\n";
      // Many short pauses, since each lets the client read, however late its timer fires.
      for (let pause = 0; pause < 20; pause++) await new Promise((resolve) => setTimeout(resolve, 5));
      throw new Error("gone");
    }
    const { read } = await pullRequestWorld({}, { checks: [failing("unit", { log })] });
    const { data, outcome } = await read();
    expect(data.optional_checks).toMatchObject([{ log_excerpt: "error: the start", log_reason: "log_cut_short" }]);
    expect(outcome).toBe("partial");
  });

  it("has its log read first when it is required, of five a call", async () => {
    const checks = times(8, (n) => failing(`job ${n}`));
    const { github, read } = await pullRequestWorld(requiring("job 7"), { checks });
    const { data } = await read();
    expect(downloads(github)).toHaveLength(5);
    expect(data.required_checks[0].log_excerpt).toBe("error: job 7 broke");
    expect(data.optional_checks.filter((check) => check.log_reason === "log_limit")).toHaveLength(3);
  });

  it.each(["markdown", "json"])("has its excerpt paged within the smallest budget: %s", async (format) => {
    const log = times(60, (n) => `src/${"f".repeat(n + 1)}.c:1:1: error: mark-${n};`).join("\n");
    const { read } = await pullRequestWorld({}, { checks: [failing("a", { log }), failing("b", { log })] });
    const input = { format, max_chars: 4_000 };
    const pages = [await read(input)];
    while (pages.at(-1).data.next_cursor) pages.push(await read({ ...input, cursor: pages.at(-1).data.next_cursor }));
    const marks = (text) => text.match(/mark-\d+;/g) ?? [];
    expect(Math.max(...pages.map((page) => page.text.length))).toBeLessThanOrEqual(4_000);
    expect(pages.flatMap((page) => marks(page.text))).toEqual(
      pages[0].data.optional_checks.flatMap((check) => marks(check.log_excerpt)),
    );
  });
});

describe("since", () => {
  const [old, since, recent] = ["2026-01-01T00:00:00Z", "2026-01-02T00:00:00Z", "2026-01-03T00:00:00Z"];
  const ran = (at) => ({ startedAt: at, completedAt: at });
  const said = (body, createdAt) => ({ body, createdAt });

  it("marks what is new, folds the rest and keeps the blockers", async () => {
    const { github, read } = await pullRequestWorld(requiring("lint", "unit"), {
      createdAt: old,
      body: "old description",
      commits: [
        { message: "old commit", committedAt: old },
        { message: "fresh commit", committedAt: recent },
      ],
      checks: [failing("lint", ran(old)), failing("unit", ran(recent))],
      comments: [
        said("old comment", old),
        said("fresh comment", recent),
        { ...said("edited", old), updatedAt: recent },
      ],
      reviews: [
        { author: "first", state: "CHANGES_REQUESTED", body: "old review", submittedAt: old },
        { author: "second", body: "fresh review", submittedAt: recent },
      ],
      threads: [{ comments: [said("old thread", old)] }, { comments: [said("asked", old), said("answered", recent)] }],
    });
    const { text, data } = await read({ since });
    expect(text).not.toMatch(/old (description|commit|comment|review|thread)|lint broke/);
    for (const part of ["fresh commit", "fresh comment", "edited", "fresh review", "asked", "answered", "unit broke"]) {
      expect(text).toContain(part);
    }
    expect(text).toMatch(/Required check lint failed.*Changes requested by first/s);
    expect(data.since.folded).toMatchObject({ discussion: 1, review_summaries: 1, unresolved_review_threads: 1 });
    expect(data.required_checks.map((check) => check.new)).toEqual([undefined, true]);
    expect(downloads(github)).toHaveLength(1);
  });

  it("takes the observed_at of an earlier reply, and shows a comment from that same second", async () => {
    const { pr, read } = await pullRequestWorld({}, { createdAt: old, comments: [said("before", old)] });
    const { observed_at } = (await read()).data.coverage;
    pr.addComment(said("after", observed_at));
    expect((await read({ since: observed_at })).data.discussion).toMatchObject([{ body: "after", new: true }]);
  });

  it("shows a commit that was made earlier and pushed later", async () => {
    const { pr, read } = await pullRequestWorld({}, { createdAt: old, commits: [{ committedAt: old }] });
    const sha = pr.push({ committedAt: old, checks: [{ name: "unit", ...ran(recent) }] });
    pr.update({ updatedAt: recent });
    expect((await read({ since })).data.commits).toMatchObject([{ sha, new: true }]);
  });

  it.each(["yesterday", "2026-02-30", "2026-01-01T10:00:00"])("refuses %j before any request", async (since) => {
    const { github, read } = await pullRequestWorld({}, {});
    expect((await read({ since })).text).toMatch(/Invalid since.*observed_at/);
    expect(github.requests).toEqual([]);
  });
});

describe("waiting for checks", () => {
  const running = (name) => ({ name, status: "IN_PROGRESS" });

  /** Makes `change` once the wait has begun. */
  const waitThrough = async (change) => {
    const { pr, pullscope } = await pullRequestWorld(requiring("unit"), { checks: [running("unit"), running("slow")] });
    const head = pr.headSha;
    const onProgress = ({ message }) => message.includes("2 checks still running") && change(pr);
    const input = { prUrl: pr.url, wait_for_checks_ms: 20_000 };
    return { head, ...(await pullscope.call("github_pr_context", input, { onProgress })) };
  };

  it("ends when all have finished", async () => {
    const { data, outcome } = await waitThrough((pr) => pr.update({ checks: [{ name: "unit" }, { name: "slow" }] }));
    expect([data.wait.ended, data.merge_readiness, outcome]).toEqual(["finished", "ready", "complete"]);
  });

  it("stops at the first required failure, with its log", async () => {
    const { data } = await waitThrough((pr) => pr.update({ checks: [failing("unit"), running("slow")] }));
    expect(data.wait).toMatchObject({ ended: "required_failure", running: 1 });
    expect(data.required_checks[0].log_excerpt).toContain("unit broke");
  });

  it("does not take a new push's green checks for those it waited on", async () => {
    const { data, head, outcome } = await waitThrough((pr) => pr.push({ checks: [{ name: "unit" }] }));
    expect([data.wait.ended, data.wait.head_sha, outcome]).toEqual(["head_moved", head, "partial"]);
  });

  it.each([
    ["timed_out", {}, {}],
    ["timed_out", requiring("e2e"), { checks: [{ name: "unit" }] }],
    ["timed_out", {}, { checks: [failing("optional"), running("unit")] }],
    ["workflow_approval", {}, { workflowRuns: [{ name: "CI", conclusion: "ACTION_REQUIRED" }] }],
    ["not_open", {}, { state: "MERGED", checks: [running("unit")] }],
  ])("ends as %s, and is partial: %j %j", async (ended, repository, pullRequest) => {
    const { read } = await pullRequestWorld(repository, pullRequest);
    expect(await read({ wait_for_checks_ms: 100 })).toMatchObject({ outcome: "partial", data: { wait: { ended } } });
  });

  it("costs a green pull request no more requests", async () => {
    const { github, read } = await pullRequestWorld(requiring("unit"), { checks: [{ name: "unit" }] });
    expect((await read({ wait_for_checks_ms: 50_000, since: "2026-01-01" })).data.wait.ended).toBe("finished");
    expect(github.requests.length).toBeLessThanOrEqual(2);
  });
});
