import { startWorld, times } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";

export const REPO = "acme/widgets";
export const refs = (count, from = 1) => times(count, (index) => `${REPO}#${from + index}`);

/** Ten minutes apart, and long ago. */
export const dated = (index) => {
  const time = new Date(Date.UTC(2024, 0, 1) + index * 600_000);
  return { createdAt: time, updatedAt: time };
};

/** A repository on a fake GitHub, and tools that wait for their jobs and throw on a refusal. */
export const corpusWorld = async ({ issues = 0, pullRequests = 0, anonymous = false, repository = {} } = {}) => {
  const world = await startWorld();
  const { github } = world;
  const env = anonymous ? { ...world.env, GH_TOKEN: undefined } : world.env;
  const repo = github.addRepository(REPO, repository);
  times(issues, (index) => repo.addIssue(dated(index)));
  times(pullRequests, (index) => repo.addPullRequest(dated(issues + index)));
  const open = () => {
    const pullscope = openPullscope({ env });
    const run = async (tool, input) => {
      const answer = await pullscope.call(tool, input, { untilDone: true });
      if (answer.outcome === "error") throw new Error(answer.problem.message);
      return answer.data;
    };
    const sync = async (input) =>
      (await run("github.sync_threads", { repositories: [REPO], ...input })).result.items[0];
    const hydrate = async (threads, facets = ["issue_comments"]) =>
      (await run("github.hydrate_threads", { threads, facets })).result;
    const thread = async (ref, input) => (await run("corpus.get_threads", { threads: [ref], ...input })).items[0];
    const coverage = async (facet) =>
      (await run("corpus.get_coverage", { targets: [REPO] })).items[0].value.facets.find((one) => one.facet === facet);
    const openIssues = async (name = REPO) => (await run("corpus.rank_threads", { repositories: [name] })).total;
    return { pullscope, run, sync, hydrate, thread, coverage, openIssues };
  };
  /** The requests that `work` causes. */
  const requestsOf = async (work) => {
    const before = github.requests.length;
    await work();
    return github.requests.slice(before);
  };
  return { github, env, repo, open, requestsOf, ...open() };
};
