import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startWorld } from "../../../test-support/world.ts";
import { startServer } from "./support.ts";

const CRASH = {
  title: "Crash in parseConfig on an empty file",
  body: "TypeError: cannot read 'length' in parseConfig",
};

it.each(["native", "sqljs"])("goes from a search to a chosen issue on %s", async (engine) => {
  const { github, env } = await startWorld();
  const files = { "CONTRIBUTING.md": "Patches are welcome." };
  const repo = github.addRepository("acme/widgets", { description: "A widget toolkit", stars: 90, files });
  github.addRepository("acme/unrelated");
  const earlier = repo.addIssue({ ...CRASH, createdAt: "2024-01-01T00:00:00Z" });
  const fix = repo.addPullRequest({ title: "Guard against nothing", closes: [earlier.number] });
  fix.merge();
  const free = repo.addIssue({
    ...CRASH,
    labels: ["good first issue"],
    comments: [{ body: "Même au café, 設定画面" }],
  });
  const taken = repo.addIssue({ title: "Add a dark theme", comments: [{ body: "Yes please." }] });
  const rival = repo.addPullRequest({ title: "Dark theme", author: "rival", closes: [taken.number] });
  const { client, run, finish } = await startServer({ ...env, PULLSCOPE_ENGINE: engine });

  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("github_search_repositories");
  const repositories = (await run("github_search_repositories", { query: "toolkit", stars: 50 })).repositories.map(
    ({ ref }) => ref,
  );
  expect(repositories).toEqual(["acme/widgets"]);
  const jobs = [
    await run("github_sync_repository_metadata", { repositories }),
    await run("github.sync_threads", { repositories, state: "all" }),
  ];
  const polled = await run("jobs_get", { ids: [...jobs.map(({ id }) => id), "absent"], wait_ms: 50_000 });
  const succeeded = { value: { status: "succeeded", result: { status: "complete" } } };
  expect(polled.items).toMatchObject([succeeded, succeeded, { status: "unavailable" }]);

  const facets = ["issue_comments", "issue_timeline"];
  await expect(run("github_hydrate_threads", { threads: [free.ref], facets: ["pr_checks"] })).rejects.toThrow(
    /issue_comments.*facets/s,
  );
  await expect(run("github_hydrate_threads", { threads: [free.ref], facets: [] })).rejects.toThrow("facets");
  const recover = github.fail(
    { kind: "field_error", field: "Issue.comments", type: "SERVICE_UNAVAILABLE" },
    { when: ({ api }) => api === "graphql" },
  );
  const partial = await finish("github_hydrate_threads", { threads: [rival.ref, free.ref], facets });
  expect(partial).toMatchObject({ status: "partial", items: [{ status: "complete" }, { status: "retryable" }] });
  recover();
  const threads = [free.ref, taken.ref, earlier.ref];
  expect((await finish("github_hydrate_threads", { threads, facets })).status).toBe("complete");

  github.requests.length = 0;
  const [stored] = (await run("corpus_get_repositories", { repositories })).items;
  expect(stored.value.guidance.documents).toMatchObject([{ path: "CONTRIBUTING.md" }]);
  const read = await run("corpus_get_threads", { threads, facets });
  expect(read.items.map(({ value }) => value.facets.issue_comments.count)).toEqual([1, 1, 0]);
  const coverage = (await run("corpus_get_coverage", { targets: repositories })).items[0].value.facets;
  expect(coverage.filter(({ status }) => status !== "complete")).toEqual([]);
  const search = async (query) => (await run("corpus_search_threads", { query })).matches.map(({ ref }) => ref);
  for (const query of ["café", "設定"]) expect(await search(query)).toEqual([free.ref]);
  for (const query of ['"unclosed', "zzz OR", "NEAR("]) expect(await search(query)).toEqual([]);

  const { candidates } = await run("corpus_rank_threads", { repositories });
  expect(candidates).toMatchObject([{ ref: free.ref, eligibility: "eligible" }, { ref: taken.ref }]);
  expect(candidates[1].eligibility).not.toBe("eligible");
  const [precedent] = (await run("corpus_find_precedents", { threads: [free.ref] })).items[0].value.matches;
  expect(precedent).toMatchObject({ ref: earlier.ref, resolution: { pull_request: fix.ref } });
  const saved = await run("workflow_save_opportunities", { opportunities: [{ thread: free.ref }] });
  const { id } = saved.items[0].value;
  expect((await run("corpus_list_work", {})).opportunities).toMatchObject([{ id }]);
  const competing = await run("workflow_find_competing_work", { targets: [`opportunity:${id}`, taken.ref] });
  expect(competing.items.map(({ value }) => value)).toMatchObject([
    { verdict: "none" },
    { verdict: "competing", findings: [{ ref: rival.ref, relation: "closes" }] },
  ]);
  expect(github.requests).toEqual([]);
  expect(existsSync(join(env.PULLSCOPE_HOME, "corpus.db"))).toBe(true);
});
