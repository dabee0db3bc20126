import { describe, expect, it } from "vitest";
import { seeded, times } from "../../../test-support/world.ts";
import { corpusWorld, dated, REPO, refs } from "./corpus-world.ts";

const isList = ({ operationName, path }) => /Page$/.test(operationName ?? "") || /\/(issues|pulls)$/.test(path);
const nthList = (n) => {
  let seen = 0;
  return (request) => isList(request) && ++seen === n;
};

describe("requests", () => {
  it("reads the metadata of 100 repositories in at most 5", async () => {
    const { github, run } = await corpusWorld();
    const files = { "CONTRIBUTING.md": "Open an issue first." };
    const repositories = times(100, (index) => github.addRepository(`acme/r${index}`, { files }).nameWithOwner);
    const { result } = await run("github.sync_repository_metadata", { repositories });
    expect(result.status).toBe("complete");
    expect(result.items.map(({ value }) => value.guidance.length)).toEqual(times(100, () => 1));
    expect(github.requests.length).toBeLessThanOrEqual(5);
  });

  it("lists 10,000 headers in at most 103, merged or not, and again in at most 2", { timeout: 120_000 }, async () => {
    const { github, repo, run, sync, requestsOf } = await corpusWorld({ issues: 9_050 });
    const states = ["OPEN", "CLOSED", "MERGED"];
    times(950, (index) => repo.addPullRequest({ ...dated(index), state: states[index % 3] }));
    const everything = { state: "all", limit_per_repository: 10_000 };
    expect((await sync(everything)).value).toMatchObject({ threads: 10_000, truncated: false });
    expect(github.requests.length).toBeLessThanOrEqual(103);
    const { items } = await run("corpus.get_threads", { threads: refs(30, 9_051) });
    expect(items.map(({ value }) => value.state)).toEqual(times(30, (index) => states[index % 3].toLowerCase()));
    expect((await requestsOf(() => sync(everything))).length).toBeLessThanOrEqual(2);
  });

  it("reads the comments of 100 threads in at most 5, and then only of the one that changed", async () => {
    const { github, repo, hydrate, thread, requestsOf } = await corpusWorld();
    times(100, (index) => repo.addIssue({ ...dated(index), comments: times(3, () => dated(index)) }));
    expect((await hydrate(refs(100))).status).toBe("complete");
    expect(github.requests.length).toBeLessThanOrEqual(5);

    repo.issue(37).addComment("news");
    const again = await requestsOf(() => hydrate(refs(50)));
    const ofComments = again.filter(({ variables }) =>
      Object.entries(variables).some(([name, on]) => name.includes("issue_comments") && on),
    );
    expect(ofComments).toHaveLength(1);
    const numbers = Object.entries(ofComments[0].variables).filter(([name]) => name.includes("number"));
    expect(numbers.map(([, number]) => number)).toEqual([37]);
    const { value } = await thread(`${REPO}#37`, { facets: ["issue_comments"] });
    expect(value.facets.issue_comments.value.at(-1).body).toBe("news");
  });
});

