import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { commit, createCheckout, git, times } from "../../../test-support/world.ts";
import { corpusWorld, dated, REPO } from "./corpus-world.ts";

const [ISSUE, PULL] = [`${REPO}#1`, `${REPO}#4`];

const busyWorld = async () => {
  const repository = { files: { "CONTRIBUTING.md": "Welcome." } };
  const world = await corpusWorld({ issues: 3, repository });
  world.repo.issue(1).addComment({ body: "A zeppelin.", ...dated(1) });
  times(2, (index) =>
    world.repo.addPullRequest({ ...dated(5 + index), author: "viewer", checks: [{ name: "build" }] }),
  );
  const save = async (opportunity) =>
    `opportunity:${(await world.run("workflow.save_opportunities", { opportunities: [opportunity] })).items[0].value.id}`;
  return { ...world, save };
};

const nothing = async () => {};
const synced = (world) => world.sync();
const metadataOnly = (world) => world.run("github.sync_repository_metadata", { repositories: [REPO] });
const cutShort = (world) => world.sync({ limit_per_repository: 1 });
const authored = (world) => world.run("github.sync_authored_pull_requests", {});
const stale = async (world) => {
  await world.hydrate([PULL], ["issue_comments", "pr_files"]);
  world.repo.pullRequest(4).push();
  await world.sync();
};

const item = (data) => data.items[0];
const facet = (name) => (data) => item(data).value.facets.find((one) => one.facet === name);
const missing = (name) => (data) => item(data).value.missing.find((one) => one.facet === name);
const threadsWith = (ref, ...facets) => ["corpus.get_threads", { threads: [ref], facets }, item];
const coverageOf = (ref, pick) => ["corpus.get_coverage", { targets: [ref] }, pick];
const ranking = (pick) => ["corpus.rank_threads", { repositories: [REPO] }, pick];
const rankedRepository = ranking((data) => item(data.repositories));
const search = (pick) => ["corpus.search_threads", { query: "zeppelin", repositories: [REPO] }, pick];
const competing = (pick) => ["workflow.find_competing_work", { targets: [ISSUE] }, pick];
const portfolio = (pick) => ["corpus.list_pull_request_portfolio", {}, pick];
const overlaps = (pick) => ["corpus.find_portfolio_overlaps", { candidates: [PULL] }, pick];
const lacking = (list, name) => list.find((one) => one.facet === name);

/** `pick` finds what carries the action. After one replay it is complete or gone. */
const expectCure = async ({ run }, tool, input, pick) => {
  const { next_action } = pick(await run(tool, input));
  await run(next_action.tool, next_action.arguments);
  const after = pick(await run(tool, input));
  expect(after?.next_action).toBeUndefined();
  expect(after?.status ?? "complete").toBe("complete");
};

it.each([
  ["a repository that is not stored", nothing, "corpus.get_repositories", { repositories: [REPO] }, item],
  ["a repository without facts", synced, "corpus.get_repositories", { repositories: [REPO] }, item],
  ["a thread that is not stored", nothing, ...threadsWith(ISSUE)],
  ["comments of a thread that is not stored", nothing, ...threadsWith(ISSUE, "issue_comments")],
  ["checks of a pull request", synced, ...threadsWith(PULL, "pr_checks", "pr_files")],
  ["comments and checks together", synced, ...threadsWith(PULL, "issue_comments", "pr_checks", "pr_files")],
  ["timeline and merge state, not stored", nothing, ...threadsWith(PULL, "issue_timeline", "pr_merge_state")],
  ["checks of what proves to be an issue", nothing, ...threadsWith(ISSUE, "pr_checks")],
  ["files of what proves to be an issue", nothing, ...threadsWith(ISSUE, "pr_files")],
  ["facets that a push outdated", stale, ...threadsWith(PULL, "issue_comments", "pr_files")],
  ["coverage of nothing", nothing, ...coverageOf(REPO, item)],
  ["coverage of metadata", synced, ...coverageOf(REPO, facet("metadata"))],
  ["coverage of guidance", synced, ...coverageOf(REPO, facet("guidance"))],
  ["a list that was never synced", metadataOnly, ...coverageOf(REPO, facet("pull_requests"))],
  ["a list that a limit cut", cutShort, ...coverageOf(REPO, facet("issues"))],
  ["a list of single threads", (world) => world.hydrate([ISSUE]), ...coverageOf(REPO, facet("issues"))],
  ["a search of nothing", nothing, ...search((data) => item(data.coverage))],
  ["a search of open threads only", synced, ...search((data) => item(data.coverage))],
  [
    "a search without comments",
    synced,
    ...search((data) => lacking(item(data.coverage).value.facets, "issue_comments")),
  ],
  ["a ranking of nothing", nothing, ...rankedRepository],
  ["a ranking without lists", metadataOnly, ...rankedRepository],
  ["a ranking without metadata", synced, ...rankedRepository],
  ["a ranking with issues alone", (world) => world.sync({ kind: "issue" }), ...rankedRepository],
  ["a ranking's unread comments", (world) => world.sync({ with_metadata: true }), ...ranking((data) => data)],
  [
    "a ranking's history",
    synced,
    ...ranking((data) => lacking(item(data.repositories).value.unknowns, "closed_pull_requests")),
  ],
  ["precedents of nothing", nothing, "corpus.find_precedents", { threads: [ISSUE] }, item],
  ["precedents of text", nothing, "corpus.find_precedents", { text: "crash", repository: REPO }, item],
  ["precedents without history", synced, "corpus.find_precedents", { threads: [ISSUE] }, item],
  ["competition for nothing", nothing, ...competing(item)],
  ["competition without comments", synced, ...competing(missing("issue_comments"))],
  ["competition without pull requests", (world) => world.hydrate([ISSUE]), ...competing(missing("pull_requests"))],
  ["a portfolio without identity", nothing, ...portfolio((data) => data.coverage)],
  ["a portfolio without status", authored, ...portfolio((data) => data)],
  [
    "one pull request without status",
    authored,
    ...portfolio((data) => data.pull_requests.find(({ ref }) => ref === PULL)),
  ],
  ["overlaps of nothing", nothing, ...overlaps(item)],
  ["overlaps without files", authored, ...overlaps(missing("pr_files"))],
])("cures with one replay: %s", async (_, prepare, tool, input, pick) => {
  const world = await busyWorld();
  await prepare(world);
  await expectCure(world, tool, input, pick);
});

