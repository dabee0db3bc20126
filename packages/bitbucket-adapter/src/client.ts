import {
  type AuthoredPage,
  type Batch,
  type ContextOptions,
  type Diagnosis,
  formatThreadRef,
  type MyPullRequestsRequest,
  makeRefParser,
  type Problem,
  type PullRequestContext,
  type PullRequestSnapshot,
  type ThreadHeader,
  type Viewer,
} from "@pullscope/core";
import { batchOfKeys, type CallOptions, runCall } from "@pullscope/http";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Stream from "effect/Stream";
import { BitbucketError, failed } from "./errors.ts";
import { bitbucketForge } from "./forge.ts";
import { type BitbucketOptions, HOST } from "./settings.ts";

/** Refs are links, or names such as `bitbucket.org/workspace/repo#12`. A call rejects with a `BitbucketError`. */
export interface BitbucketClient {
  pullRequestContext(ref: string, options?: ContextOptions & CallOptions): Promise<PullRequestContext>;
  /** One item per ref, in input order. A bad ref fails its item, not the call. */
  pullRequestSnapshots(refs: ReadonlyArray<string>, options?: CallOptions): Promise<Batch<PullRequestSnapshot>>;
  threadHeaders(refs: ReadonlyArray<string>, options?: CallOptions): Promise<Batch<ThreadHeader>>;
  /** The branch's open pull request, or else its newest, or null. */
  findPullRequestForBranch(
    query: { readonly repositories: ReadonlyArray<string>; readonly head?: string | null; readonly branch: string },
    options?: CallOptions,
  ): Promise<string | null>;
  /** The log of the step that `link` names, or of its pipeline's first failed step. A check's `details_url` will do. */
  pipelineLog(link: string): AsyncIterable<Uint8Array>;
  viewer(options?: CallOptions): Promise<Viewer>;
  /** By default, the first 100 of your own that are open. */
  myPullRequests(request?: Partial<MyPullRequestsRequest>, options?: CallOptions): Promise<AuthoredPage>;
  diagnose(options?: CallOptions): Promise<Diagnosis>;
}

const parsed = <Ref>(ref: Result.Result<Ref, Problem>) =>
  Effect.fromResult(Result.mapError(ref, (problem) => new BitbucketError(problem)));

/** The adapter for people who do not use Effect. Throws a `BitbucketError` if the address variable is invalid. */
export const createBitbucketClient = (options: BitbucketOptions = {}): BitbucketClient => {
  const forge = Result.getOrThrow(bitbucketForge(options));
  const parser = makeRefParser([forge]);
  const repository = (ref: string) => parsed(parser.repository(ref));

  const findForBranch = Effect.fnUntraced(function* (
    query: Parameters<BitbucketClient["findPullRequestForBranch"]>[0],
  ) {
    const found = yield* forge.findPullRequestForBranch({
      repositories: yield* Effect.forEach(query.repositories, repository),
      head: query.head ? yield* repository(query.head) : null,
      branch: query.branch,
    });
    return found && formatThreadRef(found);
  });
  const logAt = (link: string) =>
    Effect.map(
      repository(link),
      (ref) =>
        forge.linkedLog(ref, link) ??
        Stream.fail(
          failed("invalid_ref", `Invalid URL: give a page such as ${HOST}/workspace/repo/pipelines/results/7.`),
        ),
    );

  return {
    pullRequestContext: (ref, call) =>
      runCall(
        Effect.flatMap(parsed(parser.thread(ref)), (thread) => forge.pullRequestContext(thread, call)),
        call,
      ),
    pullRequestSnapshots: (refs, call) => runCall(batchOfKeys(refs, parser.thread, forge.pullRequestSnapshots), call),
    threadHeaders: (refs, call) => runCall(batchOfKeys(refs, parser.thread, forge.threadHeaders), call),
    findPullRequestForBranch: (query, call) => runCall(findForBranch(query), call),
    pipelineLog: (link) => Stream.toAsyncIterable(Stream.unwrap(logAt(link))),
    viewer: (call) => runCall(forge.viewer(), call),
    myPullRequests: (request, call) =>
      runCall(forge.myPullRequests({ state: "open", after: null, size: 100, ...request }), call),
    diagnose: (call) => runCall(forge.diagnose(), call),
  };
};
