import { assessPullRequest, baseStatusOf, verdictOf } from "@pullscope/core";
import { startFakeBitbucket } from "@pullscope/fake-bitbucket";
import { afterAll, beforeEach, expect, test } from "vitest";
import { createBitbucketClient } from "../src/index.ts";

const bitbucket = await startFakeBitbucket();
afterAll(() => bitbucket.close());
beforeEach(() => bitbucket.reset());

const connect = (options = {}) => createBitbucketClient({ env: bitbucket.env, retry: { delaysMs: [] }, ...options });
const APPROVED = { reviews: [{ user: "rita", state: "approved" }] };
const failAt = (end, status, times?) =>
  bitbucket.fail({ kind: "server_error", status }, { times, when: ({ path }) => path.endsWith(end) });
const add = (pull = {}, repository = {}) => bitbucket.addRepository("acme/widgets", repository).addPullRequest(pull);
const read = async (pull, repository = {}, options = {}) => {
  const context = await connect().pullRequestContext(add(pull, repository).url, options);
  const { readiness, blockers, checks, open_threads } = assessPullRequest(context);
  return { context, readiness, kinds: blockers.map(({ kind }) => kind), checks, open_threads };
};
const custom = (status, blocking, type = "custom_pre_merge_check") => ({
  extraChecks: [{ type, status, required: true, blocking, check: { name: "Licences" } }],
});
const standard = (kind) => ({
  extraChecks: [{ type: "standard_merge_check", status: "FAILED", required: true, blocking: true, check: { kind } }],
});
const BUILDS = { successfulBuilds: 1 };

test.each([
  ["green", { ...APPROVED, statuses: [{ key: "ci" }] }, { approvals: 1, ...BUILDS }, "ready", []],
  ["a conflict", { git: "conflicts" }, {}, "blocked", ["conflict"]],
  ["an impossible merge", { git: "merge_impossible" }, {}, "blocked", ["other_rule"]],
  ["an undecided Git check", { git: "unknown" }, {}, "unknown", []],
  ["a draft", { draft: true }, {}, "blocked", ["draft"]],
  ["too few approvals", APPROVED, { approvals: 2 }, "blocked", ["review_required"]],
  [
    "checks that only advise",
    { statuses: [{ key: "ci", state: "FAILED" }] },
    { enforced: false, approvals: 2, ...BUILDS },
    "ready",
    [],
  ],
  ["a failed build", { statuses: [{ key: "ci", state: "FAILED" }] }, BUILDS, "blocked", ["check_failing"]],
  ["a running build", { statuses: [{ key: "ci", state: "INPROGRESS" }] }, BUILDS, "blocked", ["check_pending"]],
  [
    "a pass on an older commit",
    { commits: [{ statuses: [{ key: "ci" }] }, {}] },
    BUILDS,
    "blocked",
    ["check_expected"],
  ],
  ["an open task", { tasks: [{}] }, { resolvedTasks: true }, "blocked", ["unresolved_threads"]],
  [
    "an open comment, which no rule is about",
    { comments: [{ inline: { path: "a", to: 1 } }] },
    { resolvedTasks: true },
    "ready",
    [],
  ],
  [
    "changes requested",
    { reviews: [{ user: "rita", state: "changes_requested" }] },
    { noChangesRequested: true },
    "blocked",
    ["changes_requested"],
  ],
  ["a failed custom check", custom("FAILED", true), {}, "blocked", ["other_rule"]],
  ["a custom check without a result", custom("UNKNOWN", false), {}, "unknown", []],
  ["a check of the future", custom("FAILED", true, "new_check"), {}, "blocked", ["other_rule"]],
  ["being behind", standard("maximum_commits_behind"), {}, "blocked", ["behind_base"]],
  ["a decline", { state: "DECLINED" }, {}, "blocked", ["not_open"]],
])("%s", async (_, pull, mergeChecks, readiness, kinds) => {
  expect(await read(pull, { mergeChecks })).toMatchObject({ readiness, kinds });
});

test("the reader's own lack of permission blocks nothing", async () => {
  expect(await read(APPROVED, { members: ["someone"] })).toMatchObject({ readiness: "ready", kinds: [] });
});

