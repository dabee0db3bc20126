import {
  type ContextOptions,
  type Each,
  FORGE_NAMES,
  type Forge,
  formatThreadRef,
  makeRefParser,
  NO_BITBUCKET_TRACKER,
  type Problem,
  PUBLIC_HOSTS,
  type RepositoryRef,
  type ThreadFacetsRequest,
  type ThreadPageRequest,
  type ThreadRef,
  type Tracker,
} from "@pullscope/core";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";

/** A forge as the wiring hands it over. */
export interface ConnectedForge extends Forge {
  /** What the doctor says when there is no token. */
  readonly withoutToken?: { readonly limits: string; readonly remedy: string };
}

/** The name of a ref's forge, for messages. */
export const forgeNameOf = ({ forge }: Pick<RepositoryRef, "forge">): string => FORGE_NAMES[forge ?? "github"];

export const unsupported = (message: string): Problem => ({ status: "unavailable", reason: "unsupported", message });

/** Where issues are numbered apart from pull requests, an issue's number would lead to an unrelated pull request. */
export const requirePullRequest = (ref: ThreadRef): Result.Result<ThreadRef, Problem> =>
  ref.kind === "issue"
    ? Result.fail({
        status: "failed",
        reason: "not_a_pull_request",
        message: `Not a pull request: ${formatThreadRef(ref)} is an issue. Did you mean ${formatThreadRef({ ...ref, kind: "pull_request" })}?`,
      })
    : Result.succeed(ref);

const trackerOf = ({ tracker, kind, host }: Forge): Result.Result<Tracker, Problem> => {
  if (tracker) return Result.succeed(tracker);
  const message = `${FORGE_NAMES[kind]} at ${host} has no tracker to read. Its pull requests can be read one by one.`;
  return Result.fail(kind === "bitbucket" ? NO_BITBUCKET_TRACKER : unsupported(message));
};

/** Gives each reader its share of a batch in one call, and puts the answers back in the order of the inputs. */
const routed =
  <Input, Reader, A>(
    route: (input: Input) => Result.Result<Reader, Problem>,
    read: (reader: Reader, share: ReadonlyArray<Input>) => Each<A>,
  ) =>
  (inputs: ReadonlyArray<Input>): Each<A> =>
    Effect.gen(function* () {
      const answers = new Array<Result.Result<A, Problem>>(inputs.length);
      const shares = new Map<Reader, { inputs: Array<Input>; positions: Array<number> }>();
      for (const [position, input] of inputs.entries()) {
        const reader = route(input);
        if (Result.isFailure(reader)) {
          answers[position] = Result.fail(reader.failure);
          continue;
        }
        const share = shares.get(reader.success) ?? { inputs: [], positions: [] };
        share.inputs.push(input);
        share.positions.push(position);
        shares.set(reader.success, share);
      }
      yield* Effect.forEach(
        shares,
        ([reader, share]) =>
          Effect.map(read(reader, share.inputs), (results) => {
            for (const [index, position] of share.positions.entries()) {
              const result = results[index];
              if (result === undefined) throw new Error("A forge gave fewer answers than it was asked for");
              answers[position] = result;
            }
          }),
        { concurrency: "unbounded", discard: true },
      );
      return answers;
    });

/** The first forge is GitHub, which a name without a host means. */
export const makeForges = (all: readonly [ConnectedForge, ...Array<ConnectedForge>]) => {
  const [home] = all;
  const withoutAdapter = PUBLIC_HOSTS.filter(({ host }) => !all.some((forge) => forge.host === host));

  const of = (ref: RepositoryRef): Result.Result<Forge, Problem> => {
    const forge = ref.forge === undefined ? home : all.find(({ host }) => host === ref.host);
    if (forge) return Result.succeed(forge);
    const readable = all.map(({ host }) => host).join(", ");
    return Result.fail(
      unsupported(`This is a ${forgeNameOf(ref)} link, and only ${readable} can be read. Nothing was sent.`),
    );
  };
  const ofPullRequest = (ref: ThreadRef) =>
    Result.flatMap(of(ref), (forge) => Result.map(requirePullRequest(ref), () => forge));
  const trackerAt = (ref: RepositoryRef) => Result.flatMap(of(ref), trackerOf);

  return {
    all,
    parser: makeRefParser([...all, ...withoutAdapter]),
    /** The forge of a ref that `parser` gave. */
    of,
    /** The forges that a call with no ref covers: those with a token, or else GitHub, whose refusal says how to get one. */
    signedIn: Effect.map(
      Effect.filter(all, ({ tokenSource }) => Effect.map(tokenSource, (source) => source !== null)),
      ([first = home, ...others]): readonly [Forge, ...Array<Forge>] => [first, ...others],
    ),
    pullRequestContext: (ref: ThreadRef, options?: ContextOptions) =>
      Effect.flatMap(Effect.fromResult(ofPullRequest(ref)), (forge) => forge.pullRequestContext(ref, options)),
    pullRequestSnapshots: routed(ofPullRequest, (forge, refs) => forge.pullRequestSnapshots(refs)),
    threadHeaders: routed(
      (ref: ThreadRef) => of(ref),
      (forge, refs) => forge.threadHeaders(refs),
    ),
    repositories: routed(trackerAt, (tracker, refs) => tracker.repositories(refs)),
    threadFacets: routed(
      ({ ref }: ThreadFacetsRequest) => trackerAt(ref),
      (tracker, requests) => tracker.threadFacets(requests),
    ),
    threadPage: (ref: RepositoryRef, request: ThreadPageRequest) =>
      Effect.flatMap(Effect.fromResult(trackerAt(ref)), (tracker) => tracker.threadPage(ref, request)),
  };
};

/** Every configured forge, routed by exact host. */
export class Forges extends Context.Service<Forges, ReturnType<typeof makeForges>>()("pullscope/Forges") {}

export const forgeOf = (ref: RepositoryRef) => Forges.use((forges) => Effect.fromResult(forges.of(ref)));
