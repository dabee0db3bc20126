import { expect, it } from "vitest";
import { startWorld, times } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";

const setUp = async () => {
  const { github, env } = await startWorld();
  const pullscope = openPullscope({ env });
  const call = async (tool, input = {}) => (await pullscope.call(tool, input, { untilDone: true })).data;
  const repo = github.addRepository("acme/widgets");
  const mine = (input, where = repo) => where.addPullRequest({ author: "viewer", ...input });
  const portfolio = (input) => call("corpus.list_pull_request_portfolio", input);
  const overlaps = async (...candidates) =>
    (await call("corpus.find_portfolio_overlaps", { candidates })).items.map(({ value }) => value);
  return { github, repo, mine, call, portfolio, overlaps, syncStatus: () => call("github.sync_pull_request_status") };
};

const fifty = ({ github, mine }) =>
  times(10, (n) => github.addRepository(`acme/r${n}`, { rulesets: [{ requiredChecks: ["unit"] }] })).flatMap((repo) =>
    times(5, () => mine({ checks: [{ name: "unit" }], reviews: [{ state: "APPROVED" }], files: ["a.ts"] }, repo)),
  );

it("reads identity, list and full status of 50 pull requests in 10 repositories in at most 5 requests", async () => {
  const world = await setUp();
  fifty(world);
  await world.call("github.get_authenticated_identity");
  await world.call("github.sync_authored_pull_requests");
  await world.syncStatus();
  const { status, pull_requests } = await world.portfolio();
  expect(status).toBe("complete");
  expect(pull_requests.map(({ attention }) => attention)).toEqual(times(50, () => "approved"));
  expect(world.github.requests.length).toBeLessThanOrEqual(5);
});

it("does not call the empty result of a discovery that failed complete", async () => {
  const { github, call } = await setUp();
  github.fail({ kind: "rate_limit", resetInSeconds: 600 });
  expect(await call("github.sync_authored_pull_requests")).toMatchObject({
    status: "failed",
    result: { status: "partial", items: [] },
    error: { message: expect.stringMatching(/resets at .* set a token/) },
  });
});

it("says that competing work may be the user's own until an identity is stored", async () => {
  const { repo, mine, call } = await setUp();
  const { ref, number } = repo.addIssue();
  mine({ closes: [number] });
  await call("github.sync_threads", { repositories: ["acme/widgets"] });
  const check = async () => (await call("workflow.find_competing_work", { targets: [ref] })).items[0].value;
  expect(await check()).toMatchObject({ verdict: "competing", notes: [expect.stringContaining("your own")] });
  await call("github.get_authenticated_identity");
  expect(await check()).toMatchObject({ verdict: "mine", notes: [] });
});

it("searches what was said in reviews, and forgets what is no longer there", async () => {
  const { mine, call, syncStatus } = await setUp();
  const pr = mine({ reviews: [{ body: "A walrus." }], threads: [{ comments: [{ body: "A narwhal." }] }] });
  const snippets = async (query) => (await call("corpus.search_threads", { query })).matches.map((it) => it.snippet);
  await call("github.hydrate_threads", { threads: [pr.ref], facets: ["pr_reviews", "pr_review_comments"] });
  expect([await snippets("walrus"), await snippets("narwhal")]).toEqual([["A walrus."], ["A narwhal."]]);
  pr.update({ threads: [] });
  await syncStatus();
  expect([await snippets("walrus"), await snippets("narwhal")]).toEqual([["A walrus."], []]);
});

it.each(["labels", "assignees", "author", "authorAssociation"])(
  "keeps what is stored when GitHub answers a pull request's %s with an error",
  async (field) => {
    const { github, mine, call, syncStatus } = await setUp();
    const { ref } = mine({ authorAssociation: "MEMBER", labels: ["bug"], assignees: ["grace"] });
    await call("github.sync_authored_pull_requests");
    github.fail({ kind: "field_error", field: `PullRequest.${field}` });
    await syncStatus();
    github.fail("forbidden", { when: ({ api }) => api === "rest" });
    expect((await syncStatus()).result.items).toMatchObject([{ reason: "forbidden" }]);
    await call("github.hydrate_threads", { threads: [ref], facets: ["pr_details"] });
    expect((await call("corpus.get_threads", { threads: [ref], view: "full" })).items[0].value).toMatchObject({
      author: "viewer",
      author_association: "MEMBER",
      labels: ["bug"],
      assignees: ["grace"],
    });
  },
);

it("halves a batch that times out", async () => {
  const { github, mine, syncStatus } = await setUp();
  times(16, () => mine({ checks: [{ name: "unit" }] }));
  // Each pull request counts as two look-ups.
  github.fail({ kind: "timeout", aboveAliases: 16 });
  expect(await syncStatus()).toMatchObject({ total_items: 16, result: { status: "complete" } });
  const sizeOf = ({ variables }) => Object.keys(variables).filter((name) => name.includes("number")).length;
  expect(github.requests.slice(1).map(sizeOf)).toEqual([16, 8, 8]);
});

it("lets an inaccessible pull request spoil only its own item", async () => {
  const { github, mine, call } = await setUp();
  const hidden = github.addRepository("acme/hidden");
  const refs = [mine().ref, mine({}, hidden).ref, "nonsense", mine().ref];
  hidden.delete();
  const { result } = await call("github.sync_pull_request_status", { pull_requests: refs });
  expect(result.items.map(({ status }) => status)).toEqual(["complete", "unavailable", "failed", "complete"]);
});

