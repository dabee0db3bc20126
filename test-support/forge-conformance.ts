import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import { beforeEach, describe, expect, test, vi } from "vitest";
import {
  formatRepositoryRef,
  formatThreadRef,
  makeRefParser,
  makeRequestBudget,
  RequestBudget,
} from "../packages/core/src/index.ts";

/** What an adapter's test gives the suite, to work its fake. */
export interface ForgeDriver {
  /** What the forge has. The suite checks that what it lacks is absent. */
  readonly has: { readonly tracker: boolean; readonly git: boolean };
  /** What can be read with no token. */
  readonly anonymous: { readonly pullRequests: boolean };
  /** A new `Forge` on the fake, with or without its token. `http` holds `timeoutMs` and `retry`. */
  forge(options: { token: boolean; http: object }): object;
  /** Empties the fake, its faults and its list of requests. */
  reset(): void;
  /** Makes a public repository. */
  addRepository(name: string): {
    /** As a user would write it, as are the other refs. */
    ref: string;
    /**
     * An open one by the token's account, from `branch`. Its check `build` passed, and `test` failed with `log`.
     * `reviewer` approved it and wrote `comment`, on no file. `jobLink` is the page of the failed job.
     */
    addPullRequest(input: { title: string; branch: string; log: string; reviewer: string; comment: string }): {
      ref: string;
      jobLink: string;
    };
    /** An open one with one comment. Only for a forge with a tracker. */
    addIssue?(input: { title: string; comment: string }): { ref: string };
  };
  /** Strikes every request, or the next `times`. A 429 asks for ten minutes; a stall comes after the headers. */
  fail(fault: 401 | 429 | 503 | "stall", options?: { times: number }): void;
  /** Those so far. `storage` is true for a log's download link. */
  requests(): Array<{ storage: boolean; hasCredentials: boolean }>;
  /** Replies that have begun, and whose connection is still open. */
  openReplies(): number;
  /** The token, which no error may hold. */
  readonly secret: string;
}

const FIRST_PAGE = { state: "open", after: null, size: 100 };
const LOG = "error: no such module\n";

/** Each call has a budget of its own, as in the product. */
const run = (effect, budget = makeRequestBudget(Infinity), options = {}) =>
  Effect.runPromise(Effect.provideService(effect, RequestBudget, budget), options);
const failureOf = (effect, budget?) => run(Effect.flip(effect), budget);
const textOf = (stream) => Effect.map(Stream.runCollect(stream), (chunks) => Buffer.concat(chunks).toString());
const outcomes = (results, show) => results.map((it) => it.failure?.reason ?? show(it.success));

const setUp = (driver: ForgeDriver, token: boolean, http = {}) => {
  const forge = driver.forge({ token, http: { retry: { delaysMs: [1, 1] }, ...http } });
  const parser = makeRefParser([forge]);
  const made = driver.addRepository("acme/widgets");
  const [first, second] = ["First", "Second"].map((title) =>
    made.addPullRequest({ title, branch: title.toLowerCase(), log: LOG, reviewer: "rita", comment: "Thanks." }),
  );
  const thread = ({ ref }) => parser.thread(ref).success;
  const failedCheck = async () => {
    const { pr_checks } = await run(forge.pullRequestContext(thread(first)));
    return pr_checks.value.reported.find(({ state }) => state === "failure");
  };
  return {
    forge,
    repository: parser.repository(made.ref).success,
    first: thread(first),
    second: thread(second),
    jobLink: first.jobLink,
    failedCheck,
    addIssue: (title) => thread(made.addIssue({ title, comment: "Me too." })),
  };
};

