import type { Forge, RepositoryRef, ThreadRef } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Stream from "effect/Stream";
import { type BitbucketError, failed } from "./errors.ts";
import { bitbucketLogDialect } from "./log-dialect.ts";
import type { Operations } from "./operations.ts";
import { parsePipelineLink } from "./pipeline-link.ts";
import { type BitbucketOptions, HOST, resolveSettings, type Settings } from "./settings.ts";

const isHere = ({ forge, host }: RepositoryRef) => forge === "bitbucket" && host === HOST;

const elsewhere = () =>
  failed(
    "unconfigured_host",
    `Invalid URL or ref: it is not on ${HOST}, so nothing was sent. Give a link on that host.`,
  );

const forgeOf = (settings: Settings): Forge<BitbucketError> => {
  let loading: Promise<Operations> | undefined;
  const operations = Effect.promise(() => {
    loading ??= import("./operations.ts").then(({ makeOperations }) => makeOperations(settings));
    return loading;
  });
  const at = <A>(ref: RepositoryRef, read: (loaded: Operations) => Effect.Effect<A, BitbucketError>) =>
    isHere(ref) ? Effect.flatMap(operations, read) : Effect.fail(elsewhere());
  const each =
    <A>(read: (loaded: Operations, ref: ThreadRef) => Effect.Effect<A, BitbucketError>) =>
    (refs: ReadonlyArray<ThreadRef>) =>
      Effect.forEach(refs, (ref) => Effect.result(at(ref, (loaded) => read(loaded, ref))), { concurrency: 4 });
  const linkedLog = (repository: RepositoryRef, address: string) => {
    const link = parsePipelineLink(address, [HOST, new URL(settings.gitUrl).host]);
    return link && Stream.unwrap(at(repository, ({ log }) => Effect.succeed(log(link))));
  };

  return {
    kind: "bitbucket",
    host: HOST,
    tokenSource: Effect.map(settings.credentials, (found) => found?.source ?? null),
    pullRequestContext: (ref, { patches = "threads" } = {}) => at(ref, ({ context }) => context(ref, patches)),
    pullRequestSnapshots: each(({ snapshot }, ref) => snapshot(ref)),
    threadHeaders: each(({ header }, ref) => header(ref)),
    findPullRequestForBranch: (query) => {
      const repositories = query.repositories.filter(isHere);
      const head = query.head && isHere(query.head) ? query.head : null;
      if (repositories.length === 0) return Effect.fail(elsewhere());
      return Effect.flatMap(operations, ({ findForBranch }) => findForBranch({ ...query, repositories, head }));
    },
    failureDetails: (repository, { details_url }) => ({
      log: linkedLog(repository, details_url ?? ""),
      annotations: null,
    }),
    linkedLog,
    logDialect: bitbucketLogDialect,
    viewer: () => Effect.flatMap(operations, ({ viewer }) => viewer()),
    myPullRequests: (request) => Effect.flatMap(operations, ({ myPullRequests }) => myPullRequests(request)),
    diagnose: () => Effect.flatMap(operations, ({ diagnose }) => diagnose()),
    git: {
      remote: ({ owner, name }) =>
        Effect.map(settings.credentials, (found) => ({
          url: `${settings.gitUrl}/${encodeURIComponent(owner)}/${encodeURIComponent(name)}.git`,
          token: found?.token,
          username: found?.email ? "x-bitbucket-api-token-auth" : "x-token-auth",
        })),
      pullRef: null,
      pullSources: each(({ source }, ref) => source(ref)),
    },
  };
};

/**
 * Bitbucket Cloud for Effect programs, behind the port that all forges share. It has one token and one limiter, so make one
 * and share it. It fails only on an invalid `PULLSCOPE_BITBUCKET_API_URL`, and sends nothing until it is used.
 */
export const bitbucketForge = (options: BitbucketOptions = {}): Result.Result<Forge<BitbucketError>, BitbucketError> =>
  Result.map(resolveSettings(options), forgeOf);
