import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { startFakeGitLab } from "../src/index.ts";

const start = async (options = {}, input = {}) => {
  const gitlab = await startFakeGitLab(options);
  onTestFinished(gitlab.close);
  const headers = { authorization: `Bearer ${gitlab.token}` };
  const get = (path, init = { headers }) => fetch(`${gitlab.url}/api/v4/projects/a%2Fb%2Fc${path}`, init);
  const ask = async (fields) => {
    const body = JSON.stringify({ query: `{ project(fullPath: "a/b/c") { ${fields} } }` });
    const { data, errors } = await (await fetch(`${gitlab.url}/api/graphql`, { method: "POST", headers, body })).json();
    return errors?.[0].message ?? data.project;
  };
  return {
    gitlab,
    project: gitlab.addProject("a/b/c", input),
    get,
    ask,
    rest: async (path) => (await get(path)).json(),
  };
};

it("has the fields that look green and are not", async () => {
  const { project, rest, ask, get } = await start({ subPath: "/gitlab", version: "18.10.0" });
  const jobs = [
    { name: "optional", status: "manual", allowFailure: true },
    { name: "child", downstream: { jobs: [{ name: "deep", status: "failed", trace: "boom" }] } },
  ];
  const request = project.addMergeRequest({
    pipeline: { kind: "merged_result", jobs },
    files: [{ path: "big", withheld: "too_large" }],
  });
  const { head_pipeline } = await rest("/merge_requests/1");
  expect(head_pipeline.status).toBe("success");
  expect(head_pipeline.sha).not.toBe(request.headSha);
  expect(await rest(`/pipelines/${head_pipeline.id}/jobs`)).toMatchObject([{ name: "optional" }]);
  expect(await rest(`/pipelines/${head_pipeline.id}/bridges`)).toMatchObject([
    { downstream_pipeline: { status: "failed" } },
  ]);
  expect(await (await get(`/jobs/${request.job("deep").id}/trace`)).text()).toBe("boom");
  expect(await rest("/merge_requests/1/approvals")).toMatchObject({ approved: true, approved_by: [] });
  expect(await rest("/merge_requests/1/diffs")).toMatchObject([{ diff: "", too_large: true }]);
  expect(await (await get("/merge_requests/1/raw_diffs")).text()).toContain("+new\n");
  expect(project.addIssue().url).toContain("/gitlab/a/b/c/-/work_items/1");
  const pipeline = 'mergeRequest(iid: "1") { headPipeline { project { fullPath } jobs { count } } }';
  expect((await ask(pipeline)).mergeRequest.headPipeline).toEqual({
    project: { fullPath: "a/b/c" },
    jobs: { count: 2 },
  });
  request.push();
  expect((await rest("/merge_requests/1")).head_pipeline.id).toBe(head_pipeline.id);
  expect((await ask(pipeline)).mergeRequest.headPipeline).toBeNull();
});

it("names only the first failure, and refuses what the server lacks", async () => {
  const { project, rest, ask, get } = await start({ edition: "ce", version: "17.1.0" }, { pipelineMustSucceed: true });
  project.addMergeRequest({ draft: true, conflicts: true });
  expect((await rest("/merge_requests/1")).detailed_merge_status).toBe("draft_status");
  const { mergeRequest } = await ask('mergeRequest(iid: "1") { mergeabilityChecks { status } }');
  expect(mergeRequest.mergeabilityChecks.filter(({ status }) => status === "FAILED")).toHaveLength(3);
  for (const field of ["closedAt", "approvalsLeft"])
    expect(await ask(`mergeRequest(iid: "1") { ${field} }`)).toContain(`'${field}' doesn't exist`);
  expect(await ask(Array.from({ length: 250 }, (_, n) => `a${n}: id`).join(" "))).toContain("complexity of 251");
  expect(await ask(`id${" ".repeat(10_000)}`)).toBe("Query too large");
  expect((await get("/merge_requests/1/notes", {})).status).toBe(401);
  project.move("d/e");
  expect((await get("", { redirect: "manual" })).status).toBe(301);
});

it("pages by offset in REST, and by sort key in GraphQL", async () => {
  const { project, get, ask } = await start();
  const issues = [1, 2, 3, 4].map(() => project.addIssue());
  expect((await get("/issues?per_page=3")).headers.get("link")).toContain('page=2>; rel="next"');
  const list = async (after) =>
    (
      await ask(
        `issues(first: 2, sort: UPDATED_DESC, after: ${JSON.stringify(after)}) { nodes { iid } pageInfo { endCursor } }`,
      )
    ).issues;
  const first = await list(null);
  issues[3].delete();
  expect((await list(first.pageInfo.endCursor)).nodes).toEqual([{ iid: "2" }, { iid: "1" }]);
});

it("strikes with faults, and logs credentials", async () => {
  const { gitlab, rest, get } = await start();
  for (const kind of ["unauthorized", "rate_limit", "server_error", "reset", "cut_body"])
    gitlab.fail(kind, { times: 1 });
  for (const status of [401, 429, 502]) expect((await get("")).status).toBe(status);
  await expect(rest("")).rejects.toThrow();
  await expect(rest("")).rejects.toThrow();
  expect(gitlab.requests[0].credentials).toEqual({ authorization: `Bearer ${gitlab.token}` });
  gitlab.fail({ kind: "stall", afterHeaders: true });
  const stalled = await get("");
  await expect.poll(gitlab.openReplies).toBe(1);
  await stalled.body.cancel();
  await expect.poll(gitlab.openReplies).toBe(0);
});

it("serves a merge request's head to git", async () => {
  const gitDirectory = mkdtempSync(join(tmpdir(), "fake-gitlab-"));
  onTestFinished(() => rmSync(gitDirectory, { recursive: true }));
  const git = (line) => execFileSync("git", line.split(" "), { cwd: gitDirectory, encoding: "utf8" }).trim();
  git("init -q");
  git("-c user.name=test -c user.email=test@example.com commit -q --allow-empty -m first");
  const { project } = await start({}, { gitDirectory });
  const { headSha } = project.addMergeRequest({ sha: git("rev-parse HEAD") });
  const { stdout } = await promisify(execFile)("git", ["ls-remote", `${project.url}.git`]);
  expect(stdout).toContain(`${headSha}\trefs/merge-requests/1/head`);
});
