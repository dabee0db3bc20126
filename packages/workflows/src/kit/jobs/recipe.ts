import { CALL_LIMITS } from "@pullscope/core";
import type { Job } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import type { Outcome, Tool } from "../tool/declaration.ts";
import { invoke } from "../tool/invoke.ts";
import { UntilDone } from "./waiting.ts";

/** What a refresh did. */
export interface Refreshed {
  /** `failed` when the job on which the others rest failed. */
  readonly status: Outcome;
  /** The jobs that it ran, each ended. Their items say what could not be read. */
  readonly jobs: ReadonlyArray<Job>;
}

/** A step of a recipe: calls a tool, waits for its job if it has one, and takes the largest reply. */
export const runStep = <Input extends object, Output>(tool: Tool<string, Input, Output>, input: NoInfer<Input>) =>
  Effect.provideService(invoke(tool, { ...input, max_chars: CALL_LIMITS.max_chars }), UntilDone, true);

export const refreshedBy = (steps: ReadonlyArray<{ readonly outcome: Outcome; readonly data: Job }>): Refreshed => ({
  status: steps.every(({ outcome }) => outcome === "complete") ? "complete" : "partial",
  jobs: steps.map(({ data }) => data),
});

/** The same for a recipe's first step, without which the others are of no use. */
export const refreshedByFirst = (step: { readonly outcome: Outcome; readonly data: Job }): Refreshed =>
  step.data.status === "failed" ? { status: "failed", jobs: [step.data] } : refreshedBy([step]);
