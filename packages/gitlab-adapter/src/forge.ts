import { type Forge, type GitAccess, type RepositoryRef, type Tracker, toProblem } from "@pullscope/core";
import { readAccepted } from "@pullscope/http";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Stream from "effect/Stream";
import type { GitLabConfig } from "./config.ts";
import { failed, GitLabError } from "./errors.ts";
import { JOB_SLUG, type JobPlace, jobAt } from "./job-links.ts";
import { gitlabLogDialect } from "./log-dialect.ts";
import type { Operations } from "./operations.ts";

/** GitLab has every optional part of the port. */
export interface GitLabForge extends Forge<GitLabError> {
  readonly tracker: Tracker<GitLabError>;
  readonly git: GitAccess;
}

/** One GitLab server, for Effect programs. It holds one limiter and what it has learnt of the server, so share it. */
export const gitLabForge = (config: GitLabConfig): GitLabForge => {
  const { server, token } = config;
  const { host, aliases, problem } = server;
  // The HTTP and GraphQL libraries load at first use, so a command that stays offline starts without them.
  let loading: Promise<Operations> | undefined;
  const load = Effect.promise(() => {
    loading ??= import("./operations.ts").then(({ makeOperations }) => makeOperations(config));
    return loading;
  });
  const usable: Result.Result<void, GitLabError> = problem
    ? Result.fail(new GitLabError(toProblem(problem)))
    : Result.void;
  const accept = (ref: RepositoryRef): Result.Result<void, GitLabError> => {
    if (ref.forge === "gitlab" && ref.host === host) return usable;
    const message = `Invalid URL or ref: it is not on the GitLab at ${host}, so nothing was sent. For another server, set GITLAB_HOST.`;
    return Result.fail(failed("unconfigured_host", message));
  };
  const using = <A>(allowed: typeof usable, read: (operations: Operations) => Effect.Effect<A, GitLabError>) =>
    Effect.andThen(Effect.fromResult(allowed), Effect.flatMap(load, read));
  const batch =
    <Input, A>(
      refOf: (input: Input) => RepositoryRef,
      read: (
        operations: Operations,
        inputs: ReadonlyArray<Input>,
      ) => Effect.Effect<Array<Result.Result<A, GitLabError>>>,
    ) =>
    (inputs: ReadonlyArray<Input>) =>
      readAccepted(
        inputs.map((input) => Result.map(accept(refOf(input)), () => input)),
        (accepted) => Effect.flatMap(load, (operations) => read(operations, accepted)),
      );
  const logOf = (repository: RepositoryRef, job: JobPlace) =>
    Stream.unwrap(using(accept(repository), (it) => Effect.succeed(it.jobLog(job))));

  return {
    kind: "gitlab",
    host,
    aliases,
    tokenSource: Effect.map(token, (found) => found?.source ?? null),
    pullRequestContext: (ref, options = {}) => using(accept(ref), (it) => it.context(ref, options)),
    pullRequestSnapshots: batch(
      (ref) => ref,
      (it, refs) => it.snapshots(refs),
    ),
    findPullRequestForBranch: (query) => {
      const repositories = query.repositories.filter((ref) => ref.forge === "gitlab" && ref.host === host);
      const first = repositories[0] ?? query.repositories[0];
      return using(first ? accept(first) : usable, (it) => it.findForBranch({ ...query, repositories }));
    },
    failureDetails: (repository, { app_slug, id, details_url }) => {
      const project = jobAt(server, details_url ?? "")?.project ?? `${repository.owner}/${repository.name}`;
      return {
        log: app_slug === JOB_SLUG && id !== null ? logOf(repository, { project, id }) : null,
        annotations: Effect.succeed([]),
      };
    },
    linkedLog: (repository, link) => {
      const job = jobAt(server, link);
      return job && logOf(repository, job);
    },
    logDialect: gitlabLogDialect,
    threadHeaders: batch(
      (ref) => ref,
      (it, refs) => it.headers(refs),
    ),
    viewer: () => using(usable, (it) => it.viewer()),
    myPullRequests: (request) => using(usable, (it) => it.mine(request)),
    diagnose: () => using(usable, (it) => it.diagnose()),
    tracker: {
      repositories: batch(
        (ref) => ref,
        (it, refs) => it.repositories(refs),
      ),
      threadPage: (repository, request) => using(accept(repository), (it) => it.page(repository, request)),
      threadFacets: batch(
        ({ ref }) => ref,
        (it, requests) => it.facets(requests),
      ),
    },
    git: {
      remote: ({ owner, name }) =>
        Effect.map(token, (found) => ({
          url: `${server.server_url}/${owner}/${name}.git`,
          token: problem ? undefined : found?.token,
          username: "oauth2",
        })),
      pullRef: "refs/merge-requests/*/head",
    },
  };
};