it("cures code that is not indexed", async () => {
  const gitDirectory = join(createCheckout({ "a.ts": "export const needle = 1;\n" }), ".git");
  const world = await corpusWorld({ repository: { gitDirectory } });
  await expectCure(world, "corpus.search_code", { queries: ["needle"], repositories: [REPO] }, item);
});

it("cures each facet of a pull request's coverage", async () => {
  const world = await busyWorld();
  await world.sync();
  const [tool, input] = coverageOf(PULL);
  const gaps = item(await world.run(tool, input)).value.facets.filter(({ next_action }) => next_action);
  expect(gaps).toHaveLength(12);
  for (const gap of gaps.toReversed()) {
    await world.run(gap.next_action.tool, gap.next_action.arguments);
    expect(facet(gap.facet)(await world.run(tool, input)).status, gap.facet).toBe("complete");
  }
});

it("cures what an opportunity's competition lacks: the list, and then its files", async () => {
  const world = await busyWorld();
  const targets = [await world.save({ repository: REPO, title: "Tidy", paths: ["a.ts"] })];
  await expectCure(world, "workflow.find_competing_work", { targets }, missing("pull_requests"));
  await expectCure(world, "workflow.find_competing_work", { targets }, missing("pr_files"));
});

it("cures an authored search that its limit cut", async () => {
  const { run } = await busyWorld();
  const { result } = await run("github.sync_authored_pull_requests", { limit: 1 });
  const { next_action } = result.items.find((one) => one.next_action);
  expect((await run(next_action.tool, next_action.arguments)).result.status).toBe("complete");
});

it("cures a workspace whose changes could not be worked out", async () => {
  const world = await busyWorld();
  const path = createCheckout();
  git(path, "checkout", "--orphan", "work");
  commit(path, { "b.ts": "b\n" });
  const { result } = await world.run("workspace.prepare", { workspaces: [{ repository: REPO, path }] });
  const targets = [`workspace:${item(result).value.workspace_id}`];
  rmSync(join(path, "b.ts"));
  git(path, "checkout", "--force", "main");
  await expectCure(world, "workflow.find_competing_work", { targets }, missing("changed_paths"));
});

it("fetches all that an answer lacks, and replays only once an action that cures nothing", async () => {
  const { pullscope } = await busyWorld();
  const jobs = [];
  const input = { targets: [ISSUE, `${REPO}#99`] };
  const { data } = await pullscope.callFetchingMissing("workflow.find_competing_work", input, {
    onJob: (job) => jobs.push(job.kind),
  });
  expect(data.items).toMatchObject([{ value: { verdict: "none" } }, { status: "unavailable" }]);
  expect(jobs).toEqual(["github.hydrate_threads", "github.sync_threads"]);
});

it("an issue given as an overlap candidate is told how to become one", async () => {
  const world = await busyWorld();
  await synced(world);
  const { message } = item(await world.run("corpus.find_portfolio_overlaps", { candidates: [ISSUE] }));
  expect(message).toContain("workflow.save_opportunities");
});
