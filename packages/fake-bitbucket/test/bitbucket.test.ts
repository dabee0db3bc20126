import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeEach, expect, it } from "vitest";
import { temporaryFolder } from "../../../test-support/world.ts";
import { startFakeBitbucket } from "../src/index.ts";

const bitbucket = await startFakeBitbucket();
afterAll(() => bitbucket.close());
let repo;
beforeEach(() => {
  bitbucket.reset();
  repo = bitbucket.addRepository("acme/widgets");
});

const R = "/repositories/acme/widgets";
const basic = (token, name = bitbucket.email) => ({ authorization: `Basic ${btoa(`${name}:${token}`)}` });
const signed = basic(bitbucket.token);
const get = (path, headers = signed, redirect = "follow") =>
  fetch(path.startsWith("/") ? bitbucket.url + path : path, { headers, redirect });
const read = async (path, headers = signed) => (await get(path, headers)).json();
const status = async (path, headers = signed) => (await get(path, headers)).status;
const ids = async (search) =>
  (await read(`${R}/pullrequests?${new URLSearchParams(search)}`)).values.map((row) => row.id);

it("serves short hashes on a pull request, and full ones on the statuses of all its commits", async () => {
  const pr = repo.addPullRequest({ draft: true, statuses: [{ key: "ci", state: "FAILED" }] });
  const old = pr.headSha;
  pr.push({ statuses: [{ key: "ci", state: "INPROGRESS" }, { key: "ci" }] });
  const source = { commit: { hash: pr.headSha.slice(0, 12) } };
  expect(await read(`${R}/pullrequests/1`)).toMatchObject({ state: "OPEN", draft: true, source });
  expect((await read(`${R}/pullrequests/1/statuses`)).values).toMatchObject([
    { state: "FAILED", commit: { hash: old } },
    { state: "SUCCESSFUL", commit: { hash: pr.headSha } },
  ]);
  expect((await read(`${R}/commit/${source.commit.hash}/statuses`)).size).toBe(1);
  const first = await read(`${R}/pullrequests/1/commits?pagelen=1`);
  expect([first.values[0].hash, (await read(first.next)).values[0].hash]).toEqual([pr.headSha, old]);
  expect(await status(`${R}/pullrequests/1/commits?pagelen=1&page=2`)).toBe(400);
});

it("serves comments flat, with an empty resolution, and hides other people's drafts", async () => {
  repo.addPullRequest({
    comments: [
      { inline: { path: "a.ts" }, resolved: true, replies: [{ deleted: true }] },
      { pending: true },
      { pending: true, user: bitbucket.viewer.nickname },
    ],
  });
  const [root, reply, ...drafts] = (await read(`${R}/pullrequests/1/comments`)).values;
  expect([root.resolution, root.inline]).toEqual([{}, { path: "a.ts", from: null, to: null }]);
  expect(reply).toMatchObject({ parent: { id: root.id }, deleted: true, content: { raw: "" } });
  expect(reply).not.toHaveProperty("resolution");
  expect(drafts).toMatchObject([{ pending: true, user: { uuid: bitbucket.viewer.uuid } }]);
});

it("leaves participants out of a list until they are asked for", async () => {
  for (const _ of [1, 2]) repo.addPullRequest({ reviewers: ["a"], reviews: [{ user: "b", state: "approved" }] });
  const list = (fields) => read(`${R}/pullrequests?pagelen=1&fields=${fields}`);
  expect((await list("")).values[0]).not.toHaveProperty("participants");
  expect((await list("%2Bvalues.participants")).values[0].participants).toMatchObject([
    { role: "REVIEWER", approved: false, state: null },
    { role: "PARTICIPANT", approved: true, state: "approved" },
  ]);
  expect(await list("values.id")).toEqual({ values: [{ id: 2 }] });
  expect(await list("-values")).toHaveProperty("next");
  expect(await list("-values")).not.toHaveProperty("values");
});

it("pages pull requests by at most 50, and refuses more", async () => {
  for (let count = 0; count < 51; count++) repo.addPullRequest();
  expect((await read(`${R}/pullrequests?pagelen=51`)).error.message).toBe("Invalid pagelen");
  const last = await read((await read(`${R}/pullrequests?pagelen=50`)).next);
  expect([last.values.length, last.next]).toEqual([1, undefined]);
  expect((await read(`${R}/pullrequests/1/comments?pagelen=500`)).pagelen).toBe(100);
});

it("filters and sorts, with q cancelling state", async () => {
  const { nickname, uuid } = bitbucket.viewer;
  repo.addPullRequest({ state: "MERGED", sourceBranch: 'a"b', updatedAt: "2026-01-01T00:00:00Z" });
  repo.addPullRequest({ author: "other", reviewers: ["x", nickname], updatedAt: "2026-02-01T00:00:00Z" });
  expect(await ids("")).toEqual([2]);
  expect(await ids("state=OPEN&state=MERGED&sort=updated_on")).toEqual([1, 2]);
  expect(await ids({ q: 'source.branch.name="a\\"b"', state: "OPEN" })).toEqual([1]);
  expect(await ids({ q: `reviewers.uuid="${uuid}" AND (id=9 OR state IN ("OPEN","DECLINED"))` })).toEqual([2]);
  expect(await ids({ q: 'updated_on>2026-01-01T00:30:00+01:00 AND state!="OPEN"' })).toEqual([1]);
  for (const q of ["nothing=1", "state=OPEN", "(id=1", "id=1 id=2"])
    expect(await status(`${R}/pullrequests?q=${q}`)).toBe(400);
  expect((await read("/user/workspaces")).values).toMatchObject([{ workspace: { slug: "acme" } }]);
  expect((await read(`/workspaces/acme/pullrequests/${uuid}?state=MERGED&state=OPEN`)).values).toMatchObject([
    { id: 1 },
  ]);
});