it.each(["github.sync_pull_request_status", "github.sync_authored_pull_requests"])(
  "takes a merged pull request off the open list after %s",
  async (tool) => {
    const { mine, call, portfolio, syncStatus } = await setUp();
    const [merged, open] = [mine(), mine()];
    await syncStatus();
    merged.merge();
    await call(tool);
    expect((await portfolio()).pull_requests).toMatchObject([{ ref: open.ref }]);
    expect((await portfolio({ state: "merged" })).pull_requests).toMatchObject([
      { ref: merged.ref, next_move: "nobody" },
    ]);
  },
);

it("says so when it cannot learn what became of a pull request that left the list", async () => {
  const { github, mine, call, syncStatus } = await setUp();
  const pr = mine();
  await syncStatus();
  pr.merge();
  const listing = github.requests.length;
  github.fail({ kind: "rate_limit", resetInSeconds: 600 }, { when: () => github.requests.length > listing + 1 });
  const { result } = await call("github.sync_authored_pull_requests");
  expect(result).toMatchObject({ status: "partial", items: [{ status: "retryable", reason: "rate_limited" }] });
});

it("finds a pull request that moves to the first page during the paging", async () => {
  const { github, mine, call } = await setUp();
  const [oldest] = times(120, (n) => mine({ updatedAt: new Date(Date.UTC(2024, 0, 1, n)) }));
  github.onRequest(({ variables }) => variables.after && oldest.addComment({}));
  expect(await call("github.sync_authored_pull_requests")).toMatchObject({ total_items: 120 });
});

it("marks a list that its limit cut, with the call that completes it", async () => {
  const { mine, call, portfolio } = await setUp();
  times(3, () => mine());
  const cut = (await call("github.sync_authored_pull_requests", { limit: 2 })).result.items.at(-1);
  expect(await portfolio()).toMatchObject({ total: 2, coverage: { status: "partial" } });
  await call(cut.next_action.tool, cut.next_action.arguments);
  expect(await portfolio()).toMatchObject({ total: 3, coverage: { status: "complete" } });
});

it("forgets good news when the head moves", async () => {
  const { mine, call, portfolio, syncStatus } = await setUp();
  const pr = mine({ checks: [{ name: "unit" }], reviews: [{ state: "APPROVED" }] });
  await syncStatus();
  pr.push();
  await call("github.sync_authored_pull_requests");
  expect(await portfolio()).toMatchObject({ status: "partial", pull_requests: [{ attention: "unknown" }] });
});

it("gives the maintainer the move when a fork's workflows await approval", async () => {
  const { mine, portfolio, syncStatus } = await setUp();
  mine({ head: { fork: "viewer" }, workflowRuns: [{ name: "CI", conclusion: "ACTION_REQUIRED" }] });
  await syncStatus();
  expect((await portfolio()).pull_requests).toMatchObject([{ attention: "checks_pending", next_move: "maintainer" }]);
});

it("leaves an overlap unknown when GitHub lists 3,000 of 3,200 files", async () => {
  const { mine, overlaps, syncStatus } = await setUp();
  mine({ files: times(3_200, (n) => `src/${n}.ts`) });
  const small = mine({ files: ["src/3100.ts"] });
  await syncStatus();
  expect(await overlaps(small.ref)).toMatchObject([{ verdict: "unknown", missing: [{ facet: "pr_files" }] }]);
});

it("matches paths only within a repository, former names included", async () => {
  const { github, mine, overlaps, syncStatus } = await setUp();
  const renaming = mine({ files: [{ path: "docs/README.md", previousPath: "README.md" }] });
  const [here, elsewhere] = [
    mine({ files: ["README.md"] }),
    mine({ files: ["README.md"] }, github.addRepository("acme/other")),
  ];
  await syncStatus();
  expect(await overlaps(here.ref, elsewhere.ref)).toMatchObject([
    { verdict: "overlap", matches: [{ ref: renaming.ref, evidence: [{ paths: ["README.md"] }] }] },
    { verdict: "no_overlap", matches: [] },
  ]);
});

it("holds an opportunity against pull requests found later, by issue, folder and wording", async () => {
  const { repo, mine, call, overlaps, syncStatus } = await setUp();
  const issue = repo.addIssue({ title: "Tabs flicker" });
  const title = "Retry websocket handshake after proxy timeout";
  await call("github.sync_threads", { threads: [issue.ref] });
  const saved = await call("workflow.save_opportunities", {
    opportunities: [
      { thread: issue.ref },
      { repository: "acme/widgets", paths: ["./lib/"] },
      { repository: "acme/widgets", title },
      {},
    ],
  });
  expect(saved.items.map(({ status }) => status)).toEqual(["complete", "complete", "complete", "failed"]);
  const candidates = saved.items.slice(0, 3).map(({ value }) => `opportunity:${value.id}`);
  expect((await overlaps(...candidates)).map(({ verdict }) => verdict)).toEqual(times(3, () => "unknown"));
  const prs = [mine({ closes: [issue.number] }), mine({ files: ["lib/a.ts"] }), mine({ title })];
  await syncStatus();
  expect((await overlaps(...candidates)).map(({ matches }) => matches)).toMatchObject(
    ["linked_issues", "changed_paths", "similarity"].map((kind, n) => [{ ref: prs[n].ref, evidence: [{ kind }] }]),
  );
});
