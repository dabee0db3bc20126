import { Batch, type Problem } from "@pullscope/core";
import { type JobRun, Jobs } from "@pullscope/jobs";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { orCut } from "../reply/batch-reply.ts";
import { invalidArguments } from "../tool/answer.ts";
import { maxChars, waitMs } from "../tool/arguments.ts";
import { jsonReply, type Tool } from "../tool/declaration.ts";
import type { Granted, GrantedToJob, ToolEffects } from "../tool/effects.ts";
import { PagedJob, pageJob, START } from "./job-page.ts";
import { outcomeOfJob, startedJob } from "./waiting.ts";

type Fields = Record<string, Schema.Codec<unknown, unknown>>;

const CallFields = { wait_ms: waitMs, max_chars: maxChars };

export type JobOf<Value> = Omit<PagedJob, "result"> & { readonly result?: Batch<Value> };

interface JobPlan<Arguments> {
  /** One for each item. */
  readonly keys: ReadonlyArray<string>;
  /** What is stored, where that differs from what was sent. Any process may have to finish the job from these alone. */
  readonly arguments?: Arguments;
}

interface JobDeclaration<Name extends string, Effects extends ToolEffects, F extends Fields, Value> {
  readonly name: Name;
  readonly description: string;
  readonly effects: Effects & { readonly write: true };
  readonly input: F;
  readonly value: Schema.Codec<Value, unknown>;
  /** Runs before the reply, so it uses no network. */
  readonly plan: (
    input: Schema.Struct<F>["Type"],
  ) => Effect.Effect<JobPlan<Schema.Struct<NoInfer<F>>["Type"]>, Problem, Granted<Record<never, never>>>;
  readonly work: (
    job: JobRun,
    input: Schema.Struct<F>["Type"],
  ) => Effect.Effect<void, Problem, GrantedToJob<NoInfer<Effects>>>;
}

const unreadableArguments = invalidArguments(
  "This version of Pullscope cannot read the job's arguments. Upgrade it, or send the request again.",
);

export const decodeJobArguments = <A>(schema: Schema.Codec<A, unknown>, job: JobRun): Effect.Effect<A, Problem> =>
  Effect.mapError(Schema.decodeUnknownEffect(schema)(job.arguments), () => unreadableArguments);

/** A tool that replies with a job. The job's kind is the tool's name. */
export const defineJobTool = <const Name extends string, const Effects extends ToolEffects, F extends Fields, Value>({
  name,
  description,
  effects,
  input,
  value,
  plan,
  work,
}: JobDeclaration<Name, Effects, F, Value>): Tool<
  Name,
  Schema.Struct<F>["Encoded"] & Schema.Struct<typeof CallFields>["Encoded"],
  JobOf<Value>
> => {
  type Arguments = Schema.Struct<F>["Type"];
  // While `F` is generic, the compiler cannot see that a struct of codecs is itself a codec. Hence both casts.
  const Stored = Schema.Struct(input) as unknown as Schema.Codec<Arguments, unknown>;
  return {
    name,
    description,
    effects,
    input: Schema.Struct({ ...input, ...CallFields }) as unknown as Schema.Codec<unknown, unknown>,
    output: Schema.Struct({ ...PagedJob.fields, result: Schema.optionalKey(Batch(orCut(value))) }),
    job: {
      kind: name,
      run: (job) =>
        Effect.flatMap(
          decodeJobArguments(Stored, job),
          (stored) => work(job, stored) as Effect.Effect<void, Problem, GrantedToJob>,
        ),
    },
    run: Effect.fnUntraced(function* ({ wait_ms, max_chars, ...sent }: Schema.Struct<typeof CallFields>["Type"]) {
      const { keys, arguments: stored = sent } = yield* plan(sent as Arguments);
      const submitted = yield* Jobs.use((jobs) => jobs.submit({ kind: name, arguments: stored, keys }));
      const job = yield* startedJob(submitted, wait_ms);
      return jsonReply(pageJob(job, START, max_chars) as JobOf<Value>, outcomeOfJob(job));
    }),
  };
};