const describeReads = (driver: ForgeDriver, token: boolean) => {
  test("a context has the checks, reviews and comments, or says why not", async () => {
    const { forge, first } = setUp(driver, token);
    const { details, pr_checks, pr_reviews, issue_comments } = await run(forge.pullRequestContext(first));
    expect(details).toMatchObject({ ref: formatThreadRef(first), title: "First", state: "open" });
    const expected = [
      [pr_checks, ({ reported }) => reported.map(({ state }) => state).sort(), ["failure", "success"]],
      [pr_reviews, ({ submitted }) => submitted.map((it) => [it.author.login, it.state]), [["rita", "APPROVED"]]],
      [issue_comments, (comments) => comments.map(({ body }) => body), ["Thanks."]],
    ];
    for (const [facet, show, value] of expected) {
      if (!token && facet.status === "unavailable") expect(facet.message).toMatch(/token/i);
      else expect(show(facet.value)).toEqual(value);
    }
    expect(driver.requests().some((it) => it.hasCredentials)).toBe(token);
  });

  test("batches keep their order, and a bad item spoils no other", async () => {
    const { forge, first, second } = setUp(driver, token);
    const refs = [second, { ...first, name: "absent" }, first, { ...first, host: "other.invalid" }, second];
    const expected = ["Second", "not_found", "First", "unconfigured_host", "Second"];
    expect(outcomes(await run(forge.pullRequestSnapshots(refs)), (it) => it.details.title)).toEqual(expected);
    const headers = await run(forge.threadHeaders([...refs, { ...first, number: 999 }]));
    expect(outcomes(headers, (it) => it.title)).toEqual([...expected, "thread_not_found"]);
  });

  test("a branch leads to its pull request, or to null", async () => {
    const { forge, repository, second } = setUp(driver, token);
    const find = (branch) => run(forge.findPullRequestForBranch({ repositories: [repository], head: null, branch }));
    expect(formatThreadRef(await find("second"))).toBe(formatThreadRef(second));
    expect(await find("absent")).toBeNull();
  });

  test("the diagnosis and the token's source say whether there is a token", async () => {
    const { forge } = setUp(driver, token);
    expect(await run(forge.tokenSource)).toEqual(token ? expect.any(String) : null);
    expect(driver.requests()).toEqual([]);
    expect(await run(forge.diagnose())).toMatchObject({
      authenticated: token,
      login: token ? expect.any(String) : null,
    });
  });

  test.runIf(driver.has.tracker)("the tracker reads repositories, pages and facets", async () => {
    const { forge, repository, addIssue } = setUp(driver, token);
    const [older] = ["Older", "Newer"].map(addIssue);
    const { repositories, threadPage, threadFacets } = forge.tracker;
    const found = await run(repositories([{ ...repository, name: "absent" }, repository]));
    expect(outcomes(found, (it) => it.repository.ref)).toEqual(["not_found", formatRepositoryRef(repository)]);

    const titles = [];
    let after = null;
    do {
      const page = await run(threadPage(repository, { kind: "issue", state: "open", after, size: 1 }));
      titles.push(...page.headers.map(({ title }) => title));
      after = page.next;
    } while (after !== null);
    expect(titles).toEqual(["Newer", "Older"]);

    const wanted = [{ ...older, number: 999 }, older].map((ref) => ({
      ref,
      kind: "issue",
      facets: ["issue_comments"],
    }));
    const read = await run(threadFacets(wanted));
    expect(outcomes(read, ({ facets }) => Object.keys(facets))).toEqual(["thread_not_found", ["issue_comments"]]);
    if (token) expect(read[1].success.facets.issue_comments.value).toMatchObject([{ body: "Me too." }]);
  });
};

const describeAccount = (driver: ForgeDriver) => {
  test("the account's pull requests are listed", async () => {
    const { forge } = setUp(driver, true);
    const page = await run(forge.myPullRequests(FIRST_PAGE));
    expect(page.viewer).toEqual(await run(forge.viewer()));
    expect(page.headers.map(({ title }) => title)).toEqual(["Second", "First"]);
  });

  test("your own are never listed as yours to review", async () => {
    const { forge } = setUp(driver, true);
    const listed = await run(Effect.result(forge.myPullRequests({ ...FIRST_PAGE, role: "reviewer" })));
    expect([[], "unavailable"]).toContainEqual(listed.failure?.status ?? listed.success.headers);
  });

  test("with no token there is no account, and nothing is sent", async () => {
    const { forge } = setUp(driver, false);
    expect((await failureOf(forge.viewer())).reason).toBe("token_required");
    expect((await failureOf(forge.myPullRequests(FIRST_PAGE))).reason).toBe("token_required");
    expect(driver.requests()).toEqual([]);
  });
};

const describeLogs = (driver: ForgeDriver) => {
  test("a failed check's log is read on demand, and its storage gets no token", async () => {
    const { forge, repository, failedCheck } = setUp(driver, true);
    const check = await failedCheck();
    const before = driver.requests().length;
    const { log, annotations } = forge.failureDetails(repository, check);
    expect(driver.requests()).toHaveLength(before);
    expect(await run(textOf(log))).toContain(LOG);
    if (annotations !== null) expect(await run(annotations)).toEqual([]);
    expect(driver.requests().filter((it) => it.storage === it.hasCredentials)).toEqual([]);
  });

  test("a job's link leads to its log, and no other link does", async () => {
    const { forge, repository, jobLink } = setUp(driver, true);
    expect(await run(textOf(forge.linkedLog(repository, jobLink)))).toContain(LOG);
    const { origin, pathname } = new URL(jobLink);
    for (const link of [`${origin}/acme/widgets`, `https://other.invalid${pathname}`, "no link"]) {
      expect(forge.linkedLog(repository, link)).toBeNull();
    }
  });
};

