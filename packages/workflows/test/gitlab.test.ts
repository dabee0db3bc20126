import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  commit,
  createCheckout,
  git,
  startWorld,
  temporaryFolder,
  times,
  writeFiles,
} from "../../../test-support/world.ts";
import { startFakeGitLab } from "../../fake-gitlab/src/index.ts";
import { createPullscope } from "../src/index.ts";

const NAME = "gitlab.com/acme/tools/widgets";
const TRACE =
  "$ pytest\nFAILED tests/test_a.py::test_total - assert 4 == 3\nsection_start:1:after_script\r\x1b[0KRunning after_script\n$ ./report\nERROR: Job failed: exit code 1\n";
const FAILING = { jobs: [{ name: "test", status: "failed", trace: TRACE }] };

const startGitLab = async (options) => {
  const gitlab = await startFakeGitLab({ tokens: { "gitlab-secret": { username: "me" } }, ...options });
  onTestFinished(() => gitlab.close());
  return gitlab;
};

const open = (options) => {
  const pullscope = createPullscope(options);
  onTestFinished(() => pullscope.close());
  const call = async (tool, input = {}) => {
    const { data, problem } = await pullscope.call(tool, input, { untilDone: true });
    return problem ?? data;
  };
  const items = async (tool, input) => call(tool, input).then((data) => (data.result ?? data).items);
  return { pullscope, call, items };
};

const setUp = async (project = {}, options = {}) => {
  const world = await startWorld();
  const gitlab = await startGitLab();
  const widgets = gitlab.addProject("acme/tools/widgets", {
    members: { reviewer: 40 },
    pipelineMustSucceed: true,
    ...project,
  });
  const env = { ...world.env, PULLSCOPE_GITLAB_API_URL: `${gitlab.url}/api/v4`, GITLAB_TOKEN: gitlab.token };
  return { ...world, env, gitlab, widgets, ...open({ env, ...options }) };
};

describe("a merge request", () => {
  it("has a context, an analysis and a log that agree", async () => {
    const { widgets, call, pullscope } = await setUp();
    const request = widgets.addMergeRequest({
      pipeline: FAILING,
      discussions: [{ path: "README.md", line: 1, notes: [{ body: "Why this?" }] }],
    });
    const prUrl = "https://gitlab.com/acme/tools/widgets/-/merge_requests/1/diffs";
    const { outcome, result } = await pullscope.call("github_pr_context", { prUrl });
    expect(outcome).toBe("complete");
    expect(result.content[0].text).toMatch(/test_total[\s\S]*Why this\?|Why this\?[\s\S]*test_total/);
    expect(result.content[0].text).not.toContain("GitHub");
    expect((await call("analyze_pr", { prUrl })).next_move).toBe("author");
    for (const input of [{ url: prUrl, check: "test" }, { url: request.job("test").url }])
      expect(JSON.stringify(await call("check_log", input))).toContain("assert 4 == 3");
  });

  it("can be waited for, and read since an earlier reply", async () => {
    const { widgets, call, gitlab } = await setUp();
    const request = widgets.addMergeRequest({
      notes: [
        { body: "Earlier.", createdAt: "2020-01-01T00:00:00Z" },
        { body: "Later.", createdAt: "2022-01-01T00:00:00Z" },
      ],
      pipeline: { jobs: [{ name: "test", status: "running" }] },
    });
    gitlab.onRequest(({ path }) => path.endsWith("/diffs") && request.job("test").update({ status: "success" }));
    const data = await call("github_pr_context", {
      prUrl: `${NAME}!1`,
      wait_for_checks_ms: 20_000,
      since: "2021-01-01T00:00:00Z",
    });
    expect(data.required_checks).toMatchObject([{ name: "test", status: "success" }]);
    expect(JSON.stringify(data)).toContain("Later.");
    expect(JSON.stringify(data)).not.toContain("Earlier.");
  });

  it("is found from the current branch, and not from a fork's branch of the same name", async () => {
    const cwd = createCheckout();
    git(cwd, "config", "remote.origin.url", "git@gitlab.com:acme/tools/widgets.git");
    git(cwd, "checkout", "-b", "fix");
    const { gitlab, widgets, pullscope } = await setUp({}, { cwd });
    gitlab.addProject("ann/widgets");
    widgets.addMergeRequest({ sourceBranch: "fix" });
    widgets.addMergeRequest({ sourceBranch: "fix", sourceProject: "ann/widgets" });
    expect(JSON.stringify(await pullscope.currentPullRequest())).toContain(`${NAME}!1`);
  });

  it("is in one portfolio with GitHub's", async () => {
    const { github, widgets, items, call } = await setUp();
    github.addRepository("acme/app").addPullRequest({ author: "viewer" });
    widgets.addMergeRequest({ author: "me", pipeline: FAILING });
    widgets.addMergeRequest({ reviewers: { me: "unreviewed" } });
    await items("github.sync_authored_pull_requests");
    expect((await items("github.sync_pull_request_status")).map(({ status }) => status)).toEqual([
      "complete",
      "complete",
    ]);
    const text = JSON.stringify(await call("corpus.list_pull_request_portfolio"));
    for (const part of ["acme/app#1", `${NAME}!1`, "checks_failing"]) expect(text).toContain(part);
    expect((await items("github.sync_authored_pull_requests", { role: "reviewer" })).map(({ key }) => key)).toContain(
      `${NAME}!2`,
    );
  });

  it("is fetched into a workspace", async () => {
    const gitDirectory = createCheckout();
    git(gitDirectory, "checkout", "-b", "fix");
    const sha = commit(gitDirectory, { "a.txt": "a\n" });
    git(gitDirectory, "checkout", "main");
    const { widgets, items } = await setUp({ gitDirectory, visibility: "private", members: { me: 20 } });
    widgets.addMergeRequest({ sha });
    const [item] = await items("workspace.prepare", { workspaces: [{ repository: NAME, pull_requests: [1] }] });
    expect([item.status, JSON.stringify(item.value)]).toEqual(["complete", expect.stringContaining(sha)]);
  });
});

