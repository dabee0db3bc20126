import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { startScript } from "../../../test-support/executables.ts";
import { commit, createCheckout, git, startWorld } from "../../../test-support/world.ts";
import { startFakeBitbucket } from "../../fake-bitbucket/src/index.ts";
import { openPullscope } from "../../workflows/test/support.ts";
import { openDashboard } from "./dash-terminal.ts";

const CLI = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const RED = { pipelines: [{ steps: [{ name: "Test", state: "FAILED", log: "+ npm test\nError: no such module\n" }] }] };

const start = async ({ gitHubToken = true } = {}) => {
  const [{ github, env: own }, bitbucket] = await Promise.all([startWorld(), startFakeBitbucket()]);
  onTestFinished(() => bitbucket.close());
  const env = { ...own, ...bitbucket.env, ...(!gitHubToken && { GH_TOKEN: "", GITHUB_TOKEN: "" }) };
  const pullscope = openPullscope({ env });
  const call = async (tool, input) => {
    const answer = await pullscope.call(tool, input, { untilDone: true });
    return answer.data ?? answer.problem;
  };
  const cli = (args, cwd = env.HOME) => startScript(CLI, args, { env, cwd }).finished;
  return { github, bitbucket, env, call, cli };
};

it("gives the context, the analysis and the log, and sends GitHub nothing", async () => {
  const { github, bitbucket, call } = await start();
  const pull = bitbucket.addRepository("acme/widgets", { mergeChecks: { successfulBuilds: 1 } }).addPullRequest(RED);
  const context = await call("pr_context", { prUrl: pull.url, format: "json" });
  expect(context).toMatchObject({ next_move: "author", required_checks: [{ status: "failure" }] });
  expect(JSON.stringify(context.required_checks)).toContain("no such module");
  const analysis = await call("analyze_pr", { prUrl: pull.ref, format: "json" });
  expect(analysis.next_move).toBe("author");
  expect(JSON.stringify([context, analysis])).not.toContain("GitHub");
  const [{ name, details_url }] = context.required_checks;
  for (const input of [{ url: pull.ref, check: name }, { url: details_url }]) {
    expect(JSON.stringify(await call("check_log", input))).toContain("no such module");
  }
  expect(github.requests).toEqual([]);
});

it("waits for a build, and shows only what is new since a time", async () => {
  const { bitbucket, call } = await start();
  const pull = bitbucket.addRepository("acme/widgets").addPullRequest({
    createdAt: "2026-01-01",
    statuses: [{ key: "ci", state: "INPROGRESS" }],
    comments: [{ body: "Old words.", at: "2026-01-02" }, { body: "New words." }],
  });
  bitbucket.onRequest(({ path }) => void (path.endsWith("/commits") && pull.addStatus({ key: "ci" })));
  const input = { prUrl: pull.url, format: "json", since: "2026-02-01T00:00:00Z" };
  const context = await call("github_pr_context", {
    ...input,
    wait_for_checks_ms: 20_000,
    wait_head_sha: pull.headSha,
  });
  expect(context.wait.ended).toBe("finished");
  expect(JSON.stringify(context.discussion)).toContain("New words.");
  expect(JSON.stringify(context.discussion)).not.toContain("Old words.");
});

