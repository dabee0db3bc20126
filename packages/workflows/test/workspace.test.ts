import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it } from "vitest";
import { commit, createCheckout, git, startWorld, times, writeFiles } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";

const lines = (changes = {}) => times(40, (n) => `${changes[n + 1] ?? `line ${n + 1}`}\n`).join("");

const setUp = async (input = {}) => {
  const { github, env } = await startWorld();
  const origin = createCheckout({
    "a.txt": lines(),
    "src/config.ts": "// Settings.\nexport function parseConfig() {}\n",
  });
  const repo = github.addRepository("acme/widgets", { gitDirectory: join(origin, ".git"), ...input });
  const pullscope = openPullscope({ env });
  const call = async (tool, input = {}) => (await pullscope.call(tool, input, { untilDone: true })).data;
  const propose = (files, input) => {
    const { number } = repo.addPullRequest(input);
    git(origin, "switch", "--detach", input?.base?.branch ?? "main");
    git(origin, "update-ref", `refs/pull/${number}/head`, commit(origin, files));
    git(origin, "switch", "main");
    return number;
  };
  const prepare = async (request) =>
    (await call("workspace.prepare", { workspaces: [{ repository: "acme/widgets", ...request }] })).result.items[0];
  const index = async (source) => (await call("code.index_repositories", { repositories: [source] })).result.items[0];
  return { github, env, origin, repo, pullscope, call, propose, prepare, index };
};

it("clones with pull request heads, and tells a conflict from edits far apart in one file", async () => {
  const { github, origin, call, propose, prepare } = await setUp();
  const pull_requests = [propose({ "a.txt": lines({ 38: "far" }) }), propose({ "a.txt": lines({ 2: "theirs" }) })];
  const base_oid = commit(origin, { "a.txt": lines({ 2: "ours" }) });
  const { value } = await prepare({ pull_requests });
  expect(value).toMatchObject({ base_oid, changed_paths: ["a.txt"] });

  const sent = github.requests.length;
  const { workspace_id } = value;
  const heads = [...value.heads.map(({ oid }) => oid), "f".repeat(40)];
  const comparisons = heads.map((head_oid) => ({ workspace_id, base_oid, head_oid }));
  comparisons.splice(1, 0, { ...comparisons[0], workspace_id: "nowhere" });
  expect((await call("workspace.check_merge_conflicts", { comparisons })).items).toMatchObject([
    { value: { conflicted: false, paths: [] } },
    { status: "unavailable", message: expect.stringContaining("nowhere") },
    { value: { conflicted: true, paths: ["a.txt"] } },
    { status: "unavailable" },
  ]);
  expect(github.requests).toHaveLength(sent);
});

it("takes the base from the branch that a pull request targets, and says when that is unknown", async () => {
  const { github, origin, propose, prepare } = await setUp();
  git(origin, "branch", "release");
  commit(origin, { "b.txt": "newer" });
  const pull_requests = [propose({ "c.txt": "fix" }, { base: { branch: "release" } })];
  expect((await prepare({ pull_requests })).value).toMatchObject({
    base_oid: git(origin, "rev-parse", "release"),
    heads: [{ target_branch: "release" }],
  });
  github.fail({ kind: "rate_limit", resetInSeconds: 600 }, { when: ({ api }) => api !== "git" });
  expect(await prepare({ pull_requests })).toMatchObject({ status: "retryable", reason: "rate_limited" });
});

it("lets a missing repository, folder or pull request spoil only its own item", async () => {
  const { call } = await setUp();
  const repository = "acme/widgets";
  const workspaces = [
    { repository: "acme/gone" },
    { repository, path: "no-such-folder" },
    { repository, path: ".", pull_requests: [1] },
    { repository, pull_requests: [99] },
    { repository },
  ];
  const { items } = (await call("workspace.prepare", { workspaces })).result;
  expect(items.map(({ status }) => status === "complete")).toEqual([false, false, false, false, true]);
});

