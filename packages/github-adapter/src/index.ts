export { createGitHubClient, type GitHubClient, type GitHubClientOptions } from "./client.ts";
export type { GitHubConfig } from "./config.ts";
export { type Endpoints, resolveEndpoints } from "./endpoints.ts";
export { GitHubError } from "./errors.ts";
export { makeRequestBudget, RequestBudget } from "./request-budget.ts";
export type {
  AuthoredPage,
  Diagnosis,
  RepositoryReading,
  RepositorySearch,
  RepositorySearchPage,
  ThreadFacetsRequest,
  ThreadPage,
  ThreadPageRequest,
  ThreadReading,
  Viewer,
} from "./requests.ts";
export { GitHub, type GitHubService } from "./service.ts";