it("keeps a mixed batch in order, with each token at its own host, and has no tracker", async () => {
  const { github, bitbucket, call } = await start();
  const [here, there] = [github, bitbucket].map((forge) => forge.addRepository("acme/widgets").addPullRequest({}));
  const pull_requests = [there.ref, here.ref, "bitbucket.org/acme/widgets#9"];
  const { result } = await call("forge.sync_pull_request_status", { pull_requests });
  expect(result.items.map((item) => item.value?.ref ?? item.reason)).toEqual([there.ref, here.ref, "not_found"]);
  const basic = `Basic ${btoa(`${bitbucket.email}:${bitbucket.token}`)}`;
  expect(new Set(bitbucket.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([basic]));
  const synced = await call("github.sync_threads", { repositories: ["bitbucket.org/acme/widgets"] });
  expect(synced.result.items).toMatchObject([{ reason: "unsupported", message: expect.stringContaining("Bitbucket") }]);
});

it.each([true, false])("has one portfolio and a doctor (a GitHub token: %s)", async (gitHubToken) => {
  const { github, bitbucket, cli } = await start({ gitHubToken });
  const here = github.addRepository("acme/widgets").addPullRequest({ author: "viewer" });
  const there = bitbucket.addRepository("acme/widgets").addPullRequest({ git: "conflicts" });
  const { stdout, stderr, status } = await cli(["portfolio", "--refresh", "--json"]);
  expect(status, stderr).toBe(0);
  const { pull_requests } = JSON.parse(stdout);
  expect(pull_requests.map(({ ref }) => ref)).toEqual([there.ref, ...(gitHubToken ? [here.ref] : [])]);
  expect(pull_requests[0].attention).toBe("conflicted");
  expect((await cli(["doctor"])).stdout).toMatch(/From BITBUCKET_TOKEN, for \S+ on bitbucket\.org/);
});

it("shows both forges in the dashboard, and lists review requests", async () => {
  const { github, bitbucket, env, cli } = await start();
  github.addRepository("acme/widgets").addPullRequest({ author: "viewer" });
  const repo = bitbucket.addRepository("acme/widgets");
  repo.addPullRequest({ git: "conflicts" });
  repo.addPullRequest({ author: "rita", reviewers: [bitbucket.viewer.nickname] });
  const dash = await openDashboard(env);
  dash.press("r");
  await dash.shows(/Portfolio \(2\).*Your move \(1\)\n› bitbucket\.org/s);
  expect((await cli(["portfolio", "--reviews", "--refresh"])).stdout).toMatch(/bitbucket\.org\/acme\/widgets#2 .* yes/);
});

it("shows an open task as a thread on no file", async () => {
  const { bitbucket, call } = await start();
  const pull = bitbucket.addRepository("acme/widgets").addPullRequest({ tasks: [{ body: "Test it." }] });
  expect(await call("github_pr_context", { prUrl: pull.url })).toMatchObject({
    unresolved_review_threads: [{ file: "", comments: [{ body: "Task: Test it." }] }],
    file_diffs_with_blockers: [],
  });
});

it("finds the pull request of the current branch", async () => {
  const { bitbucket, cli } = await start();
  bitbucket.addRepository("acme/widgets").addPullRequest({ title: "From here", sourceBranch: "topic" });
  const folder = createCheckout();
  git(folder, "remote", "add", "origin", "https://bitbucket.org/acme/widgets.git");
  git(folder, "switch", "--create", "topic");
  expect((await cli(["pr"], folder)).stdout).toContain("From here");
});

it("fetches a head from its fork, checks the merge and indexes the code", async () => {
  const { bitbucket, call } = await start();
  const [home, fork] = [createCheckout({ "a.txt": "one\n" }), createCheckout()];
  git(fork, "fetch", home, "main:topic");
  git(fork, "switch", "topic");
  const head = commit(fork, { "a.txt": "two\n" });
  commit(home, { "a.txt": "three\n" });
  bitbucket.addRepository("me/widgets", { gitDirectory: fork, private: true });
  const repo = bitbucket.addRepository("acme/widgets", { gitDirectory: home, private: true });
  const source = { sourceRepository: "me/widgets", sourceBranch: "topic" };
  for (const pull of [source, { ...source, state: "DECLINED" }, { sourceRepository: null }]) repo.addPullRequest(pull);
  const repository = "bitbucket.org/acme/widgets";
  const { result } = await call("workspace.prepare", { workspaces: [{ repository, pull_requests: [1, 2, 3] }] });
  const [{ value, message }] = result.items;
  expect(value).toMatchObject({ heads: [{ oid: head, target_branch: "main" }], changed_paths: null });
  expect(message).toMatch(/#2 has moved on.*#3 was deleted/);
  const comparisons = [{ workspace_id: value.workspace_id, base_oid: value.base_oid, head_oid: head }];
  expect((await call("workspace.check_merge_conflicts", { comparisons })).items[0].value.paths).toEqual(["a.txt"]);
  const indexed = await call("code.index_repositories", { repositories: [repository] });
  expect(indexed.result.items, JSON.stringify(indexed)).toMatchObject([{ status: "complete" }]);
  expect(
    JSON.stringify(await call("corpus.search_code", { queries: ["three"], repositories: [repository] })),
  ).toContain("a.txt");
});

it("has setup write the style of names, in place of an earlier one", async () => {
  const { cli, env } = await start();
  const setup = (style) =>
    cli(["setup", "cursor", "--write", "--file", `${env.HOME}/mcp.json`, "--json", "--tool-names", style]);
  await setup("dotted");
  expect(JSON.parse((await setup("neutral")).stdout).entry.args.slice(1)).toEqual(["mcp", "--tool-names", "neutral"]);
});
