import {
  type AuthoredPage,
  type Batch,
  type ContextOptions,
  type Diagnosis,
  formatThreadRef,
  type HydratedFacet,
  type MyPullRequestsRequest,
  makeRefParser,
  type PageRequest,
  type Problem,
  type PullRequestContext,
  type PullRequestSnapshot,
  type RepositoryReading,
  type ThreadHeader,
  type ThreadKind,
  type ThreadPage,
  type ThreadReading,
  type ThreadRef,
  type Viewer,
} from "@pullscope/core";
import { batchOfKeys, type CallOptions, runCall } from "@pullscope/http";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Stream from "effect/Stream";
import type { GitLabOptions } from "./config.ts";
import { failed, GitLabError } from "./errors.ts";
import { findGitLabToken } from "./find-token.ts";
import { gitLabForge } from "./forge.ts";
import { jobAt } from "./job-links.ts";
import { resolveGitLabServers } from "./servers.ts";

/** What `createGitLabClient` takes. `env` also holds the address and the token. */
export interface GitLabClientOptions extends GitLabOptions {
  /** Default: `GITLAB_TOKEN` or `GITLAB_ACCESS_TOKEN` in `env`. Null reads anonymously. */
  readonly token?: string | null;
}

/** Refs are links, or names with their host such as `gitlab.com/group/project!12`. A call rejects with a `GitLabError`. */
export interface GitLabClient {
  pullRequestContext(ref: string, options?: ContextOptions & CallOptions): Promise<PullRequestContext>;
  /** One item per ref, in input order. A bad ref fails its item, not the call. */
  pullRequestSnapshots(refs: ReadonlyArray<string>, options?: CallOptions): Promise<Batch<PullRequestSnapshot>>;
  /** The name of the branch's open merge request, or else of its newest, or null. */
  findPullRequestForBranch(
    query: { readonly repositories: ReadonlyArray<string>; readonly head?: string | null; readonly branch: string },
    options?: CallOptions,
  ): Promise<string | null>;
  /** Takes a job's page, as in a check's `details_url`. */
  jobLog(link: string): AsyncIterable<Uint8Array>;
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
  /** By default, the first 100 of your own that are open. */
  myPullRequests(request?: Partial<MyPullRequestsRequest>, options?: CallOptions): Promise<AuthoredPage>;
  diagnose(options?: CallOptions): Promise<Diagnosis>;
}

const FIRST_PAGE = { state: "open", after: null, size: 100 } as const;

const parsed = <A>(result: Result.Result<A, Problem>) =>
  Effect.fromResult(
    Result.mapError(result, ({ status, reason, message }) => new GitLabError({ status, reason, message })),
  );

/** The adapter for people who do not use Effect. It reads one server: that of `GITLAB_HOST`, or else gitlab.com. */
export const createGitLabClient = (options: GitLabClientOptions = {}): GitLabClient => {
  const env = options.env ?? process.env;
  const [server] = resolveGitLabServers(env);
  const token = findGitLabToken(server, { env, cwd: ".", token: options.token, discover: false });
  const forge = gitLabForge({ ...options, env, server, token });
  const { tracker } = forge;
  const parser = makeRefParser([forge]);
  const repository = (ref: string) => parsed(parser.repository(ref));

  const findForBranch = Effect.fnUntraced(function* (query: Parameters<GitLabClient["findPullRequestForBranch"]>[0]) {
    const found = yield* forge.findPullRequestForBranch({
      repositories: yield* Effect.forEach(query.repositories, repository),
      head: query.head ? yield* repository(query.head) : null,
      branch: query.branch,
    });
    return found && formatThreadRef(found);
  });
  const openLog = Effect.fnUntraced(function* (link: string) {
    const job = jobAt(server, link);
    const log = job && forge.linkedLog(yield* repository(`${server.host}/${job.project}`), link);
    const message = `Invalid URL or ref: give a job's page, such as ${server.server_url}/group/project/-/jobs/12.`;
    return log ?? (yield* Effect.fail(failed("invalid_ref", message)));
  });

  return {
    pullRequestContext: (ref, call) =>
      runCall(
        Effect.flatMap(parsed(parser.thread(ref)), (thread) => forge.pullRequestContext(thread, call)),
        call,
      ),
    pullRequestSnapshots: (refs, call) => runCall(batchOfKeys(refs, parser.thread, forge.pullRequestSnapshots), call),
    findPullRequestForBranch: (query, call) => runCall(findForBranch(query), call),
    jobLog: (link) => Stream.toAsyncIterable(Stream.unwrap(openLog(link))),
    repositories: (refs, call) => runCall(batchOfKeys(refs, parser.repository, tracker.repositories), call),
    threadPage: (ref, request, call) =>
      runCall(
        Effect.flatMap(repository(ref), (it) => tracker.threadPage(it, { ...FIRST_PAGE, ...request })),
        call,
      ),
    threadHeaders: (refs, call) => runCall(batchOfKeys(refs, parser.thread, forge.threadHeaders), call),
    threadFacets: (refs, facets, call) => {
      const read = (threads: ReadonlyArray<ThreadRef>) =>
        tracker.threadFacets(threads.map((ref) => ({ ref, kind: ref.kind ?? "issue", facets })));
      return runCall(batchOfKeys(refs, parser.thread, read), call);
    },
    viewer: (call) => runCall(forge.viewer(), call),
    myPullRequests: (request, call) => runCall(forge.myPullRequests({ ...FIRST_PAGE, ...request }), call),
    diagnose: (call) => runCall(forge.diagnose(), call),
  };
};