it("registers and indexes a checkout that has no remote, without a request", async () => {
  const { github, call, prepare, index } = await setUp();
  const path = createCheckout();
  git(path, "switch", "--create", "work");
  const oid = commit(path, { "src/new.ts": "const localOnly = 1;\n" });
  writeFiles(path, { "README.md": "uncommitted\n" });
  const { value } = await prepare({ path });
  expect(value).toMatchObject({ heads: [{ ref: "work", oid }], changed_paths: ["README.md", "src/new.ts"] });
  expect((await index(`workspace:${value.workspace_id}`)).value).toMatchObject({ commit: oid, files: 2 });
  const { items } = await call("corpus.search_code", { queries: ["localOnly"] });
  expect(items[0].value.matches).toMatchObject([{ path: "src/new.ts" }]);
  const byName = await call("corpus.search_code", { queries: ["localOnly"], repositories: ["Acme/Widgets"] });
  expect(byName.items).toEqual(items);
  expect(github.requests).toEqual([]);
});

it("indexes again by reading only the blob that changed", async () => {
  const { origin, call, index } = await setUp();
  commit(origin, { "logo.png": Buffer.from([0, 1, 2]) });
  expect((await index("acme/widgets")).value).toMatchObject({ files: 2, skipped: { binary: 1 } });
  const tip = commit(origin, { "src/config.ts": "\n\nexport function loadConfig() {}\n" });
  expect((await index("acme/widgets")).value).toMatchObject({ commit: tip, files: 2, blobs_read: 1 });
  const { items } = await call("corpus.search_code", { queries: ["load_config", "parseConfig"] });
  expect(items.map(({ value }) => value.matches)).toMatchObject([
    [{ path: "src/config.ts", line: 3, commit: tip }],
    [],
  ]);
});

it("holds a local diff against other people's pull requests and the user's own", async () => {
  const { repo, call, prepare } = await setUp();
  const theirs = repo.addPullRequest({ author: "rival", files: ["src/a.ts"] });
  const own = repo.addPullRequest({ author: "viewer", files: ["src/b.ts"] });
  const path = createCheckout();
  const verdicts = async (files) => {
    writeFiles(path, files);
    const targets = [`workspace:${(await prepare({ path })).value.workspace_id}`];
    const competing = await call("workflow.find_competing_work", { targets });
    const overlaps = await call("corpus.find_portfolio_overlaps", { candidates: targets });
    return [competing, overlaps].map(({ items }) => items[0].value?.verdict ?? "unknown");
  };
  expect(await verdicts({ "src/c.ts": "c" })).toEqual(["unknown", "unknown"]);
  await call("github.sync_threads", { repositories: ["acme/widgets"] });
  await call("github.sync_authored_pull_requests");
  await call("github.sync_pull_request_status", { pull_requests: [theirs.ref, own.ref] });
  expect(await verdicts({})).toEqual(["none", "no_overlap"]);
  expect(await verdicts({ "src/b.ts": "b" })).toEqual(["mine", "overlap"]);
  expect(await verdicts({ "src/a.ts": "a" })).toEqual(["competing", "overlap"]);
});

it("leaves the token in no file after cloning and indexing a private repository", async () => {
  const { github, env, pullscope, propose, prepare, index } = await setUp({ private: true });
  expect((await prepare({ pull_requests: [propose({ "b.txt": "b" })] })).status).toBe("complete");
  expect((await index("acme/widgets")).status).toBe("complete");
  expect((await index("acme/gone")).status).not.toBe("complete");
  await pullscope.close();
  const files = readdirSync(env.PULLSCOPE_HOME, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  expect(files.map((file) => basename(file))).toEqual(expect.arrayContaining(["config", "corpus.db"]));
  const spellings = [github.token, btoa(`x-access-token:${github.token}`)];
  expect(files.filter((file) => spellings.some((token) => readFileSync(file).includes(token)))).toEqual([]);
});