describe.each([
  ["GraphQL", false],
  ["REST, with no token", true],
])("over %s", (_, anonymous) => {
  it("syncs, hydrates, and then reads only what changed", async () => {
    const world = await corpusWorld({ issues: 250, pullRequests: 2, anonymous });
    const { github, repo, sync, hydrate, thread, requestsOf } = world;
    repo.issue(7).addComment("first");
    expect((await sync()).value).toMatchObject({ threads: 252, changed: 252 });
    expect((await hydrate([`${REPO}#7`, `${REPO}#251`], ["issue_comments", "pr_files"])).status).toBe("complete");
    expect((await thread(`${REPO}#7`, { facets: ["issue_comments"] })).value.facets.issue_comments.count).toBe(1);

    repo.issue(3).close();
    repo.pullRequest(252).merge();
    const added = repo.addIssue({ title: "New" });
    // Over REST, a page of one row brings a fresh count of the open threads.
    expect((await requestsOf(sync)).filter(isList)).toHaveLength(anonymous ? 3 : 2);
    expect((await thread(`${REPO}#3`)).value.state).toBe("closed");
    expect((await thread(`${REPO}#252`)).value.state).toBe("merged");
    expect((await thread(added.ref)).value.title).toBe("New");
    expect(github.requests.some(({ api }) => api === "graphql")).toBe(!anonymous);
  });

  it("keeps two pages when the limit strikes on the third, and goes on from there", async () => {
    const { github, sync, open, openIssues, coverage, requestsOf } = await corpusWorld({ issues: 450, anonymous });
    github.fail({ kind: "rate_limit", resetInSeconds: 600 }, { when: nthList(3), times: 1 });
    expect(await sync({ kind: "issue" })).toMatchObject({ status: "retryable" });
    const refused = github.requests.at(-1);
    expect(await openIssues()).toBe(200);
    expect((await coverage("issues")).status).toBe("partial");

    const [first] = await requestsOf(() => open().sync({ kind: "issue" }));
    expect([first.variables, first.search]).toEqual([refused.variables, refused.search]);
    expect(await openIssues()).toBe(450);
    expect((await coverage("issues")).status).toBe("complete");
  });

  it("stores exactly 150 of 1,000, as partial, and no more on a repeat", async () => {
    const { sync, openIssues, coverage, requestsOf } = await corpusWorld({ issues: 1_000, anonymous });
    const limited = () => sync({ limit_per_repository: 150 });
    expect((await limited()).value).toMatchObject({ threads: 150, truncated: true });
    expect((await requestsOf(limited)).filter(isList)).toHaveLength(2);
    expect(await openIssues()).toBe(150);
    expect(await coverage("issues")).toMatchObject({ status: "partial", scope: "the newest 150 open issues" });
  });

  it("shares a small limit between the kinds, and claims for each only what it took", async () => {
    const { repo, sync, openIssues, coverage, requestsOf } = await corpusWorld({ anonymous });
    times(160, (index) => (index % 2 ? repo.addIssue(dated(index)) : repo.addPullRequest(dated(index))));
    const limited = (kind) => sync({ limit_per_repository: 40, kind });
    expect((await limited("both")).value.threads).toBe(40);
    const issues = await openIssues();
    expect(issues).toBeLessThan(40);
    expect((await coverage("pull_requests")).scope).toBe(`the newest ${40 - issues} open pull requests`);
    expect((await requestsOf(() => limited("both"))).filter(isList)).toHaveLength(2);
    await limited("issue");
    expect(await openIssues()).toBe(40);
  });

  it("is incremental also where the newest hundred threads are pull requests", async () => {
    const { sync, requestsOf } = await corpusWorld({ issues: 220, pullRequests: 110, anonymous });
    await sync({ kind: "issue" });
    const lists = (await requestsOf(() => sync({ kind: "issue" }))).filter(isList);
    // REST counts open issues only together with the open pull requests, so those are paged to count them.
    expect(lists.filter(({ path }) => !path.endsWith("/pulls"))).toHaveLength(1);
  });

  it("skips nothing when an issue that was read is deleted before the next page", async () => {
    const { github, repo, sync, thread } = await corpusWorld({ issues: 120, anonymous });
    const isSecond = nthList(2);
    github.onRequest((request) => isSecond(request) && repo.issue(110).delete());
    expect((await sync({ kind: "issue" })).status).toBe("complete");
    expect((await thread(`${REPO}#20`)).status).toBe("complete");
  });

  it.each([1, 2, 3])("skips nothing when issues are edited, closed and deleted between pages: %i", async (seed) => {
    const { github, repo, run, sync, openIssues } = await corpusWorld({ issues: 320, anonymous });
    const random = seeded(seed);
    const untouched = times(320, (index) => index + 1);
    const draw = () => repo.issue(untouched.splice(random.below(untouched.length), 1)[0]);
    const edited = [];
    let pages = 0;
    github.onRequest((request) => {
      if (!isList(request) || ![2, 3].includes(++pages)) return;
      for (const issue of times(4, draw)) {
        issue.update({ title: "Edited" });
        edited.push(issue.ref);
      }
      draw().close();
      if (seed > 1) draw().delete();
    });
    expect((await sync({ kind: "issue" })).status).toBe("complete");
    const { items } = await run("corpus.get_threads", { threads: edited });
    expect(items.map(({ value }) => value?.title)).toEqual(times(8, () => "Edited"));
    expect(await openIssues()).toBe(untouched.length + edited.length);
  });

  it("keeps one record of a renamed repository, and stops counting a transferred or deleted issue", async () => {
    const { github, repo, run, sync, thread, openIssues, pullscope } = await corpusWorld({ issues: 5, anonymous });
    await sync();
    repo.rename("acme/gadgets");
    repo.issue(1).transfer(github.addRepository("acme/other"));
    repo.issue(2).delete();
    expect((await sync()).value.repository).toBe("acme/gadgets");
    expect(await openIssues("acme/gadgets")).toBe(3);
    expect((await thread(`${REPO}#3`)).value.ref).toBe("acme/gadgets#3");
    const { items } = await run("corpus.get_threads", { threads: ["acme/gadgets#1", "acme/gadgets#2"] });
    expect(items.map(({ status }) => status)).toEqual(["unavailable", "unavailable"]);
    expect((await pullscope.syncedRepositories()).data).toEqual(["acme/gadgets"]);
  });

  it("notices a deleted issue although the pull requests were never synced", async () => {
    const { repo, sync, openIssues } = await corpusWorld({ issues: 120, anonymous });
    repo.addPullRequest(dated(0));
    await sync({ kind: "issue" });
    repo.issue(2).delete();
    await sync({ kind: "issue" });
    expect(await openIssues()).toBe(119);
  });

  it.each([3, 120])("notices a deleted issue among %i although another closes just after the count", async (issues) => {
    const { github, repo, sync, thread } = await corpusWorld({ issues, anonymous });
    await sync({ kind: "issue" });
    repo.issue(2).delete();
    const isFirst = nthList(1);
    github.onRequest((request) => isFirst(request) && repo.issue(3).close());
    await sync({ kind: "issue" });
    expect((await thread(`${REPO}#2`)).status).toBe("unavailable");
  });

  it("drops three comments when a complete fetch finds none, with ids above 2^32 exact", async () => {
    const { repo, hydrate, thread, run } = await corpusWorld({ anonymous });
    const issue = repo.addIssue({ ...dated(0), comments: times(3, () => ({ body: "zeppelin", ...dated(0) })) });
    const found = async () => (await run("corpus.search_threads", { query: "zeppelin" })).total;
    await hydrate([issue.ref]);
    expect(await found()).toBe(1);
    issue.update({ comments: [], ...dated(0) });
    await hydrate([issue.ref]);
    const { value } = await thread(issue.ref, { view: "full", facets: ["issue_comments"] });
    expect(value).toMatchObject({ id: issue.id, facets: { issue_comments: { status: "complete", value: [] } } });
    expect(await found()).toBe(0);
  });
});

