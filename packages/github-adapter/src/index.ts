export type {
  AuthoredPage,
  Diagnosis,
  RepositoryReading,
  ThreadFacetsRequest,
  ThreadPage,
  ThreadPageRequest,
  ThreadReading,
  Viewer,
} from "@pullscope/core";
export { makeRequestBudget, RequestBudget } from "@pullscope/core";
export type { FoundToken } from "@pullscope/http";
export { createGitHubClient, type GitHubClient, type GitHubClientOptions } from "./client.ts";
export type { GitHubConfig } from "./config.ts";
export { type Endpoints, resolveEndpoints } from "./endpoints.ts";
export { GitHubError } from "./errors.ts";
export { findGitHubToken } from "./find-token.ts";
export { gitHubForge } from "./forge.ts";
export { githubLogDialect } from "./log-dialect.ts";
export type { RepositorySearch, RepositorySearchPage } from "./repository/search-types.ts";
export { GitHub, type GitHubService } from "./service.ts";
