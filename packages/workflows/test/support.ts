import { onTestFinished } from "vitest";
import { startWorld } from "../../../test-support/world.ts";
import { createPullscope } from "../src/index.ts";

export const openPullscope = (options) => {
  const pullscope = createPullscope(options);
  onTestFinished(() => pullscope.close());
  return pullscope;
};

/** One pull request on a fake GitHub, and a way to read it. */
export const pullRequestWorld = async (repository, pullRequest, options = {}) => {
  const { github, env } = await startWorld();
  const repo = github.addRepository("acme/widgets", repository);
  const pr = repo.addPullRequest(pullRequest);
  const pullscope = openPullscope({ env, ...options });
  const read = async (input = {}, tool = "github_pr_context") => {
    const answer = await pullscope.call(tool, { prUrl: pr.url, ...input });
    return { ...answer, text: answer.result.content[0].text, data: answer.result.ephemeral?.json_data };
  };
  return { github, env, repo, pr, pullscope, read };
};

export const kinds = (data) => data.merge_blockers.map((blocker) => blocker.kind);
export const statuses = (checks) => Object.fromEntries(checks.map((check) => [check.name, check.status]));