const describeBoundaries = (driver: ForgeDriver) => {
  test.each(["host", "forge"])("a ref of another %s is refused before any request", async (what) => {
    const { forge, repository, first, failedCheck } = setUp(driver, true);
    const check = await failedCheck();
    const before = driver.requests().length;
    const other =
      what === "host" ? { host: "other.invalid" } : { forge: first.forge === "gitlab" ? "bitbucket" : "gitlab" };
    const [there, ref] = [repository, first].map((it) => ({ ...it, ...other }));
    const only = (batch) => Effect.flatMap(batch, ([result]) => Effect.fromResult(result));
    const { tracker } = forge;
    const reads = [
      forge.pullRequestContext(ref),
      only(forge.pullRequestSnapshots([ref])),
      only(forge.threadHeaders([ref])),
      forge.findPullRequestForBranch({ repositories: [there], head: there, branch: "first" }),
      textOf(forge.failureDetails(there, check).log),
      tracker && only(tracker.repositories([there])),
      tracker?.threadPage(there, { ...FIRST_PAGE, kind: "issue" }),
      tracker && only(tracker.threadFacets([{ ref, kind: "pull_request", facets: ["issue_comments"] }])),
    ];
    for (const read of reads.filter(Boolean)) expect((await failureOf(read)).reason).toBe("unconfigured_host");
    expect(driver.requests()).toHaveLength(before);
  });

  test("optional capabilities are there only where the forge has them", () => {
    const { forge } = setUp(driver, true);
    expect({ tracker: forge.tracker !== undefined, git: forge.git !== undefined }).toEqual(driver.has);
    expect(forge.logDialect).toBeDefined();
  });

  test.runIf(driver.has.git)("git gets a URL without credentials, and the token beside it", async () => {
    const { forge, repository } = setUp(driver, true);
    const { url, token, username } = await run(forge.git.remote(repository));
    expect(new URL(url)).toMatchObject({ username: "", password: "", pathname: expect.stringContaining("/widgets") });
    expect({ token, username }).toEqual({ token: driver.secret, username: expect.stringMatching(/\S/) });
    if (forge.git.pullRef !== null) expect(forge.git.pullRef).toMatch(/^refs\/[^*]+\*[^*]*$/);
  });
};

const describeFaults = (driver: ForgeDriver) => {
  test.each([401, 503])("one %i is survived", async (fault) => {
    const { forge, first } = setUp(driver, true);
    driver.fail(fault, { times: 1 });
    expect((await run(forge.pullRequestContext(first))).details.title).toBe("First");
  });

  test.each([
    [401, "failed", "authentication_failed", 2],
    [429, "retryable", "rate_limited", 1],
    [503, "retryable", "server_error", 3],
  ])("a lasting %i is %s as %s, after %i requests", async (fault, status, reason, count) => {
    const { forge } = setUp(driver, true);
    driver.fail(fault);
    const error = await failureOf(forge.viewer());
    expect(error).toMatchObject({ status, reason, message: expect.stringMatching(new RegExp(forge.kind, "i")) });
    expect(error.message + JSON.stringify(error)).not.toContain(driver.secret);
    expect(driver.requests()).toHaveLength(count);
  });

  test("after a rate limit nothing is sent until its time", async () => {
    const { forge } = setUp(driver, true);
    driver.fail(429, { times: 1 });
    await failureOf(forge.viewer());
    expect((await failureOf(forge.viewer())).retry_after_ms).toBeGreaterThan(60_000);
    expect(driver.requests()).toHaveLength(1);
  });

  test("the budget counts retries, and stops them", async () => {
    const { forge } = setUp(driver, true);
    driver.fail(503);
    const budget = makeRequestBudget(2);
    expect((await failureOf(forge.viewer(), budget)).reason).toBe("request_budget");
    expect([budget.used, driver.requests().length]).toEqual([2, 2]);
  });

  test("a stalled reply times out, and is closed", async () => {
    const { forge } = setUp(driver, true, { timeoutMs: 500, retry: { delaysMs: [] } });
    driver.fail("stall");
    expect(await failureOf(forge.viewer())).toMatchObject({ status: "retryable", reason: "timeout" });
    await expect.poll(driver.openReplies).toBe(0);
  });

  test("a cancelled call closes its reply", async () => {
    const { forge } = setUp(driver, true, { timeoutMs: 600_000 });
    driver.fail("stall");
    const controller = new AbortController();
    const call = run(forge.viewer(), undefined, { signal: controller.signal });
    await vi.waitUntil(() => driver.openReplies() > 0, 30_000);
    controller.abort();
    await expect(call).rejects.toThrow();
    await expect.poll(driver.openReplies).toBe(0);
  });
};

/** What every adapter must do behind the `Forge` port. Call it from a test file of the adapter. */
export const describeForge = (driver: ForgeDriver) => {
  beforeEach(() => driver.reset());
  describe("with a token", () => describeReads(driver, true));
  describe.runIf(driver.anonymous.pullRequests)("with no token", () => describeReads(driver, false));
  describe("the account", () => describeAccount(driver));
  describe("logs", () => describeLogs(driver));
  describe("boundaries", () => describeBoundaries(driver));
  describe("faults", () => describeFaults(driver));
};
