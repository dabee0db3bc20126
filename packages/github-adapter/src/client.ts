import {
  type Annotation,
  type Batch,
  batchOf,
  completeItem,
  formatThreadRef,
  type InvalidRef,
  incompleteItem,
  type PullRequestContext,
  type PullRequestSnapshot,
  parseRepositoryRef,
  parseThreadRef,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Stream from "effect/Stream";
import type { GitHubConfig } from "./config.ts";
import { type Environment, resolveEndpoints } from "./endpoints.ts";
import { failed, type GitHubError } from "./errors.ts";
import type { ContextOptions } from "./pull-request/read.ts";
import { makeGitHub } from "./service.ts";

export interface GitHubClientOptions extends Pick<GitHubConfig, "timeoutMs" | "maxResponseBytes" | "retry"> {
  /** Default: the host's token variable in `env`. Null reads anonymously. */
  readonly token?: string | null;
  /** Holds the endpoint, proxy and token variables. Default: the process's environment. */
  readonly env?: Environment;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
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
}

const asGitHubError = <A>(parsed: Result.Result<A, InvalidRef>) =>
  Result.mapError(parsed, ({ message }) => failed("invalid_ref", message));

const thread = (ref: string) => Effect.fromResult(asGitHubError(parseThreadRef(ref)));

const repository = (ref: string) => Effect.fromResult(asGitHubError(parseRepositoryRef(ref)));

const run = <A>(effect: Effect.Effect<A, GitHubError>, options?: CallOptions): Promise<A> =>
  Effect.runPromise(effect, { signal: options?.signal });

/** The adapter for people who do not use Effect. Throws a `GitHubError` if the endpoint variables are invalid. */
export const createGitHubClient = (options: GitHubClientOptions = {}): GitHubClient => {
  const env = options.env ?? process.env;
  const endpoints = Result.getOrThrow(resolveEndpoints(env));
  const fromEnv = endpoints.token_variables.map((name) => env[name]?.trim()).find(Boolean) ?? null;
  const token = Effect.succeed(options.token === undefined ? fromEnv : options.token);
  const github = makeGitHub({ ...options, endpoints, env, token });

  const snapshots = Effect.fnUntraced(function* (keys: ReadonlyArray<string>) {
    const refs = keys.map((key) => ({ key, ref: asGitHubError(parseThreadRef(key)) }));
    const valid = refs.flatMap(({ ref }) => (Result.isSuccess(ref) ? [ref.success] : []));
    const results = yield* github.pullRequestSnapshots(valid);
    return batchOf(
      refs.flatMap(({ key, ref }) =>
        Result.isFailure(ref)
          ? [incompleteItem<PullRequestSnapshot>(key, ref.failure)]
          : results
              .splice(0, 1)
              .map((result) =>
                Result.isSuccess(result)
                  ? completeItem(key, result.success)
                  : incompleteItem<PullRequestSnapshot>(key, result.failure),
              ),
      ),
    );
  });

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
    pullRequestSnapshots: (refs, call) => run(snapshots(refs), call),
    findPullRequestForBranch: (query, call) => run(findForBranch(query), call),
    checkAnnotations: (ref, id, call) =>
      run(
        Effect.flatMap(repository(ref), (parsed) => github.checkAnnotations(parsed, id)),
        call,
      ),
    jobLog: (ref, id) =>
      Stream.toAsyncIterable(Stream.unwrap(Effect.map(repository(ref), (parsed) => github.jobLog(parsed, id)))),
  };
};
