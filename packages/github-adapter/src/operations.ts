import type {
  BranchQuery,
  ContextOptions,
  PageRequest,
  RepositoryRef,
  ThreadFacetsRequest,
  ThreadPageRequest,
  ThreadRef,
} from "@pullscope/core";
import { readAuthoredPage } from "./account/authored.ts";
import { diagnose } from "./account/diagnose.ts";
import { readToReviewPage } from "./account/to-review.ts";
import { readViewer } from "./account/viewer.ts";
import { type GitHubConfig, withDefaults } from "./config.ts";
import { makeGraphql } from "./graphql/client.ts";
import { streamJobLog } from "./job-log.ts";
import { findForBranch } from "./pull-request/find-for-branch.ts";
import { readContext, readSnapshots } from "./pull-request/read.ts";
import { readAnnotations } from "./pull-request/rest-checks.ts";
import { readRepositories } from "./repository/read.ts";
import { searchRepositories } from "./repository/search.ts";
import type { RepositorySearch } from "./repository/search-types.ts";
import { makeRest } from "./rest/client.ts";
import { readThreadPage } from "./thread/page.ts";
import { readFacets, readHeaders } from "./thread/read.ts";
import { makeGitHubTransport } from "./transport.ts";

/** Everything behind the service, over one transport. */
export const makeOperations = (given: GitHubConfig) => {
  const config = withDefaults(given);
  const transport = makeGitHubTransport(given);
  const rest = makeRest(transport, config.endpoints);
  const apis = { graphql: makeGraphql(transport, config), rest, config };
  return {
    pullRequestContext: (ref: ThreadRef, options: ContextOptions) => readContext(apis, ref, options),
    pullRequestSnapshots: (refs: ReadonlyArray<ThreadRef>) => readSnapshots(apis, refs),
    findPullRequestForBranch: (query: BranchQuery) => findForBranch(rest, config.endpoints, query),
    checkAnnotations: (repository: RepositoryRef, checkRunId: number) => readAnnotations(rest, repository, checkRunId),
    jobLog: (repository: RepositoryRef, jobId: number) =>
      streamJobLog(transport, rest.route(repository, ["actions", "jobs", jobId, "logs"])),
    searchRepositories: (search: RepositorySearch) => searchRepositories(apis, search),
    repositories: (refs: ReadonlyArray<RepositoryRef>) => readRepositories(apis, refs),
    threadPage: (repository: RepositoryRef, request: ThreadPageRequest) => readThreadPage(apis, repository, request),
    threadHeaders: (refs: ReadonlyArray<ThreadRef>) => readHeaders(apis, refs),
    threadFacets: (requests: ReadonlyArray<ThreadFacetsRequest>) => readFacets(apis, requests),
    viewer: () => readViewer(apis),
    authoredPullRequests: (request: PageRequest) => readAuthoredPage(apis, request),
    pullRequestsToReview: (request: Omit<PageRequest, "state">) => readToReviewPage(apis, request),
    diagnose: () => diagnose(apis),
  };
};

export type Operations = ReturnType<typeof makeOperations>;