test.each([404, 500])("merge checks that give %i leave the merge unknown, and the rest readable", async (status) => {
  failAt("/checks", status);
  const { context, readiness } = await read({ ...APPROVED, statuses: [{ key: "ci" }] });
  expect(readiness).toBe("unknown");
  expect(context.pr_merge_state).toMatchObject({
    status: "unavailable",
    message: expect.stringContaining("Bitbucket"),
  });
  expect(context.pr_checks.value.reported).toMatchObject([{ state: "success", required: null }]);
});

test.each(["pullRequestContext", "pullRequestSnapshots"])("a push during %s is never ready", async (method) => {
  const pull = add(APPROVED);
  bitbucket.onRequest(({ path }) => void (path.endsWith("/checks") && pull.push()));
  const reply = await connect()[method](method === "pullRequestContext" ? pull.url : [pull.url]);
  const snapshot = reply.items?.[0].value ?? reply;
  expect(snapshot.pr_merge_state).toMatchObject({ reason: "head_moved", retryable: true });
  expect(assessPullRequest(snapshot).readiness).toBe("unknown");
});

test.each([
  ["also_failing", [{ key: "ci", name: "CI #7 on main", state: "FAILED" }]],
  ["not_run", [{ key: "lint" }]],
  ["unknown", [{ key: "ci-of-main" }]],
])("a failed build is matched with the base's by its key: %s", async (expected, baseStatuses) => {
  const statuses = [{ key: "ci", name: "CI #8", state: "FAILED" }, { key: "lint" }];
  const { context, checks } = await read({ statuses }, { baseStatuses });
  expect(baseStatusOf(checks.optional[0], context.base_checks)).toBe(expected);
  expect(context.base_checks.status).toBe("complete");
});

test("two builds of one name both count", async () => {
  const statuses = [
    { key: "a", name: "CI", state: "FAILED", at: "2026-01-01" },
    { key: "b", name: "CI" },
  ];
  expect((await read({ statuses })).checks.optional.map(({ status }) => status)).toEqual(["failure", "success"]);
});

test("an empty resolution resolves a thread; drafts and deleted comments are left out; open tasks are listed", async () => {
  const { context, open_threads } = await read({
    files: [{ path: "a" }],
    comments: [
      { inline: { path: "a", to: 1 }, resolved: true },
      { inline: { path: "a", from: 2, outdated: true }, deleted: true, replies: [{ body: "Still so." }] },
      { inline: { path: "a", to: 3 }, user: bitbucket.viewer.nickname, pending: true },
      { deleted: true },
      { body: "Thanks.", user: null },
    ],
    tasks: [{ body: "Test it." }, { resolved: true }],
  });
  expect(
    open_threads.map(({ path, line, outdated, comments }) => [path, line, outdated, comments.map(({ body }) => body)]),
  ).toEqual([
    ["a", 2, true, ["Still so."]],
    ["", null, false, ["Task: Test it."]],
  ]);
  expect(context.issue_comments.value).toMatchObject([
    { body: "Thanks.", author: { login: "ghost" }, author_association: "UNKNOWN" },
  ]);
});

test("a push after a request for changes is seen", async () => {
  const { context } = await read({
    createdAt: "2026-01-01",
    commits: [{ at: "2026-01-01" }, { at: "2026-01-03" }],
    reviews: [{ user: "rita", state: "changes_requested", at: "2026-01-02" }],
  });
  expect(context.pr_activity.value.pushed_at).toBe("2026-01-03T00:00:00.000Z");
  expect(verdictOf(context, Date.now()).next_step).toMatch(/later commits/);
});

const FILES = [
  { path: "a b.ts", patch: "@@ -1 +1,2 @@\n--- old\n+++ new\n+more" },
  { path: "new", status: "added" },
  { path: "gone", status: "removed" },
  { path: "moved", status: "renamed", previousPath: "was", patch: "" },
  { path: "logo.png", patch: null },
];

test("the busiest pull request costs 8 requests, and its diff lists the same files as its diffstat", async () => {
  const { url } = add({
    ...APPROVED,
    files: FILES,
    comments: [{ inline: { path: "new", to: 1 } }],
    tasks: [{}],
    statuses: [{ key: "ci", state: "FAILED" }],
  });
  const { pr_files } = await connect().pullRequestContext(url, { patches: "all" });
  expect(bitbucket.requests.splice(0)).toHaveLength(8);
  const { items } = await connect().pullRequestSnapshots([url]);
  expect(bitbucket.requests.length).toBeLessThanOrEqual(8);
  expect(pr_files.value.map(({ patch, ...file }) => file)).toEqual(items[0].value.pr_files.value);
  expect(pr_files.value[0].patch).toBe(FILES[0].patch);
});