describe("the tracker", () => {
  const synced = async () => {
    const world = await setUp({ files: { "CONTRIBUTING.md": "Send tests." } });
    const { widgets, items } = world;
    const old = widgets.addIssue({ title: "Parser crashes on empty input" });
    widgets.addIssue({ title: "Document the options", labels: ["good first issue"] });
    widgets.addIssue({ iid: 5, title: "Parser crashes when the input is empty", notes: [{ body: "Seen it too." }] });
    widgets.addMergeRequest({ title: "Guard the parser", description: "Closes #1", closes: [1] }).merge();
    widgets.addMergeRequest({ iid: 5, title: "Return early", description: "Closes #5", closes: [5], author: "ann" });
    const sync = () => items("github.sync_threads", { repositories: [NAME], state: "all" });
    expect(await sync()).toMatchObject([{ status: "complete" }]);
    return { ...world, old };
  };

  it("keeps issue 5 apart from merge request 5 in every offline answer", async () => {
    const { items, call } = await synced();
    const threads = [`${NAME}#5`, `${NAME}!5`, `${NAME}#1`];
    const stored = await items("github.hydrate_threads", { threads, facets: ["issue_comments", "issue_timeline"] });
    expect(stored.map(({ status }) => status)).toEqual(["complete", "complete", "complete"]);
    expect((await items("corpus.get_threads", { threads })).map(({ value }) => value.kind)).toEqual([
      "issue",
      "pull_request",
      "issue",
    ]);
    const answer = async (tool, input) => JSON.stringify(await call(tool, input));
    expect(await answer("corpus.search_threads", { query: "early" })).toContain(`${NAME}!5`);
    expect(await answer("corpus.find_precedents", { threads: [`${NAME}#5`] })).toMatch(/widgets#1".*widgets!1"/);
    expect(await answer("workflow.find_competing_work", { targets: [`${NAME}#5`] })).toContain(`${NAME}!5`);
    await items("github.sync_repository_metadata", { repositories: [NAME] });
    expect(await answer("corpus.rank_threads", { repositories: [NAME], limit: 1 })).toContain(`${NAME}#2`);
    const context = await call("issue_context", { url: `${NAME}#5` });
    expect(JSON.stringify(context.competing)).toContain(`${NAME}!5`);
  });

  it("is crawled", async () => {
    const { widgets, pullscope, items } = await setUp();
    widgets.addIssue({ title: "Crash" });
    await pullscope.addSource({ kind: "repositories", repositories: [NAME], state: "open" }, 60_000);
    await pullscope.crawl();
    expect(await items("corpus.get_threads", { threads: [`${NAME}#1`] })).toMatchObject([
      { value: { title: "Crash" } },
    ]);
  });

  it("costs at most 3 requests when nothing changed, even in a new process, and then finds a change", async () => {
    const { env, gitlab, widgets } = await setUp();
    times(230, (day) => widgets.addIssue({ updatedAt: new Date(Date.UTC(2020, 0, day)).toISOString() }));
    widgets.addMergeRequest();
    const sync = async () => {
      const { pullscope, items } = open({ env });
      gitlab.requests.length = 0;
      expect(await items("github.sync_threads", { repositories: [NAME] })).toMatchObject([{ status: "complete" }]);
      const [{ value }] = await items("corpus.get_threads", { threads: [`${NAME}#1`] });
      await pullscope.close();
      return value.state;
    };
    await sync();
    expect(await sync()).toBe("open");
    expect(gitlab.requests.length).toBeLessThanOrEqual(3);
    widgets.issue(1).close();
    expect(await sync()).toBe("closed");
  });
});

describe("tokens", () => {
  const secretsSeen = ({ requests }) => [...new Set(requests.map(({ credentials }) => credentials.authorization))];

  it("go to GITLAB_HOST alone when it is set, though glab would repeat one for any host", async () => {
    const { env, gitlab, widgets } = await setUp();
    const own = await startGitLab({ subPath: "/gitlab", edition: "ce" });
    const bin = temporaryFolder();
    writeFiles(bin, { glab: '#!/bin/sh\necho "$GITLAB_TOKEN"\n' });
    chmodSync(join(bin, "glab"), 0o755);
    const { call, pullscope } = open({
      env: { ...env, GITLAB_HOST: own.url, PATH: bin },
      discoverToken: true,
      cwd: bin,
    });
    for (const project of [widgets, own.addProject("a/b")])
      expect(await call("analyze_pr", { prUrl: project.addMergeRequest().url })).toHaveProperty("next_move");
    expect([secretsSeen(gitlab), secretsSeen(own)]).toEqual([[undefined], ["Bearer gitlab-secret"]]);
    const checks = (await pullscope.diagnose()).data.filter(({ host }) => host?.endsWith("/gitlab"));
    expect(checks.map(({ status }) => status)).toEqual(["ok", "ok", "ok"]);
  });

  it.each([
    ["GITLAB_TOKEN=gitlab-secret", "", "Bearer gitlab-secret"],
    ["GITLAB_TOKEN=gitlab-secret\nGITLAB_HOST=git.example.com", "", undefined],
    ["", "gitlab-secret", "Bearer gitlab-secret"],
  ])("come from .env (%j) or glab (%j)", async (dotenv, login, sent) => {
    const { env, gitlab, widgets } = await setUp();
    const cwd = temporaryFolder();
    writeFiles(cwd, { ".env": dotenv, glab: `#!/bin/sh\necho ${login}\n` });
    chmodSync(join(cwd, "glab"), 0o755);
    const { call } = open({ env: { ...env, GITLAB_TOKEN: undefined, PATH: cwd }, discoverToken: true, cwd });
    await call("analyze_pr", { prUrl: widgets.addMergeRequest().url });
    expect(secretsSeen(gitlab)).toEqual([sent]);
  });

  it("are not sent over plain http, which spoils no other forge", async () => {
    const { env, github } = await setUp();
    const { call } = open({ env: { ...env, GITLAB_HOST: "http://git.invalid" } });
    expect(await call("analyze_pr", { prUrl: "http://git.invalid/a/b/-/merge_requests/1" })).toMatchObject({
      reason: "invalid_configuration",
      message: expect.stringContaining("GITLAB_HOST must use https"),
    });
    const prUrl = github.addRepository("acme/app").addPullRequest({}).url;
    expect(await call("analyze_pr", { prUrl })).toHaveProperty("next_move");
  });
});
