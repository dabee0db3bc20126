import {
  type InvalidRef,
  type Problem,
  parseRepositoryRef,
  parseThreadRef,
  type RepositoryRef,
  type ThreadRef,
} from "@pullscope/core";
import * as Result from "effect/Result";

const asProblem = ({ reason, message }: InvalidRef): Problem => ({ status: "failed", reason, message });

export const threadRef = (text: string): Result.Result<ThreadRef, Problem> =>
  Result.mapError(parseThreadRef(text), asProblem);

export const repositoryRef = (text: string): Result.Result<RepositoryRef, Problem> =>
  Result.mapError(parseRepositoryRef(text), asProblem);
