import {
  type InvalidRef,
  type Problem,
  parseRepositoryRef,
  parseThreadRef,
  type RepositoryRef,
  type ThreadRef,
} from "@pullscope/core";
import { GitHub } from "@pullscope/github-adapter";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";

const asProblem = ({ reason, message }: InvalidRef): Problem => ({ status: "failed", reason, message });

export const threadRef = (text: string): Result.Result<ThreadRef, Problem> =>
  Result.mapError(parseThreadRef(text), asProblem);

export const repositoryRef = (text: string): Result.Result<RepositoryRef, Problem> =>
  Result.mapError(parseRepositoryRef(text), asProblem);

/** Fails for a link to a host that is not configured. */
export const onOwnHost = Effect.fnUntraced(function* <Ref extends RepositoryRef>(parsed: Result.Result<Ref, Problem>) {
  const ref = yield* Effect.fromResult(parsed);
  yield* GitHub.use((github) => Effect.fromResult(github.acceptsHost(ref)));
  return ref;
});
