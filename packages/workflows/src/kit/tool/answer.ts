import { clip, type Problem, toProblem } from "@pullscope/core";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import type { Reply } from "./declaration.ts";
import { errorResult, type ToolResult } from "./result.ts";

/** An argument that a tool does not accept. */
export interface ArgumentFault {
  readonly argument: string;
  /** What it takes, such as "a value between 1 and 100". */
  readonly expected: string;
}

/** A problem with a call as a whole. */
export type CallProblem = Problem & { readonly faults?: ReadonlyArray<ArgumentFault> };

/** The answer to a call that could not be made. */
export interface Refusal {
  readonly outcome: "error";
  readonly problem: Problem;
  readonly result: ToolResult;
  /** For `invalid_arguments`: use it to point at the field or flag that is at fault. */
  readonly faults?: ReadonlyArray<ArgumentFault>;
}

/** What a tool gives. Test `outcome` before you read `data`. */
export type Answer<Output = unknown> = Reply<Output> | Refusal;

const refusal = (problem: CallProblem): Refusal => ({
  outcome: "error",
  problem: toProblem(problem),
  result: errorResult(problem),
  ...(problem.faults && { faults: problem.faults }),
});

export const invalidArguments = (message: string): Problem => ({
  status: "failed",
  reason: "invalid_arguments",
  message,
});

const internalError = (cause: Cause.Cause<unknown>): Problem => {
  const defect = Cause.squash(cause);
  const detail = defect instanceof Error ? defect.message : String(defect);
  return {
    status: "failed",
    reason: "internal_error",
    message: `Internal error: ${clip(detail, 500)}. This is a bug in Pullscope; please report it with the call that caused it.`,
  };
};

/** Turns every way that an operation can end, except interruption, into a value. */
export const orRefusal = <A, R>(effect: Effect.Effect<A, Problem, R>): Effect.Effect<A | Refusal, never, R> =>
  effect.pipe(
    Effect.catch((problem) => Effect.succeed(refusal(problem))),
    Effect.catchCause((cause) =>
      Cause.hasInterruptsOnly(cause) ? Effect.failCause(cause) : Effect.succeed(refusal(internalError(cause))),
    ),
  );
