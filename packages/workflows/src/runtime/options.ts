import type { BitbucketOptions } from "@pullscope/bitbucket-adapter";
import type { Forge } from "@pullscope/core";
import type { GitHubConfig } from "@pullscope/github-adapter";
import type { GitLabClientOptions } from "@pullscope/gitlab-adapter";

/** How `createPullscope` is configured. */
export interface PullscopeOptions {
  /** Configuration, as environment variables. Default: `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Where relative paths and `.env` are looked for. Default: the working folder. */
  readonly cwd?: string;
  /** Used in place of GitHub's token in `env`. Null reads every forge anonymously. */
  readonly token?: string | null;
  /** With no token in `env`, try `./.env` and then the login of `gh` or `glab`, as the CLI and the MCP server do. Default: false. */
  readonly discoverToken?: boolean;
  /** How long to wait for GitHub, and when to ask again. Default: 15 s a request, and retries after 0.5 s and 2 s. */
  readonly github?: Pick<GitHubConfig, "timeoutMs" | "retry">;
  /** The same for GitLab, and a token to use in place of `GITLAB_TOKEN`. */
  readonly gitlab?: Pick<GitLabClientOptions, "timeoutMs" | "retry" | "token">;
  /** The same for Bitbucket Cloud, and credentials to use in place of those in `env`. */
  readonly bitbucket?: Pick<BitbucketOptions, "timeoutMs" | "retry" | "token" | "email">;
  /** Adapters of your own. Each is given the refs on its host, in place of a built-in one for GitLab or Bitbucket. */
  readonly forges?: ReadonlyArray<Forge>;
}

export type ResolvedOptions = PullscopeOptions & Required<Pick<PullscopeOptions, "env" | "cwd" | "discoverToken">>;

export const resolveOptions = (options: PullscopeOptions): ResolvedOptions => ({
  ...options,
  env: options.env ?? process.env,
  cwd: options.cwd ?? process.cwd(),
  discoverToken: options.discoverToken ?? false,
});