test("a diff that is too slow loses the patches alone", async () => {
  const { context } = await read({ files: FILES, tooSlow: ["diff"] }, {}, { patches: "all" });
  expect(context.pr_patches.status).toBe("unavailable");
  expect(context.pr_files.value).toHaveLength(FILES.length);
});

test("a missing scope is named, and spoils only its facet", async () => {
  const token = bitbucket.addToken({ kind: "access", scopes: ["read:pullrequest:bitbucket"] });
  const context = await connect({ token }).pullRequestContext(add().url);
  expect(context.pr_files).toMatchObject({
    reason: "missing_scope",
    message: expect.stringContaining("read:repository"),
  });
  expect(assessPullRequest(context).readiness).toBe("ready");
});

test("reviews come from the pull request itself, since lists omit them", async () => {
  add(APPROVED);
  const [{ url }] = (await connect().myPullRequests()).headers;
  const { items } = await connect().pullRequestSnapshots([url]);
  expect(items[0].value.pr_reviews.value.submitted).toMatchObject([{ author: { login: "rita" }, state: "APPROVED" }]);
});

test("the failed step's log is asked for as any type", async () => {
  add({ pipelines: [{ steps: [{ log: "fine" }, { state: "FAILED", log: "broken" }] }] });
  const chunks = [];
  for await (const chunk of connect().pipelineLog("https://bitbucket.org/acme/widgets/pipelines/results/1"))
    chunks.push(chunk);
  expect(Buffer.concat(chunks).toString()).toBe("broken");
  expect(bitbucket.requests.at(-1).headers.accept).toBe("*/*");
});

test("a branch is found within the page limit, and a stranger's of the same name is not", async () => {
  const repository = bitbucket.addRepository("acme/widgets");
  const own = repository.addPullRequest({ sourceBranch: 'say-"hi"', sourceRepository: "me/widgets" });
  repository.addPullRequest({ sourceBranch: 'say-"hi"', sourceRepository: "stranger/widgets" });
  const query = { repositories: ["bitbucket.org/acme/widgets"], head: "bitbucket.org/me/widgets", branch: 'say-"hi"' };
  expect(await connect().findPullRequestForBranch(query)).toBe(own.ref);
  expect(bitbucket.requests.map(({ search }) => search.pagelen)).toEqual(["50"]);
});

test("your pull requests in several workspaces are paged as one list, newest first", async () => {
  const repositories = ["acme/widgets", "other/tools"].map((name) => bitbucket.addRepository(name));
  for (const day of [1, 2, 3, 4, 5])
    repositories[day % 2].addPullRequest({ title: `${day}`, updatedAt: `2026-01-0${day}` });
  repositories[0].addPullRequest({ state: "MERGED", updatedAt: "2026-01-01" });
  const titles = [];
  let after = null;
  do {
    const page = await connect().myPullRequests({ size: 2, after });
    titles.push(...page.headers.map(({ title }) => title));
    after = page.next;
  } while (after);
  expect(titles).toEqual(["5", "4", "3", "2", "1"]);
});

test("review requests say which repositories were not asked", async () => {
  add({ title: "Yours", author: "rita", reviewers: [bitbucket.viewer.nickname] });
  const list = () => connect().myPullRequests({ role: "reviewer" });
  expect(await list()).toMatchObject({ headers: [{ title: "Yours" }], incomplete: null });
  for (let index = 0; index < 30; index++) bitbucket.addRepository(`acme/more-${index}`);
  expect((await list()).incomplete.reason).toBe("repository_cap");
});

test("an access token has no account, which is no fault of the token", async () => {
  const client = connect({ token: bitbucket.addToken({ kind: "access" }) });
  await expect(client.myPullRequests()).rejects.toMatchObject({
    _tag: "BitbucketError",
    reason: "user_token_required",
  });
  expect(await client.diagnose()).toMatchObject({ authenticated: true, login: null });
});
