import { type Check, type Forge, formatRepositoryRef, type Problem } from "@pullscope/core";
import type { FoundToken } from "@pullscope/http";
import * as Effect from "effect/Effect";
import { githubLogDialect } from "./log-dialect.ts";
import type { GitHubService } from "./service.ts";

/** An Actions check run has the id of its job. */
const jobIdOf = (check: Check): number | null =>
  check.app_slug === "github-actions" || (check.app_slug === null && check.workflow !== null) ? check.id : null;

/** `/actions/runs/RUN` alone names a workflow run, which has no single log. */
const JOB_PAGE = /^\/[^/]+\/[^/]+\/(?:actions\/runs\/\d+\/job|runs)\/(\d+)\/?$/;

const NO_REVIEWER_LIST: Problem = {
  status: "unavailable",
  reason: "unsupported",
  message: "The pull requests that you are to review cannot be listed on GitHub. Give their refs instead.",
};

/** GitHub behind the port that all forges share. `found` is the look-up that the service takes its token from. */
export const gitHubForge = (github: GitHubService, found: Effect.Effect<FoundToken | null>): Forge => {
  const { host, link_hosts, server_url } = github.endpoints;
  return {
    kind: "github",
    host,
    aliases: link_hosts.filter((alias) => alias !== host),
    tokenSource: Effect.map(found, (token) => token?.source ?? null),
    pullRequestContext: github.pullRequestContext,
    pullRequestSnapshots: github.pullRequestSnapshots,
    findPullRequestForBranch: github.findPullRequestForBranch,
    failureDetails: (repository, check) => {
      const jobId = jobIdOf(check);
      return {
        log: jobId === null ? null : github.jobLog(repository, jobId),
        annotations: check.id === null ? null : github.checkAnnotations(repository, check.id),
      };
    },
    linkedLog: (repository, link) => {
      const address = link.includes("://") ? link : `https://${link}`;
      const url = URL.canParse(address) ? new URL(address) : null;
      const jobId = url && link_hosts.includes(url.host.replace(/^www\./, "")) && JOB_PAGE.exec(url.pathname)?.[1];
      return jobId ? github.jobLog(repository, Number(jobId)) : null;
    },
    logDialect: githubLogDialect,
    threadHeaders: github.threadHeaders,
    viewer: github.viewer,
    myPullRequests: ({ role, ...page }) =>
      role === "reviewer"
        ? (github.pullRequestsToReview?.(page) ?? Effect.fail(NO_REVIEWER_LIST))
        : github.authoredPullRequests(page),
    diagnose: github.diagnose,
    tracker: { repositories: github.repositories, threadPage: github.threadPage, threadFacets: github.threadFacets },
    git: {
      remote: (repository) =>
        Effect.map(found, (token) => ({
          url: `${server_url}/${formatRepositoryRef(repository)}.git`,
          token: token?.token,
          username: "x-access-token",
        })),
      pullRef: "refs/pull/*/head",
    },
  };
};
