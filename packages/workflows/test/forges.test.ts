import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { expect, it } from "vitest";
import { createCheckout, git, startWorld } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";

const HOST = "git.example.com";
const PROJECT = `${HOST}/group/sub/project`;
const TIME = "2024-01-01T00:00:00Z";
const VIEWER = { login: "me", id: `${HOST}/user/1` };

const headerOf = (kind, number) => ({
  id: `${HOST}/${kind}/${number}`,
  repository: PROJECT,
  repository_id: `${HOST}/project/1`,
  kind,
  number,
  url: `https://${PROJECT}/-/${kind === "issue" ? "issues" : "merge_requests"}/${number}`,
  title: `The ${kind} ${number}`,
  body: "",
  state: "open",
  state_reason: null,
  author: { login: "me", url: null, is_bot: false },
  author_association: "NONE",
  labels: [],
  assignees: [],
  head_sha: null,
  locked: false,
  draft: false,
  comments_count: 0,
  open_blockers: 0,
  closes: [],
  created_at: TIME,
  updated_at: TIME,
  closed_at: null,
  merged_at: null,
});

/** GitHub's fake beside a forge in memory that has no tracker, and that numbers its issues apart. */
const twoForges = async (overrides = {}, options = {}) => {
  const { github, env } = await startWorld();
  const repo = github.addRepository("acme/widgets");
  repo.addIssue({ title: "On GitHub" });
  repo.addPullRequest({ author: "viewer" });
  const batches = [];
  const forge = {
    kind: "gitlab",
    host: HOST,
    tokenSource: Effect.succeed("a test"),
    threadHeaders: (refs) =>
      Effect.sync(() => {
        batches.push(refs);
        return refs.map(({ kind, number }) => Result.succeed(headerOf(kind, number)));
      }),
    viewer: () => Effect.succeed(VIEWER),
    myPullRequests: () =>
      Effect.succeed({ viewer: VIEWER, headers: [headerOf("pull_request", 5)], next: null, incomplete: null }),
    findPullRequestForBranch: ({ repositories }) =>
      Effect.succeed({ ...repositories[0], kind: "pull_request", number: 5 }),
    diagnose: () =>
      Effect.succeed({
        authenticated: true,
        login: "me",
        scopes: ["read_api"],
        limits: { core: null, graphql: null, search: null },
      }),
    ...overrides,
  };
  const pullscope = openPullscope({ env, forges: [forge], ...options });
  const items = async (tool, input) => (await pullscope.call(tool, input, { untilDone: true })).data.result.items;
  return { github, pullscope, batches, items };
};

it("gives each forge its share of a batch at once, and keeps issue 5 apart from merge request 5", async () => {
  const { pullscope, batches, items } = await twoForges();
  const threads = [
    `${PROJECT}!5`,
    "acme/widgets#1",
    "gitlab.com/a/b!1",
    `https://${PROJECT}/-/issues/5`,
    `evil.${PROJECT}!5`,
  ];
  expect((await items("github.sync_threads", { threads })).map((item) => item.value?.ref ?? item.reason)).toEqual([
    `${PROJECT}!5`,
    "acme/widgets#1",
    "not_found",
    `${PROJECT}#5`,
    "unconfigured_host",
  ]);
  const place = { host: HOST, owner: "group/sub", name: "project", number: 5 };
  expect(batches).toMatchObject([
    [
      { ...place, kind: "pull_request" },
      { ...place, kind: "issue" },
    ],
  ]);
  const stored = await pullscope.call("corpus.get_threads", {
    threads: [`${PROJECT}#5`, `${PROJECT}!5`, "acme/widgets#1"],
  });
  expect(stored.data.items.map(({ value }) => value.title)).toEqual(["The issue 5", "The pull_request 5", "On GitHub"]);
});

it("names the forge that lacks something, and asks GitHub nothing about it", async () => {
  const remote = () => Effect.die("Nothing may be fetched.");
  const { github, items } = await twoForges({ git: { remote, pullRef: null } });
  const unsupported = (name) => ({
    status: "unavailable",
    reason: "unsupported",
    message: expect.stringContaining(name),
  });
  expect([
    ...(await items("github.sync_threads", { repositories: [PROJECT] })),
    ...(await items("github.sync_repository_metadata", { repositories: [PROJECT] })),
    ...(await items("workspace.prepare", { workspaces: [{ repository: PROJECT, pull_requests: [5] }] })),
    ...(await items("github.sync_threads", { repositories: ["bitbucket.org/a/b"] })),
  ]).toMatchObject(["GitLab", "GitLab", "GitLab", "Bitbucket"].map(unsupported));
  expect(github.requests).toEqual([]);
});

it("never reads an issue's number as a merge request's", async () => {
  const { pullscope, items } = await twoForges();
  const refusals = [
    (await pullscope.call("analyze_pr", { prUrl: `${PROJECT}#5` })).problem,
    ...(await items("github.sync_pull_request_status", { pull_requests: [`${PROJECT}#5`] })),
    ...(await items("workspace.prepare", { workspaces: [{ repository: PROJECT, pull_requests: [`${PROJECT}#5`] }] })),
  ];
  expect(refusals.map(({ reason }) => reason)).toEqual(Array(3).fill("not_a_pull_request"));
});

it("covers each forge that has a token in the calls that take no ref", async () => {
  const { pullscope, items } = await twoForges();
  const { data } = await pullscope.call("github.get_authenticated_identity", {});
  expect([data.login, data.accounts.items.map(({ key, value }) => `${value.login} ${key}`)]).toEqual([
    "viewer",
    ["viewer github.com", `me ${HOST}`],
  ]);
  const mine = ["acme/widgets#2", `${PROJECT}!5`];
  expect((await items("github.sync_authored_pull_requests", {})).map(({ key }) => key)).toEqual(mine);
  const portfolio = await pullscope.call("corpus.list_pull_request_portfolio", {});
  expect(portfolio.data.pull_requests.map(({ ref }) => ref).sort()).toEqual(mine);
  const tokens = (await pullscope.diagnose()).data.filter(({ check }) => check === "token");
  expect(tokens).toMatchObject([{ status: "ok" }, { status: "ok", host: HOST }]);
});

it("passes over a forge with no token", async () => {
  const { items } = await twoForges({ tokenSource: Effect.succeed(null) });
  expect((await items("github.sync_authored_pull_requests", {})).map(({ key }) => key)).toEqual(["acme/widgets#2"]);
  const withoutGitHub = await twoForges({}, { token: null });
  expect((await withoutGitHub.pullscope.call("github.get_authenticated_identity", {})).data.login).toBe("me");
});

it("lists one forge's pull requests while another is down, and says what is missing", async () => {
  const down = { status: "retryable", reason: "network", message: "GitLab did not answer." };
  const { items } = await twoForges({ myPullRequests: () => Effect.fail(down) });
  expect(await items("github.sync_authored_pull_requests", {})).toMatchObject([
    { key: "acme/widgets#2", status: "complete" },
    { key: `unlisted on ${HOST}`, ...down },
  ]);
});

it("finds the repository and the merge request of a checkout on a nested path", async () => {
  const cwd = createCheckout();
  git(cwd, "config", "remote.origin.url", `git@${HOST}:group/sub/project.git`);
  const { pullscope } = await twoForges({}, { cwd });
  expect([(await pullscope.currentRepository()).data, (await pullscope.currentPullRequest()).data]).toEqual([
    PROJECT,
    `${PROJECT}!5`,
  ]);
});
