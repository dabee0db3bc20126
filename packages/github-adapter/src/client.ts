import {
  type Annotation,
  type AuthoredPage,
  type Batch,
  batchOf,
  type ContextOptions,
  completeItem,
  type Diagnosis,
  formatThreadRef,
  type HydratedFacet,
  type InvalidRef,
  incompleteItem,
  makeRequestBudget,
  type PageRequest,
  type PullRequestContext,
  type PullRequestSnapshot,
  parseRepositoryRef,
  parseThreadRef,
  type RepositoryReading,
  RequestBudget,
  type ThreadHeader,
  type ThreadKind,
  type ThreadPage,
  type ThreadReading,
  type ThreadRef,
  type Viewer,
  withoutCredentials,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Stream from "effect/Stream";
import type { GitHubConfig } from "./config.ts";
import { type Environment, resolveEndpoints } from "./endpoints.ts";
import { failed, type GitHubError, malformed } from "./errors.ts";
import type { RepositorySearch, RepositorySearchPage } from "./repository/search-types.ts";
import { makeGitHub } from "./service.ts";

export interface GitHubClientOptions extends Pick<GitHubConfig, "timeoutMs" | "maxResponseBytes" | "retry"> {
  /** Default: the host's token variable in `env`. Null reads anonymously. */
  readonly token?: string | null;
  /** Holds the endpoint, proxy and token variables. Default: the process's environment. */
  readonly env?: Environment;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  /** From `makeRequestBudget`. Several calls can share one. */
  readonly budget?: RequestBudget;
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
  diagnose(options?: CallOptions): Promise<Diagnosis>;
}

const asGitHubError = <A>(parsed: Result.Result<A, InvalidRef>) =>
  Result.mapError(parsed, ({ message }) => failed("invalid_ref", message));

const thread = (ref: string) => Effect.fromResult(asGitHubError(parseThreadRef(ref)));

const repository = (ref: string) => Effect.fromResult(asGitHubError(parseRepositoryRef(ref)));

/** A budget of its own makes the call a new attempt, for which no earlier rejection answers. */
const run = <A>(effect: Effect.Effect<A, GitHubError>, { signal, budget }: CallOptions = {}): Promise<A> =>
  Effect.runPromise(Effect.provideService(effect, RequestBudget, budget ?? makeRequestBudget(Infinity)), { signal });

const FIRST_PAGE = { state: "open", after: null, size: 100 } as const;

/** One item per key. `read` gets the keys that parse, and gives one result for each. */
const batch = Effect.fnUntraced(function* <Ref, A>(
  keys: ReadonlyArray<string>,
  parse: (key: string) => Result.Result<Ref, InvalidRef>,
  read: (refs: ReadonlyArray<Ref>) => Effect.Effect<Array<Result.Result<A, GitHubError>>>,
) {
  const refs = keys.map((key) => ({ key: withoutCredentials(key), ref: asGitHubError(parse(key)) }));
  const answers = (yield* read(refs.flatMap(({ ref }) => (Result.isSuccess(ref) ? [ref.success] : [])))).values();
  const nextAnswer = () => answers.next().value ?? Result.fail(malformed("an item was not answered"));
  return batchOf(
    refs.map(({ key, ref }) =>
      Result.match(Result.flatMap(ref, nextAnswer), {
        onSuccess: (value) => completeItem(key, value),
        onFailure: (error) => incompleteItem<A>(key, error),
      }),
    ),
  );
});

/** The adapter for people who do not use Effect. Throws a `GitHubError` if the endpoint variables are invalid. */
export const createGitHubClient = (options: GitHubClientOptions = {}): GitHubClient => {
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
      run(
        Effect.flatMap(thread(ref), (parsed) => github.pullRequestContext(parsed, call)),
        call,
      ),
    pullRequestSnapshots: (refs, call) => run(batch(refs, parseThreadRef, github.pullRequestSnapshots), call),
    findPullRequestForBranch: (query, call) => run(findForBranch(query), call),
    checkAnnotations: (ref, id, call) =>
      run(
        Effect.flatMap(repository(ref), (parsed) => github.checkAnnotations(parsed, id)),
        call,
      ),
    jobLog: (ref, id) =>
      Stream.toAsyncIterable(Stream.unwrap(Effect.map(repository(ref), (parsed) => github.jobLog(parsed, id)))),
    searchRepositories: (search, call) => run(github.searchRepositories(search), call),
    repositories: (refs, call) => run(batch(refs, parseRepositoryRef, github.repositories), call),
    threadPage: (ref, request, call) =>
      run(
        Effect.flatMap(repository(ref), (parsed) => github.threadPage(parsed, { ...FIRST_PAGE, ...request })),
        call,
      ),
    threadHeaders: (refs, call) => run(batch(refs, parseThreadRef, github.threadHeaders), call),
    threadFacets: (refs, facets, call) => {
      // The kind only decides which REST path is tried first.
      const kind = facets.some((facet) => facet.startsWith("pr_")) ? "pull_request" : "issue";
      const read = (parsed: ReadonlyArray<ThreadRef>) =>
        github.threadFacets(parsed.map((ref) => ({ ref, kind, facets })));
      return run(batch(refs, parseThreadRef, read), call);
    },
    viewer: (call) => run(github.viewer(), call),
    authoredPullRequests: (request, call) => run(github.authoredPullRequests({ ...FIRST_PAGE, ...request }), call),
    diagnose: (call) => run(github.diagnose(), call),
  };
};
