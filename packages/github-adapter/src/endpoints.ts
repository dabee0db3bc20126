import { FORGE_NAMES, isLoopback, type RepositoryRef } from "@pullscope/core";
import { type Environment, readBaseUrl, withoutSlash } from "@pullscope/http";
import * as Result from "effect/Result";
import { failed, GitHubError } from "./errors.ts";

/** The addresses of one GitHub host. Get them from `resolveEndpoints`. */
export interface Endpoints {
  /** The host that a corpus belongs to. A server on loopback stands in for `github.com`. */
  readonly host: string;
  /** No URL ends in a slash. */
  readonly api_url: string;
  readonly graphql_url: string;
  readonly server_url: string;
  /** The variables that may hold this host's token. The first that is set wins. */
  readonly token_variables: ReadonlyArray<string>;
  /** The hosts that a link may name. */
  readonly link_hosts: ReadonlyArray<string>;
}

const GITHUB = "github.com";
const CLOUD_TOKENS = ["GH_TOKEN", "GITHUB_TOKEN"];
const ENTERPRISE_TOKENS = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];

const isCloud = (host: string): boolean => host === GITHUB || host.endsWith(".ghe.com");

const webHost = (url: URL): string => {
  const bare = url.host.replace(/^(api|www)\./, "");
  return isCloud(bare) ? bare : url.host;
};

const readUrl = (env: Environment, variable: string): Result.Result<URL | null, GitHubError> =>
  Result.mapError(
    readBaseUrl(env, variable, {
      tokenVariable: "GH_TOKEN",
      exampleHost: variable === "GH_HOST" ? "github.example.com" : undefined,
    }),
    (problem) => new GitHubError(problem),
  );

const tokenVariables = (host: string, apiAloneNamesHost: boolean): ReadonlyArray<string> => {
  if (isCloud(host)) return CLOUD_TOKENS;
  // Actions on an Enterprise Server sets GITHUB_API_URL, and its GITHUB_TOKEN belongs to that server.
  return apiAloneNamesHost ? [...ENTERPRISE_TOKENS, ...CLOUD_TOKENS] : ENTERPRISE_TOKENS;
};

/** Reads `GH_HOST`, `GITHUB_API_URL`, `GITHUB_GRAPHQL_URL` and `GITHUB_SERVER_URL`. */
export const resolveEndpoints = (env: Environment): Result.Result<Endpoints, GitHubError> =>
  Result.gen(function* () {
    const named = yield* readUrl(env, "GH_HOST");
    // Actions always sets the overrides to github.com, which must not receive the token of the host in GH_HOST.
    const override = (name: string) =>
      Result.map(readUrl(env, name), (url) =>
        url && named && webHost(url) === GITHUB && webHost(named) !== GITHUB ? null : url,
      );
    const api = yield* override("GITHUB_API_URL");
    const graphql = yield* override("GITHUB_GRAPHQL_URL");
    const server = yield* override("GITHUB_SERVER_URL");

    const [remoteServer, remoteApi] = [server, api].map((url) => (url && !isLoopback(url) ? url : null));
    const home = named ?? remoteServer ?? remoteApi;
    const host = home ? webHost(home) : GITHUB;
    const origin = `${home?.protocol ?? "https:"}//${host}`;
    const api_url = api ? withoutSlash(api) : isCloud(host) ? `https://api.${host}` : `${origin}/api/v3`;
    const server_url = server ? withoutSlash(server) : api ? `${api.protocol}//${webHost(api)}` : origin;
    return {
      host,
      api_url,
      graphql_url: graphql ? withoutSlash(graphql) : `${api_url.replace(/\/api\/v3$/, "/api")}/graphql`,
      server_url,
      token_variables: tokenVariables(host, named === null && api !== null),
      link_hosts: [...new Set([host, webHost(new URL(server_url)), ...(named || remoteServer ? [] : [GITHUB])])],
    };
  });

export const acceptsHost = (
  endpoints: Endpoints,
  { host, forge }: Pick<RepositoryRef, "host" | "forge">,
): Result.Result<void, GitHubError> => {
  if (forge !== undefined) {
    const message = `Invalid URL or ref: ${host} is ${FORGE_NAMES[forge]}, not GitHub, so nothing was sent. Use that forge's adapter.`;
    return Result.fail(failed("unconfigured_host", message));
  }
  return host === null || endpoints.link_hosts.includes(host)
    ? Result.succeed(undefined)
    : Result.fail(
        failed(
          "unconfigured_host",
          `Invalid URL or ref: the host ${host} is not configured (${endpoints.host} is), so nothing was sent. ` +
            `If it is a GitHub host that you trust, set GH_HOST=${host} and ` +
            `${isCloud(host) ? "GH_TOKEN" : "GH_ENTERPRISE_TOKEN"}.`,
        ),
      );
};
