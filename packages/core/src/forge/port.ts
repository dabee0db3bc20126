import type * as Effect from "effect/Effect";
import type * as Result from "effect/Result";
import type * as Stream from "effect/Stream";
import type { Problem } from "../items.ts";
import type { LogDialect } from "../logs/dialect.ts";
import type { Annotation, Check, PullRequestContext, PullRequestSnapshot } from "../pull-request/snapshot.ts";
import type { ForgeHost } from "../refs/hosts.ts";
import type { RepositoryRef, ThreadRef } from "../refs/ref.ts";
import type { ThreadHeader } from "../thread.ts";
import type * as Request from "./requests.ts";

/** One result for each input, in input order. */
export type Each<A, E = Problem> = Effect.Effect<Array<Result.Result<A, E>>>;

/** What explains a check's result. Nothing is requested until a member is run. */
export interface FailureDetails<E = Problem> {
  /** Null for a check whose log is not on this forge. */
  readonly log: Stream.Stream<Uint8Array, E> | null;
  /** Null when they cannot be asked for. */
  readonly annotations: Effect.Effect<ReadonlyArray<Annotation>, E> | null;
}

/** The part of a forge that lists and reads issues. */
export interface Tracker<E = Problem> {
  readonly repositories: (refs: ReadonlyArray<RepositoryRef>) => Each<Request.RepositoryReading, E>;
  /** An error never shortens a page unnoticed. */
  readonly threadPage: (
    repository: RepositoryRef,
    request: Request.ThreadPageRequest,
  ) => Effect.Effect<Request.ThreadPage, E>;
  readonly threadFacets: (requests: ReadonlyArray<Request.ThreadFacetsRequest>) => Each<Request.ThreadReading, E>;
}

/** How git reaches a forge's repositories. */
export interface GitAccess {
  readonly remote: (repository: RepositoryRef) => Effect.Effect<Request.GitRemote>;
  /** The ref that holds a pull request's head, with `*` for its number. Null where the forge keeps none. */
  readonly pullRef: string | null;
  /** Where there is no such ref: the branches to fetch instead. */
  readonly pullSources?: (refs: ReadonlyArray<ThreadRef>) => Each<Request.PullRequestSource>;
}

/**
 * One host of one forge, in Pullscope's own vocabulary. Implement it to add a forge. Names are given as
 * `formatRepositoryRef` and `threadName` write them, and beyond GitHub an id starts with its host, so that it is unique in a
 * corpus of many. A ref on another host is refused before any request.
 */
export interface Forge<E extends Problem = Problem> extends ForgeHost {
  /** Where the token came from, in words, or null when there is none. Looking may run a program, but sends no request. */
  readonly tokenSource: Effect.Effect<string | null>;
  readonly pullRequestContext: (
    ref: ThreadRef,
    options?: Request.ContextOptions,
  ) => Effect.Effect<PullRequestContext, E>;
  readonly pullRequestSnapshots: (refs: ReadonlyArray<ThreadRef>) => Each<PullRequestSnapshot, E>;
  /** The branch's open pull request, or else its newest. */
  readonly findPullRequestForBranch: (query: Request.BranchQuery) => Effect.Effect<ThreadRef | null, E>;
  /** Takes the whole check, so that the ids of jobs stay inside the adapter. */
  readonly failureDetails: (repository: RepositoryRef, check: Check) => FailureDetails<E>;
  /** The log of the job whose page is `link`, or null when it is no job's page. */
  readonly linkedLog: (repository: RepositoryRef, link: string) => Stream.Stream<Uint8Array, E> | null;
  /** A thread missing from a readable repository is `thread_not_found` or `gone`; `not_found` is its repository. */
  readonly threadHeaders: (refs: ReadonlyArray<ThreadRef>) => Each<ThreadHeader, E>;
  readonly viewer: () => Effect.Effect<Request.Viewer, E>;
  readonly myPullRequests: (request: Request.MyPullRequestsRequest) => Effect.Effect<Request.AuthoredPage, E>;
  readonly diagnose: () => Effect.Effect<Request.Diagnosis, E>;
  /** How this forge marks steps and errors in a log. */
  readonly logDialect: LogDialect;
  /** Bitbucket has none. */
  readonly tracker?: Tracker<E>;
  readonly git?: GitAccess;
}
