import { startFakeGitHub } from "@pullscope/fake-github";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { afterAll } from "vitest";
import { describeForge } from "../../../test-support/forge-conformance.ts";
import { findGitHubToken, gitHubForge, resolveEndpoints } from "../src/index.ts";
import { makeGitHub } from "../src/service.ts";

const github = await startFakeGitHub();
afterAll(() => github.close());

const FAULTS = {
  401: "unauthorized",
  429: { kind: "rate_limit", status: 429, resetInSeconds: 600 },
  503: { kind: "server_error", status: 503 },
  stall: { kind: "stall", afterHeaders: true },
};

describeForge({
  has: { tracker: true, git: true },
  anonymous: { pullRequests: true },
  secret: github.token,
  forge: ({ token, http }) => {
    const { env } = github;
    const endpoints = Result.getOrThrow(resolveEndpoints(env));
    const found = findGitHubToken(endpoints, { env: token ? env : {}, cwd: ".", discover: false });
    const config = { ...http, endpoints, env, token: Effect.map(found, (it) => it?.token ?? null) };
    return gitHubForge(makeGitHub(config), found);
  },
  reset: () => github.reset(),
  addRepository: (name) => {
    const repository = github.addRepository(name);
    let jobId = 7_000;
    return {
      ref: name,
      addPullRequest: ({ title, branch, log, reviewer, comment }) => {
        jobId += 1;
        const { ref } = repository.addPullRequest({
          title,
          author: "viewer",
          head: { branch },
          checks: [{ name: "build" }, { name: "test", id: jobId, conclusion: "FAILURE", log }],
          reviews: [{ author: reviewer, state: "APPROVED" }],
          comments: [{ author: reviewer, body: comment }],
        });
        return { ref, jobLink: `https://github.com/${name}/actions/runs/1/job/${jobId}?pr=1` };
      },
      addIssue: ({ title, comment }) => repository.addIssue({ title, comments: [{ body: comment }] }),
    };
  },
  fail: (fault, options) => github.fail(FAULTS[fault], options),
  requests: () =>
    github.requests.map(({ api, authorized }) => ({
      storage: api === "logs",
      hasCredentials: authorized,
    })),
  openReplies: () => github.openReplies(),
});
