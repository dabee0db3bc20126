import type { Batch, Problem } from "@pullscope/core";
import type { JobKind } from "@pullscope/jobs";
import type * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import type { Granted, GrantedToJob, Services, ToolEffects } from "./effects.ts";
import { jsonResult, type ToolResult } from "./result.ts";

/** `partial` covers every answer with a gap or an unknown in it. */
export type Outcome = "complete" | "partial" | "failed";

export interface Reply<Output> {
  readonly data: Output;
  readonly outcome: Outcome;
  readonly result: ToolResult;
}

type InputSchema = Schema.Codec<object, object>;

interface Declaration<Name extends string, Effects extends ToolEffects, Input extends InputSchema, Output> {
  readonly name: Name;
  /** Written for a model that must choose between tools. Every byte counts against the size of the listing. */
  readonly description: string;
  readonly effects: Effects;
  readonly input: Input;
  readonly output: Schema.Codec<Output, unknown>;
  /** It may require only the services that `effects` grants. */
  readonly run: (input: Input["Type"]) => Effect.Effect<Reply<NoInfer<Output>>, Problem, Granted<NoInfer<Effects>>>;
}

export interface Tool<Name extends string = string, Input = never, Output = unknown> {
  readonly name: Name;
  readonly description: string;
  readonly effects: ToolEffects;
  readonly input: Schema.Codec<unknown, unknown>;
  readonly output: Schema.Codec<unknown, unknown>;
  /** Takes input that `input` has decoded. */
  readonly run: (decoded: never) => Effect.Effect<Reply<Output>, Problem, Services>;
  /** The work of a tool that replies with a job. */
  readonly job?: JobKind<GrantedToJob>;
  /** Never set: it carries the type of what a caller sends. */
  readonly accepts?: (input: Input) => void;
}

export type InputOf<T> = T extends Tool<string, infer Input> ? Input : never;
export type OutputOf<T> = T extends Tool<string, never, infer Output> ? Output : never;

/** The one declaration from which the MCP listing, the CLI, the library and the reference all derive. */
export const defineTool = <
  const Name extends string,
  const Effects extends ToolEffects,
  Input extends InputSchema,
  Output,
>(
  declaration: Declaration<Name, Effects, Input, Output>,
): Tool<Name, Input["Encoded"], Output> => declaration;

export const jsonReply = <Output extends object>(data: Output, outcome: Outcome): Reply<Output> => ({
  data,
  outcome,
  result: jsonResult(data),
});

export const outcomeOfBatch = ({ status, items }: Batch<unknown>): Outcome =>
  items.length > 0 && items.every((item) => item.status === "failed") ? "failed" : status;

export const completeIf = (known: boolean): Outcome => (known ? "complete" : "partial");
