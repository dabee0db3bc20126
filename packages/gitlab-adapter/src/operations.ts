import type * as Core from "@pullscope/core";
import { diagnose, readMine, readViewer } from "./account.ts";
import { makeApi } from "./api/api.ts";
import type { GitLabConfig } from "./config.ts";
import type { JobPlace } from "./job-links.ts";
import { findForBranch } from "./merge-request/find-for-branch.ts";
import { readJobLog } from "./merge-request/job-log.ts";
import { readContext, readSnapshots } from "./merge-request/read.ts";
import { readRepositories } from "./repository.ts";
import { readFacets } from "./thread/facets.ts";
import { readHeaders } from "./thread/look-up.ts";
import { readPage } from "./thread/page.ts";

/** All that sends requests. Its refs are known to be on this server. */
export const makeOperations = (config: GitLabConfig) => {
  const api = makeApi(config);
  return {
    context: (ref: Core.ThreadRef, options: Core.ContextOptions) => readContext(api, ref, options),
    snapshots: (refs: ReadonlyArray<Core.ThreadRef>) => readSnapshots(api, refs),
    findForBranch: (query: Core.BranchQuery) => findForBranch(api, query),
    jobLog: (job: JobPlace) => readJobLog(api, job),
    headers: (refs: ReadonlyArray<Core.ThreadRef>) => readHeaders(api, refs),
    viewer: () => readViewer(api),
    mine: (request: Core.MyPullRequestsRequest) => readMine(api, request),
    diagnose: () => diagnose(api),
    repositories: (refs: ReadonlyArray<Core.RepositoryRef>) => readRepositories(api, refs),
    page: (repository: Core.RepositoryRef, request: Core.ThreadPageRequest) => readPage(api, repository, request),
    facets: (requests: ReadonlyArray<Core.ThreadFacetsRequest>) => readFacets(api, requests),
  };
};

export type Operations = ReturnType<typeof makeOperations>;
