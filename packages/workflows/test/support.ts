import * as Schema from "effect/Schema";
import { onTestFinished } from "vitest";
import { startWorld } from "../../../test-support/world.ts";
import { createPullscope } from "../src/index.ts";
import { findTool } from "../src/runtime/catalog.ts";

/** Throws unless `data`, as it travels, is what the tool declares. */
export const checkOutput = (tool, data) =>
  Schema.decodeUnknownSync(findTool(tool).output)(JSON.parse(JSON.stringify(data)));

/** As many retries as by default, without the pauses. */
const QUICK_RETRIES = { delaysMs: [1, 1], mergeabilityDelayMs: 1 };

export const openPullscope = (options) => {
  const pullscope = createPullscope({ github: { retry: QUICK_RETRIES }, ...options });
  onTestFinished(() => pullscope.close());
  const call = async (tool, input, callOptions) => {
    const answer = await pullscope.call(tool, input, callOptions);
    if (answer.outcome !== "error") checkOutput(tool, answer.data);
    return answer;
  };
  return { ...pullscope, call };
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
