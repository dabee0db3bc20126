import { startFakeGitHub } from "../../packages/fake-github/src/index.ts";
import { randomStream } from "../random.ts";
import type { Ways } from "../world/truth.ts";
import { armEverydayFaults, chooseFaults, refuseForGood, spoilFields } from "./github-faults.ts";
import { GitHubMirror } from "./github-mirror.ts";
import { type Stage, stopAll } from "./stage.ts";

const UNLIMITED = { core: 1e6, graphql: 1e6, search: 1e6, anonymous: 1e6 };

const WAYS: Ways = {
  namespace: "acme",
  marks: { issue: "#", pull_request: "#" },
  transfers: true,
  mergeIsClosing: true,
  kept: (facts) => facts,
  passes: (checks, required) =>
    required.every((name) => checks.findLast((check) => check.name === name)?.state === "success"),
};

export const startGitHub = async (seed: number): Promise<Stage> => {
  const github = await startFakeGitHub({ rateLimits: UNLIMITED });
  const faults = chooseFaults(randomStream(`faults ${seed}`));
  const { GITHUB_API_URL, GH_TOKEN } = github.env;
  let mirror: GitHubMirror;
  return {
    ways: WAYS,
    description: `GitHub, faults: ${JSON.stringify(faults)}`,
    token: github.token,
    stalls: faults.some(({ kind }) => kind === "stall"),
    env: (hasToken) => ({ GITHUB_API_URL, ...(hasToken ? { GH_TOKEN } : {}) }),
    mirror: (world) => {
      mirror = new GitHubMirror(github, world);
      return mirror;
    },
    storm: (world, rate) => {
      const stops = [github.chaos({ seed, rate, faults }), spoilFields(github, randomStream(`fields ${seed}`))];
      const random = randomStream(`refusals ${seed}`);
      const thread = random.pick(world.threads);
      const { lacksScope, stop } = refuseForGood(github, thread.kind, mirror.served(thread).id, random);
      armEverydayFaults(github, randomStream(`everyday ${seed}`));
      return { lacksScope, stop: stopAll([...stops, stop]) };
    },
    onRequest: (hook) =>
      github.onRequest(({ operationName, path, search, variables }) => {
        const summary = `${operationName ?? path} ${JSON.stringify(operationName ? variables : search)}`;
        hook({ isLaterPage: Boolean(variables.after ?? search.after ?? search.page), summary });
      }),
    requests: () => github.requests,
    openReplies: () => github.openReplies(),
    close: () => github.close(),
  };
};
