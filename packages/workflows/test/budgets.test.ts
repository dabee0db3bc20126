import { expect, it } from "vitest";
import { createCheckout, times } from "../../../test-support/world.ts";
import { listTools } from "../src/index.ts";
import { corpusWorld, dated, REPO, refs } from "./corpus-world.ts";

const WORDS = "The zeppelin crashes in parseConfig when the hangar is empty. ";

it("keeps every offline reply within 4,000 characters, page after page", async () => {
  const repository = { files: { "CONTRIBUTING.md": WORDS.repeat(200) } };
  const { github, repo, run, sync, hydrate } = await corpusWorld({ repository });
  const { login } = await run("github.get_authenticated_identity", {});
  const text = { title: WORDS.repeat(4), body: WORDS, labels: ["good first issue", "bug"] };
  times(110, (index) =>
    repo.addIssue({ ...dated(index), ...text, comments: [{ body: WORDS.repeat(index < 5 ? 90 : 1) }] }),
  );
  const files = times(30, (index) => ({ path: `src/deeply/nested/folder/file-${index}.ts` }));
  times(20, (index) =>
    repo.addPullRequest({ ...dated(index), title: "Rework the build", author: login, closes: [1], files }),
  );
  const job = await run("github.sync_threads", { threads: refs(100), max_chars: 4_000 });
  await sync({ state: "all", with_metadata: true });
  await hydrate(refs(5));
  await run("github.sync_pull_request_status", {});
  const opportunities = times(3, () => ({ thread: `${REPO}#2`, description: WORDS.repeat(100) }));
  await run("workflow.save_opportunities", { opportunities });
  const path = createCheckout(Object.fromEntries(files.map((file) => [file.path, `${WORDS}\n`.repeat(9)])));
  const prepared = await run("workspace.prepare", { workspaces: [{ repository: REPO, path }] });
  await run("code.index_repositories", { repositories: [`workspace:${prepared.result.items[0].value.workspace_id}`] });
  github.requests.length = 0;

  const inputs = {
    "corpus.get_repositories": { repositories: [REPO, REPO] },
    "corpus.get_threads": { threads: refs(7), view: "full", facets: ["issue_comments", "issue_timeline"] },
    "corpus.get_coverage": { targets: [REPO, ...refs(4, 109)] },
    "corpus.search_threads": { query: "zeppelin", repositories: [REPO], limit: 100 },
    "corpus.search_code": { queries: ["parseConfig", "hangar"] },
    "corpus.rank_threads": { repositories: [REPO], limit: 100 },
    "corpus.find_precedents": { threads: refs(2), state: "all", limit: 30 },
    "corpus.list_pull_request_portfolio": {},
    "corpus.find_portfolio_overlaps": { candidates: refs(2, 111) },
    "corpus.list_work": {},
    "workflow.find_competing_work": { targets: refs(2) },
    "jobs.get": { ids: [job.id, prepared.id] },
  };
  const offline = listTools().filter(({ annotations }) => annotations.readOnlyHint && !annotations.openWorldHint);
  expect(offline.map(({ name }) => name).filter((name) => !(name in inputs))).toEqual([
    "workspace.check_merge_conflicts",
  ]);
  expect(JSON.stringify(job).length).toBeLessThanOrEqual(4_000);

  const pages = {};
  for (const [tool, input] of Object.entries(inputs)) {
    pages[tool] = [await run(tool, { ...input, max_chars: 4_000 })];
    for (let cursor = pages[tool][0].next_cursor; cursor; cursor = pages[tool].at(-1).next_cursor) {
      expect(pages[tool].length, tool).toBeLessThan(150);
      pages[tool].push(await run(tool, { ...input, max_chars: 4_000, cursor }));
    }
    expect.soft(pages[tool].length, tool).toBeGreaterThan(1);
    expect.soft(Math.max(...pages[tool].map((page) => JSON.stringify(page).length)), tool).toBeLessThanOrEqual(4_000);
  }
  const listed = (tool, list) => pages[tool].flatMap((page) => page[list].map(({ ref }) => ref)).sort();
  expect(listed("corpus.search_threads", "matches")).toEqual(refs(110).sort());
  expect(listed("corpus.rank_threads", "candidates")).toEqual(refs(110).sort());
  expect(listed("corpus.list_pull_request_portfolio", "pull_requests")).toEqual(refs(20, 111));
  const outcomes = pages["jobs.get"].flatMap(({ items }) => items[0].value?.result.items ?? []);
  expect(outcomes.map(({ key }) => key)).toEqual(refs(100));
  expect(github.requests).toEqual([]);
});

it("keeps a message under 8 MiB at the largest budget, however wide its characters", async () => {
  const { repo, run, pullscope } = await corpusWorld();
  times(40, () => repo.addIssue({ body: '漢"\n'.repeat(20_000) }));
  await run("github.sync_threads", { threads: refs(40) });
  const input = { threads: refs(40), view: "full", max_chars: 2_000_000 };
  const { data, result } = await pullscope.call("corpus.get_threads", input);
  expect(data.items.at(-1).reason).toBe("response_budget");
  expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(8 * 1024 * 1024);
});

it("starts on the comments in the first page of a thread that is too long for one", async () => {
  const { repo, hydrate, thread } = await corpusWorld();
  const { ref } = repo.addIssue({ body: WORDS.repeat(5), comments: times(30, () => ({ body: WORDS })) });
  await hydrate([ref]);
  const { value } = await thread(ref, { view: "full", facets: ["issue_comments"], max_chars: 4_000 });
  expect(value).toMatchObject({ body: WORDS.repeat(5), truncated: true });
  expect(value.facets.issue_comments.value.length).toBeGreaterThan(1);
});
