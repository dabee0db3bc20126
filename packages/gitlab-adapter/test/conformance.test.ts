import { startFakeGitLab } from "@pullscope/fake-gitlab";
import * as Effect from "effect/Effect";
import { afterAll, describe } from "vitest";
import { describeForge } from "../../../test-support/forge-conformance.ts";
import { gitLabForge, resolveGitLabServers } from "../src/index.ts";
import { isGraphql, MEMBERS } from "./support.ts";

const FAULTS = {
  401: { kind: "unauthorized" },
  429: { kind: "rate_limit", retryAfterSeconds: 600 },
  503: { kind: "server_error", status: 503 },
  stall: { kind: "stall", afterHeaders: true },
};

describe.each([
  ["Enterprise Edition", {}],
  ["an old Community Edition under a sub-path", { edition: "ce", version: "15.11.0", subPath: "/gitlab" }],
  ["a server without GraphQL", { rest: true }],
])("%s", async (_name, options) => {
  const fake = await startFakeGitLab(options);
  afterAll(() => fake.close());
  const [server] = resolveGitLabServers({ GITLAB_HOST: fake.url });
  describeForge({
    has: { tracker: true, git: true },
    anonymous: { pullRequests: true },
    secret: fake.token,
    forge: ({ token, http }) =>
      gitLabForge({
        ...http,
        env: {},
        server,
        token: Effect.succeed(token ? { token: fake.token, source: "a test" } : null),
      }),
    reset: () => {
      fake.reset();
      if (options.rest) fake.fail({ kind: "reply", status: 404 }, { when: isGraphql });
    },
    addRepository: (name) => {
      const project = fake.addProject(name, { members: MEMBERS });
      return {
        ref: project.url,
        addPullRequest: ({ title, branch, log, reviewer, comment }) => {
          const request = project.addMergeRequest({
            title,
            author: "viewer",
            sourceBranch: branch,
            reviewers: { [reviewer]: "approved" },
            notes: [{ author: reviewer, body: comment }],
            pipeline: { jobs: [{ name: "build" }, { name: "test", status: "failed", trace: log }] },
          });
          return { ref: request.url, jobLink: request.job("test").url };
        },
        addIssue: ({ title, comment }) => ({ ref: project.addIssue({ title, notes: [{ body: comment }] }).url }),
      };
    },
    fail: (fault, more) => fake.fail(FAULTS[fault], more),
    requests: () =>
      fake.requests.map(({ credentials }) => ({ storage: false, hasCredentials: Object.keys(credentials).length > 0 })),
    openReplies: () => fake.openReplies(),
  });
});
