import type { Problem } from "@pullscope/core";
import { type Environment, readBaseUrl, withoutSlash } from "@pullscope/http";
import * as Result from "effect/Result";

/** One GitLab, as the environment describes it. */
export interface GitLabServer {
  /** As refs spell it: in lower case, with its port and sub-path. */
  readonly host: string;
  /** Other hosts whose links name the same things. */
  readonly aliases: ReadonlyArray<string>;
  /** Where git reaches it. */
  readonly server_url: string;
  readonly api_url: string;
  readonly graphql_url: string;
  /** The variable that sets its address. */
  readonly address_variable: string;
  /** Empty for the server that `GITLAB_TOKEN` is not meant for. */
  readonly token_variables: ReadonlyArray<string>;
  /** What is wrong with its address. Every call then fails with this, and nothing is sent. */
  readonly problem?: Problem;
}

export const TOKEN_VARIABLES = ["GITLAB_TOKEN", "GITLAB_ACCESS_TOKEN"];
const PUBLIC_HOST = "gitlab.com";
const API_OVERRIDE = "PULLSCOPE_GITLAB_API_URL";

const rootOf = (url: URL) => withoutSlash(url).replace(/\/api\/v4$/, "");

/** The host in a value of `GITLAB_HOST`, as refs spell it, even if the value is not fit for use. */
export const hostIn = (value: string): string | null => {
  const text = value.includes("://") ? value.trim() : `https://${value.trim()}`;
  const url = URL.canParse(text) ? new URL(text) : null;
  return url?.host ? (url.host + url.pathname).replace(/(?:\/api\/v4)?\/?$/, "").toLowerCase() : null;
};

const addresses = (root: string) => ({
  server_url: root,
  api_url: `${root}/api/v4`,
  graphql_url: `${root}/api/graphql`,
});

const publicServer = (env: Environment, token_variables: ReadonlyArray<string>): GitLabServer => {
  const server = {
    host: PUBLIC_HOST,
    aliases: [`www.${PUBLIC_HOST}`],
    ...addresses(`https://${PUBLIC_HOST}`),
    address_variable: API_OVERRIDE,
    token_variables,
  };
  const override = readBaseUrl(env, API_OVERRIDE, { tokenVariable: "GITLAB_TOKEN" });
  if (Result.isFailure(override)) return { ...server, problem: override.failure };
  if (override.success === null) return server;
  const root = rootOf(override.success);
  const aliases = [...server.aliases, hostIn(root) ?? PUBLIC_HOST];
  return { ...server, ...addresses(root), api_url: withoutSlash(override.success), aliases };
};

/**
 * The server in `GITLAB_HOST` if there is one, and then gitlab.com. A bad address spoils only its own server, so that a
 * variable set for another program does not stop the reading of other forges.
 */
export const resolveGitLabServers = (env: Environment): readonly [GitLabServer, ...Array<GitLabServer>] => {
  const value = env.GITLAB_HOST?.trim() || PUBLIC_HOST;
  const host = hostIn(value);
  if (host === PUBLIC_HOST) return [publicServer(env, TOKEN_VARIABLES)];
  const url = readBaseUrl(env, "GITLAB_HOST", { tokenVariable: "GITLAB_TOKEN", exampleHost: "gitlab.example.com" });
  const problem = Result.isFailure(url) ? { problem: url.failure } : {};
  const other = publicServer(env, []);
  if (host === null) return [{ ...other, ...problem }];
  const root = Result.isSuccess(url) && url.success ? rootOf(url.success) : `https://${host}`;
  const own = { host, aliases: [], address_variable: "GITLAB_HOST", token_variables: TOKEN_VARIABLES };
  return [{ ...own, ...addresses(root), ...problem }, other];
};
