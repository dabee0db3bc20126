import type {
  Annotation,
  AuthoredPage,
  BranchQuery,
  ContextOptions,
  Diagnosis,
  PageRequest,
  PullRequestContext,
  PullRequestSnapshot,
  RepositoryReading,
  RepositoryRef,
  ThreadFacetsRequest,
  ThreadHeader,
  ThreadPage,
  ThreadPageRequest,
  ThreadReading,
  ThreadRef,
  Viewer,
} from "@pullscope/core";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import type * as Result from "effect/Result";
import * as Stream from "effect/Stream";
import type { GitHubConfig } from "./config.ts";
import { acceptsHost, type Endpoints } from "./endpoints.ts";
import type { GitHubError } from "./errors.ts";
import type { Operations } from "./operations.ts";
import type { RepositorySearch, RepositorySearchPage } from "./repository/search-types.ts";

/** One result per input, in input order. */
type Each<A> = Effect.Effect<Array<Result.Result<A, GitHubError>>>;

/** GitHub for Effect programs, over parsed refs. For code that reads any forge, wrap it with `gitHubForge`. */
export interface GitHubService {
  readonly endpoints: Endpoints;
  /** Refuses a link to a host that is not configured. Every method does so before any request or token look-up. */
  readonly acceptsHost: (ref: Pick<RepositoryRef, "host">) => Result.Result<void, GitHubError>;
  readonly pullRequestContext: (
    ref: ThreadRef,
    options?: ContextOptions,
  ) => Effect.Effect<PullRequestContext, GitHubError>;
  readonly pullRequestSnapshots: (refs: ReadonlyArray<ThreadRef>) => Each<PullRequestSnapshot>;
  /** The branch's open pull request, or else its newest. */
  readonly findPullRequestForBranch: (query: BranchQuery) => Effect.Effect<ThreadRef | null, GitHubError>;
  readonly checkAnnotations: (
    repository: RepositoryRef,
    checkRunId: number,
  ) => Effect.Effect<Array<Annotation>, GitHubError>;
  /** The log of an Actions job, whose id is that of its check run. */
  readonly jobLog: (repository: RepositoryRef, jobId: number) => Stream.Stream<Uint8Array, GitHubError>;
  readonly searchRepositories: (search: RepositorySearch) => Effect.Effect<RepositorySearchPage, GitHubError>;
  readonly repositories: (refs: ReadonlyArray<RepositoryRef>) => Each<RepositoryReading>;
  /** An error that may pass fails the page. Threads that are refused for good are left out, and `incomplete` says why. */
  readonly threadPage: (
    repository: RepositoryRef,
    request: ThreadPageRequest,
  ) => Effect.Effect<ThreadPage, GitHubError>;
  /** A thread missing from a readable repository is `thread_not_found`, or `gone`; `not_found` is its repository. */
  readonly threadHeaders: (refs: ReadonlyArray<ThreadRef>) => Each<ThreadHeader>;
  readonly threadFacets: (requests: ReadonlyArray<ThreadFacetsRequest>) => Each<ThreadReading>;
  readonly viewer: () => Effect.Effect<Viewer, GitHubError>;
  readonly authoredPullRequests: (request: PageRequest) => Effect.Effect<AuthoredPage, GitHubError>;
  /** Other people's open pull requests that request your review or your team's, or that you reviewed. */
  readonly pullRequestsToReview?: (request: Omit<PageRequest, "state">) => Effect.Effect<AuthoredPage, GitHubError>;
  readonly diagnose: () => Effect.Effect<Diagnosis, GitHubError>;
}

export const makeGitHub = (config: GitHubConfig): Required<GitHubService> => {
  const { endpoints } = config;
  // The HTTP and GraphQL libraries load at first use, so a command that stays offline starts without them.
  let loading: Promise<Operations> | undefined;
  const operations = Effect.promise(() => {
    loading ??= import("./operations.ts").then(({ makeOperations }) => makeOperations(config));
    return loading;
  });
  const operationsFor = (ref: RepositoryRef) =>
    Effect.andThen(Effect.fromResult(acceptsHost(endpoints, ref)), operations);
  return {
    endpoints,
    acceptsHost: (ref) => acceptsHost(endpoints, ref),
    pullRequestContext: (ref, options = {}) =>
      Effect.flatMap(operationsFor(ref), (read) => read.pullRequestContext(ref, options)),
    pullRequestSnapshots: (refs) => Effect.flatMap(operations, (read) => read.pullRequestSnapshots(refs)),
    findPullRequestForBranch: (query) => Effect.flatMap(operations, (read) => read.findPullRequestForBranch(query)),
    checkAnnotations: (repository, id) =>
      Effect.flatMap(operationsFor(repository), (read) => read.checkAnnotations(repository, id)),
    jobLog: (repository, id) =>
      Stream.unwrap(Effect.map(operationsFor(repository), (read) => read.jobLog(repository, id))),
    searchRepositories: (search) => Effect.flatMap(operations, (read) => read.searchRepositories(search)),
    repositories: (refs) => Effect.flatMap(operations, (read) => read.repositories(refs)),
    threadPage: (repository, request) =>
      Effect.flatMap(operationsFor(repository), (read) => read.threadPage(repository, request)),
    threadHeaders: (refs) => Effect.flatMap(operations, (read) => read.threadHeaders(refs)),
    threadFacets: (wanted) => Effect.flatMap(operations, (read) => read.threadFacets(wanted)),
    viewer: () => Effect.flatMap(operations, (read) => read.viewer()),
    authoredPullRequests: (request) => Effect.flatMap(operations, (read) => read.authoredPullRequests(request)),
    pullRequestsToReview: (request) => Effect.flatMap(operations, (read) => read.pullRequestsToReview(request)),
    diagnose: () => Effect.flatMap(operations, (read) => read.diagnose()),
  };
};

/** Reads GitHub. One layer has one token and one limiter, so share it across a process. */
export class GitHub extends Context.Service<GitHub, GitHubService>()("@pullscope/github-adapter/GitHub") {
  static readonly layer = (config: GitHubConfig): Layer.Layer<GitHub> => Layer.sync(GitHub, () => makeGitHub(config));
}