it("derives merge checks from the head, and tells blocking from advice", async () => {
  const mergeChecks = { approvals: 1, successfulBuilds: 1, resolvedTasks: true, noChangesRequested: true };
  repo.update({ mergeChecks });
  const pr = repo.addPullRequest({ pipelines: [{}], reviews: [{ user: "a", state: "approved" }] });
  const blockers = async (headers = signed) =>
    (await read(`${R}/pullrequests/1/mergeability/checks`, headers)).values
      .filter((row) => row.blocking)
      .map((row) => row.check?.kind ?? row.type);
  expect(await blockers()).toEqual([]);
  expect(await blockers({})).toEqual(["current_user_permission_check"]);
  pr.push();
  const task = pr.addTask({});
  expect(await blockers()).toEqual(["resolved_tasks", "minimum_successful_builds"]);
  pr.resolveTask(task);
  expect(await blockers()).toEqual(["minimum_successful_builds"]);
  repo.update({ mergeChecks: { ...mergeChecks, enforced: false } });
  pr.update({ git: "conflicts" });
  expect(await blockers()).toEqual(["git_mergeability_check"]);
});

it("puts diffs behind a redirect that needs credentials", async () => {
  repo.update({ private: true });
  const pr = repo.addPullRequest({ files: [{ path: "a", status: "added", patch: "@@ -0,0 +1,2 @@\n+x\n+y" }] });
  const hop = await get(`${R}/pullrequests/1/diffstat`, signed, "manual");
  expect([hop.status, await status(hop.headers.get("location"), {})]).toEqual([302, 404]);
  expect((await read(hop.headers.get("location"))).values).toMatchObject([{ old: null, lines_added: 2 }]);
  expect(await (await get(`${R}/pullrequests/1/diff`)).text()).toContain("--- /dev/null\n+++ b/a\n@@");
  pr.update({ tooSlow: ["diff"] });
  expect(await status(`${R}/pullrequests/1/diff`)).toBe(555);
});

it("keeps a finished log on a second origin that refuses credentials", async () => {
  repo.addPullRequest({ pipelines: [{ steps: [{ state: "FAILED", log: "it broke" }] }] });
  const [build] = (await read(`${R}/pullrequests/1/statuses`)).values;
  expect(build).toMatchObject({ state: "FAILED", url: expect.stringMatching(/\/results\/1$/) });
  const log = `${R}/pipelines/1/steps/${(await read(`${R}/pipelines/1/steps`)).values[0].uuid}/log`;
  expect(await status(log, { ...signed, accept: "application/json" })).toBe(406);
  const hop = await get(log, signed, "manual");
  expect([hop.status, await status(hop.headers.get("location"))]).toEqual([307, 400]);
  expect(await (await get(log, { ...signed, range: "bytes=-5" })).text()).toBe("broke");
  expect(bitbucket.storage.requests.map((request) => request.credentials)).toEqual([signed, {}]);
});

it("takes each token in its own scheme only, and names a missing scope", async () => {
  const bearer = (token) => ({ authorization: `Bearer ${token}` });
  const access = bitbucket.addToken({ kind: "access" });
  for (const wrong of [bearer(bitbucket.token), basic(access), basic(bitbucket.token, "contributor"), basic("x")])
    expect(await status(R, wrong)).toBe(401);
  expect([await status(R, {}), await status(R, bearer(access))]).toEqual([200, 200]);
  expect([await status("/user", {}), await status("/user", bearer(access))]).toEqual([401, 403]);
  const scopes = ["read:user:bitbucket"];
  const { error } = await read(R, basic(bitbucket.addToken({ scopes })));
  expect(error.detail).toEqual({ required: ["read:repository:bitbucket"], granted: scopes });
});

it("answers removed routes with 410, and faults in the service's words", async () => {
  for (const path of ["/workspaces", "/repositories", "/pullrequests/me", `${R}/issues/1`])
    expect(await status(path)).toBe(410);
  bitbucket.fail("rate_limit", { times: 1 });
  const limited = await get(R);
  expect([limited.status, limited.headers.get("retry-after"), await status(R)]).toEqual([429, null, 200]);
});

it("serves source files and folders", async () => {
  repo.update({ files: { "docs/a b.md": "Read me", "docs/deep/c.md": "" } });
  expect(await (await get(`${R}/src/main/docs/a b.md`)).text()).toBe("Read me");
  expect((await read(`${R}/src/HEAD/docs`)).values.map((row) => row.type)).toEqual(["commit_file", "commit_directory"]);
  expect((await read(`${R}/src`)).values).toMatchObject([{ path: "docs" }]);
  expect(await status(`${R}/src/main/none`)).toBe(404);
});

it("lets git in under its own user name, not the email", async () => {
  const gitDirectory = temporaryFolder();
  await promisify(execFile)("git", ["init", "--bare", gitDirectory]);
  repo.update({ private: true, gitDirectory });
  const refs = `${bitbucket.origin}/acme/widgets.git/info/refs?service=git-upload-pack`;
  expect([await status(refs, {}), await status(refs)]).toEqual([401, 401]);
  expect(await status(refs, basic(bitbucket.token, "x-bitbucket-api-token-auth"))).toBe(200);
});
