import { expect, it, onTestFinished } from "vitest";
import { startWorld } from "../../../test-support/world.ts";
import { startFakeBitbucket } from "../../fake-bitbucket/src/index.ts";
import { startFakeGitLab } from "../../fake-gitlab/src/index.ts";
import { openPullscope } from "./support.ts";
import { hour } from "./verdict-world.ts";

const at = (count) => hour(count).toISOString();

const contextOf = async (fake, variables, prUrl) => {
  onTestFinished(() => fake.close());
  const pullscope = openPullscope({ env: { ...(await startWorld()).env, ...variables } });
  const { data } = await pullscope.call("github_pr_context", { prUrl, wait_for_checks_ms: 1 });
  expect((await pullscope.call("analyze_pr", { prUrl })).data.next_step).toBe(data.next_step);
  return data;
};

const jobs = (...list) => ({ approvedBy: ["reviewer"], pipeline: { jobs: [{ name: "unit" }, ...list] } });
const MANUAL = jobs({ name: "e2e", status: "created" }, { name: "deploy", status: "manual" });
const broke = (reason, before = "") =>
  jobs({
    name: "e2e",
    status: "failed",
    failureReason: "runner_system_failure",
    trace: `${before}\nERROR: Job failed (system failure): ${reason}\n`,
  });
const OBJECTION = { body: "requested changes", system: "requested_changes", createdAt: at(1) };
const PUSH = { body: "added 1 commit", system: "commit", author: "author", createdAt: at(2) };
const objected = (...notes) => ({ ...jobs(), approvedBy: [], reviewers: { reviewer: "requested_changes" }, notes });

it.each([
  ["a manual job", { pipeline: { ...MANUAL.pipeline, status: "manual" } }, /manual job deploy/, "workflow_approval"],
  ["a job that is yet to start", jobs({ name: "e2e", status: "created" }), /^Wait/, "timed_out"],
  ["a job that may fail", jobs({ name: "lint", status: "failed", allowFailure: true }), /merge it/, "finished"],
  ["a job that may not", jobs({ name: "lint", status: "failed" }), /^Author: .*lint/, "finished"],
  ["a runner that lost its pod", broke('pods "runner-1" not found'), /infrastructure/, "finished"],
  ["a runner that lacked an image", broke("node:222: manifest unknown"), /^Author: .*e2e/, "finished"],
  ["a runner that killed the job", broke("exit code: 137, reason: 'OOMKilled'"), /^Author: .*e2e/, "finished"],
  ["a runner lost after a failed test", broke("EOF", "--- FAIL: TestTotal (0.00s)"), /fix the cause/, "finished"],
  ["a change request", objected(OBJECTION), /make the changes/, "finished"],
  ["a change request and a push", objected(OBJECTION, PUSH), /later commits/, "finished"],
])("GitLab, with no pipeline required: %s", async (_, state, step, ended) => {
  const gitlab = await startFakeGitLab();
  gitlab.addProject("acme/widgets", { members: { reviewer: 40 } }).addMergeRequest({ createdAt: at(0), ...state });
  const variables = { PULLSCOPE_GITLAB_API_URL: `${gitlab.url}/api/v4`, GITLAB_TOKEN: gitlab.token };
  const { next_step, wait } = await contextOf(gitlab, variables, "gitlab.com/acme/widgets!1");
  expect([next_step, wait.ended]).toEqual([expect.stringMatching(step), ended]);
});

it.each([
  ["a reviewer", { reviewers: ["reviewer"] }, "author"],
  ["an approver", { reviews: [{ user: "reviewer", state: "approved", at: at(1) }] }, "author"],
  ["anyone else", {}, "unknown"],
])("Bitbucket: a request by %s", async (_, state, next_move) => {
  const bitbucket = await startFakeBitbucket();
  const comments = [{ body: "Please add a test.", at: at(2) }];
  bitbucket
    .addRepository("acme/widgets")
    .addPullRequest({ createdAt: at(0), commits: [{ at: at(0) }], comments, ...state });
  const prUrl = "https://bitbucket.org/acme/widgets/pull-requests/1";
  expect(await contextOf(bitbucket, bitbucket.env, prUrl)).toMatchObject({ next_move });
});
