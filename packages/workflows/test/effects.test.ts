import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { startFakeDeepWiki } from "../../../test-support/fake-deepwiki.ts";
import { startFakeHub } from "../../../test-support/fake-hub.ts";
import { commit, createCheckout, git, startWorld, temporaryFolder } from "../../../test-support/world.ts";
import { catalog } from "../src/runtime/catalog.ts";
import { openPullscope } from "./support.ts";

const repositories = ["acme/widgets"];
const [ISSUE, PR] = ["acme/widgets#1", "acme/widgets#2"];

/** In an order in which each has something to work on. A function is given the replies so far. */
const casesFor = (path) => ({
  "github.search_repositories": { query: "widgets" },
  "github.sync_repository_metadata": { repositories },
  "github.sync_threads": { repositories, state: "all" },
  "github.hydrate_threads": { threads: [ISSUE], facets: ["issue_comments", "issue_timeline"] },
  "github.get_authenticated_identity": {},
  "github.sync_authored_pull_requests": {},
  "github.sync_pull_request_status": {},
  "workspace.prepare": { workspaces: [{ repository: "acme/widgets", path }, { repository: "acme/widgets" }] },
  "workspace.check_merge_conflicts": (replies) => {
    const { workspace_id, base_oid, heads } = replies["workspace.prepare"].result.items[0].value;
    return { comparisons: [{ workspace_id, base_oid, head_oid: heads[0].oid }] };
  },
  "code.index_repositories": { repositories },
  "workflow.save_opportunities": { opportunities: [{ id: "one", thread: ISSUE }] },
  "workflow.link_pull_request": { links: [{ pull_request: PR, opportunity_id: "one" }] },
  github_pr_context: { prUrl: PR },
  analyze_pr: { prUrl: PR },
  issue_context: { url: ISSUE },
  check_log: { url: PR, check: "unit" },
  "research.query_deepwiki": { action: "structure", repositories },
  "corpus.get_repositories": { repositories },
  "corpus.get_threads": { threads: [ISSUE, PR], view: "full" },
  "corpus.get_coverage": { targets: [PR, ...repositories] },
  "corpus.search_threads": { query: "crash" },
  "corpus.search_code": { queries: ["hello"] },
  "corpus.rank_threads": { repositories },
  "corpus.embed_threads": { repositories },
  "corpus.find_precedents": { text: "segfault", repository: "acme/widgets" },
  "corpus.list_pull_request_portfolio": {},
  "corpus.find_portfolio_overlaps": { candidates: [PR, "opportunity:one"] },
  "corpus.list_work": {},
  "workflow.find_competing_work": { targets: [ISSUE, "opportunity:one"] },
  "jobs.get": (replies) => ({ ids: [replies.abandoned.id] }),
  "jobs.cancel": (replies) => ({ ids: [replies.abandoned.id] }),
});

/** SQLite keeps its locks in `-shm` and opens an empty `-wal`, even to read. */
const contentsOf = (folders) =>
  JSON.stringify(
    folders
      .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
      .map((entry) => [join(entry.parentPath, entry.name), entry.isFile()])
      .map(([path, isFile]) => [path, isFile ? readFileSync(path, "base64") : "folder"])
      .filter(([path, content]) => !path.endsWith("-shm") && !(path.endsWith("-wal") && content === "")),
  );

const published = (channel) => {
  const messages = [];
  const listener = (message) => messages.push(message);
  subscribe(channel, listener);
  onTestFinished(() => void unsubscribe(channel, listener));
  return messages;
};

it("has a case for every tool", () => {
  expect(Object.keys(casesFor(".")).sort()).toEqual(catalog.map(({ name }) => name).sort());
});

it("sees each tool make the requests, writes and processes that it declares, and no others", async () => {
  const world = await startWorld();
  const { github, home } = world;
  const deepwiki = await startFakeDeepWiki({ wikis: { "acme/widgets": { structure: "Pages" } } });
  const env = { ...world.env, ...deepwiki.env, ...(await startFakeHub()).env };
  const [checkout, scratch] = [createCheckout(), temporaryFolder()];
  git(checkout, "switch", "--create", "work");
  commit(checkout, { "README.md": "hello there\n" });
  const repo = github.addRepository("acme/widgets", { gitDirectory: join(checkout, ".git") });
  repo.addIssue({ title: "Crash on start" });
  repo.addPullRequest({
    author: "viewer",
    files: ["a.ts"],
    checks: [{ name: "unit", conclusion: "FAILURE", log: "error" }],
  });
  vi.stubEnv("TMPDIR", scratch);
  onTestFinished(() => void vi.unstubAllEnvs());

  // No tool may take over this job, which would show as a request.
  const resume = github.fail("stall");
  const leaver = openPullscope({ env });
  const replies = { abandoned: (await leaver.call("github.sync_threads", { threads: [PR] })).data };
  await vi.waitFor(() => expect(github.requests).not.toEqual([]), { timeout: 20_000 });
  await leaver.close();
  resume();

  const [children, sockets] = [published("child_process"), published("net.client.socket")];
  const traffic = () => github.requests.length + deepwiki.requests.length + sockets.length;
  const untouched = contentsOf([checkout, scratch]);
  const seen = {};
  for (const [name, input] of Object.entries(casesFor(checkout))) {
    const before = { traffic: traffic(), files: contentsOf([home]), children: children.length };
    const pullscope = openPullscope({ env, cwd: checkout });
    const answer = await pullscope.call(name, typeof input === "function" ? input(replies) : input, {
      untilDone: true,
    });
    await pullscope.close();
    expect(answer.outcome, name).toMatch(/complete|partial/);
    replies[name] = answer.data;
    seen[name] = {
      ...(traffic() > before.traffic && { network: true }),
      ...(contentsOf([home]) !== before.files && { write: true }),
      ...(children.length > before.children && { git: true }),
    };
    expect(contentsOf([checkout, scratch]), name).toBe(untouched);
  }

  expect(seen).toEqual(Object.fromEntries(catalog.map(({ name, effects }) => [name, effects])));
  expect(new Set(children.map(({ process }) => basename(process.spawnfile)))).toEqual(new Set(["git"]));
  const isRead = ({ method, query, path }) =>
    method === "GET" || path.endsWith("/git-upload-pack") || (query !== undefined && !/\bmutation\b/.test(query));
  expect(github.requests.filter((request) => !isRead(request))).toEqual([]);
});

it("makes no data folder for a tool that declares no write", async () => {
  const world = await startWorld();
  const env = { ...world.env, ...(await startFakeDeepWiki()).env };
  const pullscope = openPullscope({ env });
  const cases = casesFor(".");
  for (const { name } of catalog.filter(({ effects }) => !effects.write)) {
    if (typeof cases[name] !== "function") await pullscope.call(name, cases[name]);
  }
  await pullscope.call("jobs.get", { ids: ["none"] });
  expect(existsSync(env.PULLSCOPE_HOME)).toBe(false);
});
