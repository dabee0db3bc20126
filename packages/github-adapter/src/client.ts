import {
  type Annotation,
  type AuthoredPage,
  type Batch,
  type ContextOptions,
  type Diagnosis,
  formatThreadRef,
  type HydratedFacet,
  type InvalidRef,
  type PageRequest,
  type PullRequestContext,
  type PullRequestSnapshot,
  parseRepositoryRef,
  parseThreadRef,
  type RepositoryReading,
  type ThreadHeader,
  type ThreadKind,
  type ThreadPage,
  type ThreadReading,
  type ThreadRef,
  type Viewer,
} from "@pullscope/core";
import { batchOfKeys, type CallOptions, type Environment, runCall } from "@pullscope/http";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Stream from "effect/Stream";
import type { GitHubConfig } from "./config.ts";
import { resolveEndpoints } from "./endpoints.ts";
import { failed, type GitHubError } from "./errors.ts";
import type { RepositorySearch, RepositorySearchPage } from "./repository/search-types.ts";
import { makeGitHub } from "./service.ts";

/** What `createGitHubClient` takes. */
export interface GitHubClientOptions extends Pick<GitHubConfig, "timeoutMs" | "maxResponseBytes" | "retry"> {
  /** Default: the host's token variable in `env`. Null reads anonymously. */
  readonly token?: string | null;
  /** Holds the endpoint, proxy and token variables. Default: the process's environment. */
  readonly env?: Environment;
}

/** Refs are strings, as people paste them. A call rejects with a `GitHubError`. */
export interface GitHubClient {
  pullRequestContext(ref: string, options?: ContextOptions & CallOptions): Promise<PullRequestContext>;
  /** One item per ref, in input order. A bad ref fails its item, not the call. */
  pullRequestSnapshots(refs: ReadonlyArray<string>, options?: CallOptions): Promise<Batch<PullRequestSnapshot>>;
  /** Gives `owner/repo#12`, or null. */
  findPullRequestForBranch(
    query: { readonly repositories: ReadonlyArray<string>; readonly head?: string | null; readonly branch: string },
    options?: CallOptions,
  ): Promise<string | null>;
  checkAnnotations(repository: string, checkRunId: number, options?: CallOptions): Promise<Array<Annotation>>;
  jobLog(repository: string, jobId: number): AsyncIterable<Uint8Array>;
  searchRepositories(search: RepositorySearch, options?: CallOptions): Promise<RepositorySearchPage>;
  repositories(refs: ReadonlyArray<string>, options?: CallOptions): Promise<Batch<RepositoryReading>>;
  /** By default, the first 100 that are open. */
  threadPage(
    repository: string,
    request: Partial<PageRequest> & { readonly kind: ThreadKind },
    options?: CallOptions,
  ): Promise<ThreadPage>;
  threadHeaders(refs: ReadonlyArray<string>, options?: CallOptions): Promise<Batch<ThreadHeader>>;
  threadFacets(
    refs: ReadonlyArray<string>,
    facets: ReadonlyArray<HydratedFacet>,
    options?: CallOptions,
  ): Promise<Batch<ThreadReading>>;
  viewer(options?: CallOptions): Promise<Viewer>;
  /** By default, the first 100 that are open. */
  authoredPullRequests(request?: Partial<PageRequest>, options?: CallOptions): Promise<AuthoredPage>;
  /** Other people's open pull requests that request your review, or that you reviewed. By default, the first 100. */
  pullRequestsToReview?(request?: Partial<Omit<PageRequest, "state">>, options?: CallOptions): Promise<AuthoredPage>;
  diagnose(options?: CallOptions): Promise<Diagnosis>;
}

const asGitHubError = <A>(parsed: Result.Result<A, InvalidRef>) =>
  Result.mapError(parsed, ({ message }) => failed("invalid_ref", message));

const thread = (ref: string) => Effect.fromResult(asGitHubError(parseThreadRef(ref)));

const repository = (ref: string) => Effect.fromResult(asGitHubError(parseRepositoryRef(ref)));

const FIRST_PAGE = { state: "open", after: null, size: 100 } as const;

const batch = <Ref, A>(
  keys: ReadonlyArray<string>,
  parse: (key: string) => Result.Result<Ref, InvalidRef>,
  read: (refs: ReadonlyArray<Ref>) => Effect.Effect<Array<Result.Result<A, GitHubError>>>,
) => batchOfKeys(keys, (key) => asGitHubError(parse(key)), read);

/** The adapter for people who do not use Effect. Throws a `GitHubError` if the endpoint variables are invalid. */
export const createGitHubClient = (options: GitHubClientOptions = {}): Required<GitHubClient> => {
  const env = options.env ?? process.env;
  const endpoints = Result.getOrThrow(resolveEndpoints(env));
  const fromEnv = endpoints.token_variables.map((name) => env[name]?.trim()).find(Boolean) ?? null;
  const token = Effect.succeed(options.token === undefined ? fromEnv : options.token);
  const github = makeGitHub({ ...options, endpoints, env, token });

  const findForBranch = Effect.fnUntraced(function* (query: Parameters<GitHubClient["findPullRequestForBranch"]>[0]) {
    const found = yield* github.findPullRequestForBranch({
      repositories: yield* Effect.forEach(query.repositories, repository),
      head: query.head ? yield* repository(query.head) : null,
      branch: query.branch,
    });
    return found && formatThreadRef(found);
  });

  return {
    pullRequestContext: (ref, call) =>
      runCall(
        Effect.flatMap(thread(ref), (parsed) => github.pullRequestContext(parsed, call)),
        call,
      ),
    pullRequestSnapshots: (refs, call) => runCall(batch(refs, parseThreadRef, github.pullRequestSnapshots), call),
    findPullRequestForBranch: (query, call) => runCall(findForBranch(query), call),
    checkAnnotations: (ref, id, call) =>
      runCall(
        Effect.flatMap(repository(ref), (parsed) => github.checkAnnotations(parsed, id)),
        call,
      ),
    jobLog: (ref, id) =>
      Stream.toAsyncIterable(Stream.unwrap(Effect.map(repository(ref), (parsed) => github.jobLog(parsed, id)))),
    searchRepositories: (search, call) => runCall(github.searchRepositories(search), call),
    repositories: (refs, call) => runCall(batch(refs, parseRepositoryRef, github.repositories), call),
    threadPage: (ref, request, call) =>
      runCall(
        Effect.flatMap(repository(ref), (parsed) => github.threadPage(parsed, { ...FIRST_PAGE, ...request })),
        call,
      ),
    threadHeaders: (refs, call) => runCall(batch(refs, parseThreadRef, github.threadHeaders), call),
    threadFacets: (refs, facets, call) => {
      // The kind only decides which REST path is tried first.
      const kind = facets.some((facet) => facet.startsWith("pr_")) ? "pull_request" : "issue";
      const read = (parsed: ReadonlyArray<ThreadRef>) =>
        github.threadFacets(parsed.map((ref) => ({ ref, kind, facets })));
      return runCall(batch(refs, parseThreadRef, read), call);
    },
    viewer: (call) => runCall(github.viewer(), call),
    authoredPullRequests: (request, call) => runCall(github.authoredPullRequests({ ...FIRST_PAGE, ...request }), call),
    pullRequestsToReview: (request, call) => runCall(github.pullRequestsToReview({ ...FIRST_PAGE, ...request }), call),
    diagnose: (call) => runCall(github.diagnose(), call),
  };
};
