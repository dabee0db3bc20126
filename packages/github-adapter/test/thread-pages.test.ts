import { describe, expect, test } from "vitest";
import { listen } from "../../../test-support/loopback.ts";
import { times } from "../../../test-support/world.ts";
import { makeRequestBudget } from "../src/index.ts";
import { failure, useFake } from "./support.ts";

const { github, client, sent } = await useFake({ rateLimits: { anonymous: 1_000 } });

const at = (minute) => new Date(Date.UTC(2026, 0, 1, 0, minute)).toISOString().replace(".000", "");

/** Every page is read by a new client, as another process would. */
const walk = async (options, request) => {
  const headers = [];
  let after = null;
  do {
    const page = await client(options).threadPage("acme/widgets", { state: "all", ...request, after });
    headers.push(...page.headers);
    after = page.next;
  } while (after);
  return headers;
};

const forge = (cursor, changes) =>
  Buffer.from(JSON.stringify({ ...JSON.parse(Buffer.from(cursor, "base64url")), ...changes })).toString("base64url");

test("10,000 headers of both kinds take 101 requests, tell merges and closing links, and never ask for mergeability", async () => {
  const repo = github.addRepository("acme/widgets");
  times(7_050, () => repo.addIssue());
  times(2_950, (n) => repo.addPullRequest({ state: n % 2 ? "MERGED" : "CLOSED", closes: n === 1 ? [1] : [] }));
  const issues = await walk({}, { kind: "issue" });
  const pulls = await walk({}, { kind: "pull_request" });
  expect(new Set([...issues, ...pulls].map((it) => it.number)).size).toBe(10_000);
  expect(pulls.filter((it) => it.state === "merged")).toHaveLength(1_475);
  expect(pulls.flatMap((it) => it.closes)).toEqual(["acme/widgets#1"]);
  expect(sent()).toHaveLength(101);
  expect(github.requests.filter((it) => /mergeable|mergeState/.test(it.query) || it.unmodelled.length)).toEqual([]);
}, 60_000);

test("one request shows a change that the state filter hides", async () => {
  const repo = github.addRepository("acme/widgets");
  repo.addIssue({ updatedAt: at(1) });
  repo.addIssue({ state: "CLOSED", updatedAt: at(9) });
  repo.addPullRequest({ updatedAt: at(20) });
  const page = await client().threadPage("acme/widgets", { kind: "issue" });
  expect(page).toMatchObject({ newest_update: at(9), oldest_update: at(1), open_count: 1, open_total: 2, next: null });
  expect(sent()).toEqual(["IssuePage"]);
});

describe.each([
  ["GraphQL", {}],
  ["REST", { token: null }],
])("over %s", (_api, options) => {
  test("a renamed repository is paged under its new name, newest first", async () => {
    const repo = github.addRepository("acme/widgets");
    times(5, (n) => repo.addIssue({ updatedAt: at(n) }));
    repo.addPullRequest({ state: "MERGED", updatedAt: at(3) });
    repo.rename("acme/gadgets");
    const issues = await walk(options, { kind: "issue", size: 2 });
    expect(issues.map((it) => `${it.repository}#${it.number}`)).toEqual(
      [5, 4, 3, 2, 1].map((n) => `acme/gadgets#${n}`),
    );
    expect(await walk(options, { kind: "pull_request", state: "closed" })).toMatchObject([
      { state: "merged", repository_id: repo.id },
    ]);
  });

  test("an edit during the walk skips no other thread", async () => {
    const repo = github.addRepository("acme/widgets");
    const issues = times(9, (n) => repo.addIssue({ updatedAt: at(n) }));
    github.onRequest(() => github.requests.length === 3 && issues[8].update({ title: "Edited", updatedAt: at(99) }));
    expect(new Set((await walk(options, { kind: "issue", size: 2 })).map((it) => it.number)).size).toBe(9);
  });

  test("a rate limit fails the page, and its cursor works afterwards", async () => {
    const repo = github.addRepository("acme/widgets");
    times(3, (n) => repo.addIssue({ updatedAt: at(n) }));
    const { next } = await client(options).threadPage("acme/widgets", { kind: "issue", size: 2 });
    const again = () => client(options).threadPage("acme/widgets", { kind: "issue", after: next });
    github.fail({ kind: "rate_limit", resetInSeconds: 600 }, { times: 1 });
    const error = await failure(again());
    expect(error).toMatchObject({ status: "retryable", reason: "rate_limited" });
    expect(error.retry_after_ms).toBeGreaterThan(590_000);
    expect((await again()).headers).toMatchObject([{ number: 1 }]);
  });

  test("a missing repository, a bad size and a cursor of another list are named", async () => {
    const repo = github.addRepository("acme/widgets");
    times(2, () => repo.addIssue());
    const read = (name, request) => client(options).threadPage(name, { kind: "issue", ...request });
    const { next } = await read("acme/widgets", { size: 1 });
    expect((await failure(read("acme/none"))).reason).toBe("not_found");
    expect((await failure(read("acme/widgets", { size: 101 }))).reason).toBe("invalid_query");
    expect((await failure(read("acme/widgets", { after: "nonsense" }))).reason).toBe("invalid_cursor");
    expect((await failure(read("acme/widgets", { after: next, state: "all" }))).reason).toBe("invalid_cursor");
  });
});

