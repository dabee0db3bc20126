export { createGitLabClient, type GitLabClient, type GitLabClientOptions } from "./client.ts";
export type { GitLabConfig, GitLabOptions } from "./config.ts";
export { GitLabError } from "./errors.ts";
export { findGitLabToken } from "./find-token.ts";
export { type GitLabForge, gitLabForge } from "./forge.ts";
export { gitlabLogDialect } from "./log-dialect.ts";
export { type GitLabServer, resolveGitLabServers } from "./servers.ts";
