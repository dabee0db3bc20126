import { startFakeBitbucket } from "@pullscope/fake-bitbucket";
import * as Result from "effect/Result";
import { afterAll } from "vitest";
import { describeForge } from "../../../test-support/forge-conformance.ts";
import { bitbucketForge } from "../src/index.ts";

const bitbucket = await startFakeBitbucket();
afterAll(() => bitbucket.close());

const FAULTS = {
  401: "unauthorized",
  429: { kind: "rate_limit", retryAfterSeconds: 600 },
  503: { kind: "server_error", status: 503 },
  stall: { kind: "stall", afterHeaders: true },
};

const logged = (server, storage) =>
  server.requests.map(({ credentials }) => ({ storage, hasCredentials: Object.keys(credentials).length > 0 }));

describeForge({
  has: { tracker: false, git: true },
  anonymous: { pullRequests: true },
  secret: bitbucket.token,
  forge: ({ token, http }) =>
    Result.getOrThrow(bitbucketForge({ ...http, env: bitbucket.env, token: token ? undefined : null })),
  reset: () => bitbucket.reset(),
  addRepository: (name) => {
    const repository = bitbucket.addRepository(name);
    return {
      ref: `bitbucket.org/${name}`,
      addPullRequest: ({ title, branch, log, reviewer, comment }) => {
        const { ref, number } = repository.addPullRequest({
          title,
          sourceBranch: branch,
          statuses: [{ key: "build" }],
          pipelines: [{ steps: [{ name: "test", state: "FAILED", log }] }],
          reviews: [{ user: reviewer, state: "approved" }],
          comments: [{ user: reviewer, body: comment }],
        });
        return { ref, jobLink: `https://bitbucket.org/${name}/pipelines/results/${number}` };
      },
    };
  },
  fail: (fault, options) => bitbucket.fail(FAULTS[fault], options),
  requests: () => [...logged(bitbucket, false), ...logged(bitbucket.storage, true)],
  openReplies: () => bitbucket.openReplies(),
});