test("REST follows Link past the page at which GitHub refuses page numbers", async () => {
  const repo = github.addRepository("acme/widgets", { issueList: { maxPage: 10 } });
  times(25, () => repo.addIssue());
  expect(await walk({ token: null }, { kind: "issue", size: 2 })).toHaveLength(25);
});

test("a cursor that repeats, or comes round again, is reported as a loop", async () => {
  const repo = github.addRepository("acme/widgets", { issueList: { repeatCursor: true } });
  times(9, () => repo.addIssue());
  expect((await failure(walk({ token: null }, { kind: "issue", size: 2 }))).reason).toBe("cursor_loop");
  for (const [from, to] of [
    [undefined, "a"],
    ["a", "b"],
    ["b", "c"],
    ["c", "d"],
    ["d", "b"],
  ]) {
    const link = `<${github.url}/repos/acme/widgets/pulls?after=${to}>; rel="next"`;
    const when = ({ path, search }) => path.endsWith("/pulls") && search.after === from;
    github.fail({ kind: "reply", status: 200, body: [], headers: { link } }, { when });
  }
  expect((await failure(walk({ token: null }, { kind: "pull_request" }))).reason).toBe("cursor_loop");
});

test("neither a Link nor an altered cursor takes a request to another server", async () => {
  const seen = [];
  const other = await listen((request, response) => response.end(String(seen.push(request.url))));
  const repo = github.addRepository("acme/widgets");
  times(2, () => repo.addIssue());
  github.fail("graphql_refused");
  const read = (after) => client().threadPage("acme/widgets", { kind: "issue", size: 1, after });
  const { next } = await read(null);
  for (const at of [`${other.url}/issues`, `${other.url.replace("http:", "")}/issues`, "/user"]) {
    expect(["not_found", "invalid_cursor"]).toContain((await failure(read(forge(next, { at })))).reason);
  }
  const headers = { link: `<${other.url}/issues?page=2>; rel="next"` };
  github.fail({ kind: "reply", status: 200, body: [], headers }, { when: ({ path }) => path.endsWith("/issues") });
  expect((await failure(read(null))).reason).toBe("unconfigured_host");
  expect(seen).toEqual([]);
});

test("a refused extra reads as unknown, and a refused essential fails the page", async () => {
  github.addRepository("acme/widgets").addIssue({ labels: ["bug"] });
  github.fail({ kind: "field_error", field: "Issue.issueDependenciesSummary" });
  expect(await walk({}, { kind: "issue" })).toMatchObject([{ open_blockers: null, labels: ["bug"] }]);
  github.fail({ kind: "field_error", field: "Issue.labels" });
  expect((await failure(walk({}, { kind: "issue" }))).reason).toBe("forbidden");
});

test("a token that may not read issues still lists pull requests", async () => {
  github.addRepository("acme/widgets").addPullRequest();
  github.fail({ kind: "field_error", field: "Repository.issues" });
  const page = await client().threadPage("acme/widgets", { kind: "pull_request" });
  expect(page).toMatchObject({ headers: [{ number: 1 }], open_count: 1, open_total: null });
  expect((await failure(walk({}, { kind: "issue" }))).reason).toBe("forbidden");
});

test("a request budget counts retries, and sends nothing once it is spent", async () => {
  github.addRepository("acme/widgets");
  github.fail("server_error", { times: 1 });
  const budget = makeRequestBudget(2);
  const reader = client();
  const read = () => reader.threadPage("acme/widgets", { kind: "issue" }, { budget });
  await read();
  expect(await failure(read())).toMatchObject({ status: "retryable", reason: "request_budget" });
  expect([budget.used, sent().length]).toEqual([2, 2]);
});
