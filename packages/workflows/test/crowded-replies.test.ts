import { expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { corpusWorld, dated, REPO, refs } from "./corpus-world.ts";
import { pullRequestWorld } from "./support.ts";

const max_chars = 4_000;
const LABELS = times(100, (index) => `area/${String(index).padStart(3, "0")}-`.padEnd(50, "x"));

/** Follows the cursor to the end, and fails on a page over budget. */
const pagesOf = async (run, tool, input) => {
  const pages = [];
  for (let cursor; pages.length === 0 || cursor; cursor = pages.at(-1).next_cursor) {
    expect(pages.length, tool).toBeLessThan(250);
    pages.push(await run(tool, { ...input, max_chars, ...(cursor && { cursor }) }));
    expect(JSON.stringify(pages.at(-1)).length, tool).toBeLessThanOrEqual(max_chars);
  }
  return pages;
};

const answeredKeys = (batches, inputs) => {
  for (const { items, omitted = 0 } of batches) expect(items.length + omitted).toBe(inputs);
  return batches
    .flatMap(({ items }) => items)
    .filter(({ reason, value }) => reason !== "response_budget" && !value?.resumed)
    .map(({ key }) => key);
};

it("spreads a row with 100 labels over pages, and counts those that a page lacks", async () => {
  const { repo, run, sync } = await corpusWorld();
  const { login } = await run("github.get_authenticated_identity", {});
  times(3, (index) => repo.addIssue({ ...dated(index), title: "A zeppelin crashes", labels: LABELS }));
  repo.addPullRequest({ title: "Land the airship", author: login, labels: LABELS });
  await sync({ with_metadata: true });

  const search = { query: "zeppelin", repositories: [REPO] };
  const rows = (await pagesOf(run, "corpus.search_threads", search)).flatMap(({ matches }) => matches);
  expect(rows[0]).toMatchObject({ title: "A zeppelin crashes", truncated: true });
  for (const { labels, omitted } of rows) expect(labels.length + omitted.labels).toBe(100);
  for (const whole of (await run("corpus.search_threads", search)).matches) {
    expect(rows.filter(({ ref }) => ref === whole.ref).flatMap(({ labels }) => labels)).toEqual(whole.labels);
  }
  const ranked = await pagesOf(run, "corpus.rank_threads", { repositories: [REPO] });
  expect(ranked.flatMap(({ candidates }) => candidates).filter(({ resumed }) => !resumed)).toHaveLength(3);
  await pagesOf(run, "corpus.list_pull_request_portfolio", {});
  await pagesOf(run, "corpus.find_precedents", { threads: refs(3), state: "all" });
  const threads = await pagesOf(run, "corpus.get_threads", { threads: refs(1) });
  expect(threads.flatMap(({ items }) => items[0].value.labels ?? []).toSorted()).toEqual(LABELS);
});

it.each([35, 100])("answers each of %i inputs once, within the budget", async (count) => {
  const { run, sync } = await corpusWorld({ issues: count });
  await sync({ with_metadata: true });
  const threads = refs(count);
  const repositories = [REPO, ...times(count - 1, (index) => `acme/not-stored-${index}`)];
  const { id } = await run("github.sync_threads", { threads: refs(2) });
  const ids = [...times(count - 1, (index) => `job_${String(index).padStart(16, "0")}`), id];
  const calls = [
    ["corpus.get_threads", "threads", threads],
    ["corpus.get_coverage", "targets", threads],
    ["corpus.get_repositories", "repositories", repositories],
    ["workflow.find_competing_work", "targets", threads.slice(0, 50)],
    ["corpus.find_portfolio_overlaps", "candidates", threads.slice(0, 50)],
    ["jobs.get", "ids", ids],
  ];
  for (const [tool, field, inputs] of calls) {
    expect(answeredKeys(await pagesOf(run, tool, { [field]: inputs }), inputs.length), tool).toEqual(inputs);
  }
  await pagesOf(run, "corpus.search_code", { queries: ["parse"], repositories });
  expect(JSON.stringify(await run("jobs.cancel", { ids, max_chars })).length).toBeLessThanOrEqual(max_chars);

  const searched = await pagesOf(run, "corpus.search_threads", { query: "nothing", repositories });
  const coverage = searched.map((page) => page.coverage);
  expect(answeredKeys(coverage, count)).toEqual(repositories);
  const listed = repositories.slice(0, 50);
  const ranked = await pagesOf(run, "corpus.rank_threads", { repositories: listed });
  const surveyed = ranked.map((page) => page.repositories);
  expect(answeredKeys(surveyed, listed.length)).toEqual(listed);
  const candidates = ranked.flatMap((page) => page.candidates.filter(({ resumed }) => !resumed));
  expect(candidates.map(({ ref }) => ref).toSorted()).toEqual(threads.toSorted());
});

it("names each of 35 inputs on the first page", async () => {
  const { run, sync } = await corpusWorld({ issues: 35 });
  await sync();
  const [first] = await pagesOf(run, "corpus.get_threads", { threads: refs(35) });
  expect(first.items.map(({ key }) => key)).toEqual(refs(35));
});

it("keeps the budget when an input is as long as the budget", async () => {
  const { run } = await corpusWorld();
  const threads = ["x".repeat(4_000), "y".repeat(4_000)];
  expect(answeredKeys(await pagesOf(run, "corpus.get_threads", { threads }), 2)).toHaveLength(2);
  const job = await run("github.sync_threads", { threads, max_chars });
  expect(JSON.stringify(job).length).toBeLessThanOrEqual(max_chars);
  await pagesOf(run, "jobs.get", { ids: [job.id] });
});

it.each(["markdown", "json"])("reads a pull request with 100 labels within the budget, as %s", async (format) => {
  const { read } = await pullRequestWorld({}, { labels: LABELS });
  for (const tool of ["github_pr_context", "analyze_pr"]) {
    expect((await read({ format, max_chars }, tool)).text.length, tool).toBeLessThanOrEqual(max_chars);
  }
});
