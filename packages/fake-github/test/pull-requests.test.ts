import { expect, test } from "vitest";
import { times } from "../../../test-support/world.ts";
import { nextLink, REPO, useGitHub } from "./client.ts";

const { github, widgets, request, rest, pull } = await useGitHub();

const build = (conclusion, more?) => ({ name: "build", conclusion, ...more });
const needsBuild = { requiredChecks: ["build"] };
const needsApproval = { requiredApprovals: 1 };
const reviews = (...states) => ({ reviews: states.map((state) => ({ state })) });

test.each([
  ["nothing is required", {}, {}, "CLEAN", null],
  ["a required check never reported", needsBuild, {}, "BLOCKED", null],
  ["a required check was skipped", needsBuild, { checks: [build("SKIPPED")] }, "CLEAN", null],
  [
    "a cancelled run was superseded",
    needsBuild,
    { checks: [build("SUCCESS", { id: 11 }), build("CANCELLED", { id: 10 })] },
    "CLEAN",
    null,
  ],
  ["the newest run was cancelled", needsBuild, { checks: [build("SUCCESS"), build("CANCELLED")] }, "BLOCKED", null],
  [
    "a status of the required name fails",
    needsBuild,
    { checks: [build("SUCCESS")], statuses: [{ context: "build", state: "FAILURE" }] },
    "BLOCKED",
    null,
  ],
  [
    "another app reported the check",
    { requiredChecks: [{ context: "build", appId: 1 }] },
    { checks: [build("SUCCESS")] },
    "BLOCKED",
    null,
  ],
  ["an optional check fails", {}, { checks: [build("FAILURE")] }, "UNSTABLE", null],
  ["it conflicts", {}, { mergeable: "CONFLICTING" }, "DIRTY", null],
  ["it is behind a strict base", { strict: true }, { behind: true }, "BEHIND", null],
  ["a thread must be resolved", { requireConversationResolution: true }, { threads: [{}] }, "BLOCKED", null],
  ["a comment follows the approval", needsApproval, reviews("APPROVED", "COMMENTED"), "CLEAN", "APPROVED"],
  ["the last verdict was dismissed", needsApproval, reviews("APPROVED", "DISMISSED"), "BLOCKED", "REVIEW_REQUIRED"],
  ["changes were requested", needsApproval, reviews("CHANGES_REQUESTED"), "BLOCKED", "CHANGES_REQUESTED"],
  [
    "only an outsider approved",
    needsApproval,
    { reviews: [{ state: "APPROVED", authorAssociation: "NONE" }] },
    "BLOCKED",
    "REVIEW_REQUIRED",
  ],
  ["the test gives a value that GitHub may add", {}, { mergeStateStatus: "NEW_STATE" }, "NEW_STATE", null],
])("merge state when %s", async (_, ruleset, input, mergeStateStatus, reviewDecision) => {
  const pr = widgets({ rulesets: [ruleset] }).addPullRequest(input);
  expect(await pull(pr, "mergeStateStatus reviewDecision")).toEqual({ mergeStateStatus, reviewDecision });
  expect((await rest(`${REPO}/pulls/1`)).mergeable_state).toBe(mergeStateStatus.toLowerCase());
});

test("a push moves the head and updatedAt, and leaves no checks", async () => {
  const pr = widgets().addPullRequest({ checks: [build("SUCCESS")], reviews: [{}] });
  const fields = "headRefOid updatedAt statusCheckRollup { state } reviews(last: 1) { nodes { commit { oid } } }";
  const before = await pull(pr, fields);
  const sha = pr.push({ force: true, workflowRuns: [{ name: "CI" }] });
  const after = await pull(
    pr,
    `${fields} timelineItems(last: 5, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) { filteredCount }`,
  );
  expect(after).toMatchObject({ headRefOid: sha, statusCheckRollup: null, timelineItems: { filteredCount: 1 } });
  expect(after.reviews.nodes[0].commit.oid).toBe(before.headRefOid);
  expect(after.updatedAt > before.updatedAt).toBe(true);
  expect((await rest(`${REPO}/actions/runs?head_sha=${sha}`)).workflow_runs).toMatchObject([{ status: "queued" }]);
});

test("checks and resolving a thread leave updatedAt alone", async () => {
  const pr = widgets().addPullRequest({ threads: [{ isOutdated: true, originalLine: 42 }], updatedAt: "2026-01-01" });
  pr.update({ checks: [build("FAILURE")] });
  pr.resolveThread(0);
  expect(
    await pull(
      pr,
      "updatedAt statusCheckRollup { state } reviewThreads(first: 1) { nodes { isResolved line originalLine } }",
    ),
  ).toEqual({
    updatedAt: "2026-01-01T00:00:00Z",
    statusCheckRollup: { state: "FAILURE" },
    reviewThreads: { nodes: [{ isResolved: true, line: null, originalLine: 42 }] },
  });
});

test("lists 3,000 of 3,200 files, and refuses their diff", async () => {
  const pr = widgets().addPullRequest({ files: times(3200, (n) => `${n}.ts`) });
  expect(await pull(pr, "changedFiles files(last: 1) { nodes { path } }")).toEqual({
    changedFiles: 3200,
    files: { nodes: [{ path: "2999.ts" }] },
  });
  expect(nextLink(await request(`${REPO}/pulls/1/files?per_page=500&page=29`))).toContain("page=30");
  expect(nextLink(await request(`${REPO}/pulls/1/files?per_page=500&page=30`))).toBeUndefined();
  const diff = () => request(`${REPO}/pulls/1`, { headers: { accept: "application/vnd.github.diff" } });
  expect((await diff()).status).toBe(406);
  pr.update({ files: ["a.ts"] });
  expect(await (await diff()).text()).toContain("+++ b/a.ts\n@@");
});

test("finds a fork's pull request by its head", async () => {
  const repo = widgets();
  repo.addPullRequest({ head: { branch: "fix" } });
  repo.addPullRequest({ head: { branch: "fix", fork: "author" } });
  expect(await rest(`${REPO}/pulls?head=author:fix`)).toMatchObject([{ number: 2 }]);
  expect((await rest("/repos/author/widgets")).parent.full_name).toBe("acme/widgets");
});

test("a job's log streams from another origin, which refuses a token", async () => {
  widgets().addPullRequest({
    checks: [build("FAILURE", { id: 1, log: () => ["one\n", "two\n"] }), build("FAILURE", { id: 2, logExpired: true })],
  });
  const path = `${REPO}/actions/jobs/1/logs`;
  expect(await (await request(path)).text()).toBe("one\ntwo\n");
  const location = (await request(path, { redirect: "manual" })).headers.get("location");
  expect(new URL(location).origin).not.toBe(github.url);
  expect((await request(location)).status).toBe(401);
  expect((await request(path, { token: null })).status).toBe(403);
  expect((await request(`${REPO}/actions/jobs/2/logs`)).status).toBe(410);
});

test("a mistake in a test's world says how to mend it", () => {
  const repo = widgets();
  repo.addIssue();
  expect(() => widgets()).toThrow(/already exists/);
  expect(() => github.addRepository("widgets")).toThrow(/owner\/name/);
  expect(() => repo.addPullRequest({ number: 1 })).toThrow(/already exists/);
  expect(() => repo.addIssue({ createdAt: "soon" })).toThrow(/ISO 8601/);
});
