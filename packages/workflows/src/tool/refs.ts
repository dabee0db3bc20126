import { type InvalidRef, type Problem, parseThreadRef, type ThreadRef } from "@pullscope/core";
import * as Result from "effect/Result";

const asProblem = ({ reason, message }: InvalidRef): Problem => ({ status: "failed", reason, message });

export const threadRef = (text: string): Result.Result<ThreadRef, Problem> =>
  Result.mapError(parseThreadRef(text), asProblem);