it("answers a 200 that says RATE_LIMITED with its wait, and keeps the old data, dated", async () => {
  const { github, repo, sync, thread, coverage } = await corpusWorld({ issues: 2 });
  await sync();
  const before = [await thread(`${REPO}#1`), await coverage("issues")];
  repo.issue(1).update({ title: "Changed" });
  github.fail({ kind: "rate_limit", resetInSeconds: 600 }, { when: ({ api }) => api === "graphql" });
  const item = await sync();
  expect(item.status).toBe("retryable");
  expect(Math.abs(item.retry_after_ms - 600_000)).toBeLessThan(30_000);
  expect([await thread(`${REPO}#1`), await coverage("issues")]).toEqual(before);
});

it("lets no thread that closed unseen hide one that a shifting list skipped", async () => {
  const { github, repo, run, sync } = await corpusWorld({ pullRequests: 251, anonymous: true });
  await run("github.sync_threads", { threads: [`${REPO}#1`] });
  repo.pullRequest(1).close({ at: dated(1).updatedAt });
  const second = nthList(2);
  github.onRequest((request) => second(request) && repo.pullRequest(250).close());
  await sync({ kind: "pull_request" });
  const stored = await run("corpus.get_threads", { threads: [`${REPO}#1`, ...refs(5, 149)] });
  expect(stored.items.map(({ value }) => value?.state)).toEqual(["closed", ...times(5, () => "open")]);
});

it("follows Link past the page numbers that REST refuses", async () => {
  const repository = { issueList: { maxPage: 10 } };
  const { sync } = await corpusWorld({ issues: 1_150, anonymous: true, repository });
  expect((await sync({ kind: "issue" })).value).toMatchObject({ threads: 1_150, truncated: false });
});

it("reports a cursor that repeats for ever, and claims no coverage", async () => {
  const repository = { issueList: { repeatCursor: true } };
  const { github, sync, coverage } = await corpusWorld({ issues: 350, anonymous: true, repository });
  const item = await sync({ kind: "issue" });
  expect(item.status).not.toBe("complete");
  expect(item.reason).toMatch(/loop/);
  expect(github.requests.length).toBeLessThan(8);
  expect((await coverage("issues")).status).toBe("partial");
});

it("widens a scope by listing it, and never downgrades a wide one", async () => {
  const { repo, sync, thread, coverage } = await corpusWorld({ issues: 10 });
  const closed = repo.addIssue({ ...dated(0), state: "CLOSED" });
  expect((await sync({ updated_after: dated(7).updatedAt.toISOString() })).value.threads).toBe(3);
  expect((await coverage("issues")).status).toBe("partial");
  await sync();
  expect((await thread(closed.ref)).reason).toBe("not_stored");
  await sync({ state: "all" });
  await sync({ limit_per_repository: 1 });
  expect((await thread(closed.ref)).status).toBe("complete");
  expect(await coverage("issues")).toMatchObject({ status: "complete", scope: "all issues" });
});

it("starts afresh when the name has passed to another repository", async () => {
  const { github, repo, sync, thread, openIssues } = await corpusWorld({ issues: 3 });
  await sync();
  repo.delete();
  github.addRepository(REPO).addIssue({ ...dated(0), title: "Another" });
  expect((await sync()).status).toBe("complete");
  expect((await thread(`${REPO}#1`)).value.title).toBe("Another");
  expect(await openIssues()).toBe(1);
});

it("keeps input order and repeats, and lets no bad ref spoil its neighbours", async () => {
  const { run } = await corpusWorld({ issues: 1 });
  const repositories = ["nonsense", REPO, "acme/absent", "https://github.com/ACME/Widgets"];
  const { result } = await run("github.sync_threads", { repositories });
  expect(result.items.map(({ key }) => key)).toEqual(repositories);
  expect(result.items.map(({ status }) => status)).toEqual(["failed", "complete", "unavailable", "complete"]);
});
