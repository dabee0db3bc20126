import { clip, type Problem } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { catalog, findTool, type ToolInput, type ToolName, type ToolOutput } from "./catalog.ts";
import { servicesLayer } from "./environment/services.ts";
import { type PullscopeOptions, settingsOf } from "./environment/settings.ts";
import { currentPullRequest } from "./pull-request/current-pull-request.ts";
import type { Services } from "./tool/effects.ts";
import { type Answer, invalidArguments, invoke, orRefusal, type Refusal } from "./tool/invoke.ts";
import { portableName } from "./tool/listing.ts";
import { type Progress, ProgressListener } from "./tool/progress.ts";
import type { ToolResult } from "./tool/result.ts";

export interface CallOptions {
  /** Aborting it stops the call, whose promise then rejects. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** The end of an operation that is not a tool. */
export type Done<A> = { readonly outcome: "complete"; readonly data: A } | Refusal;

export interface Pullscope {
  /** Runs a tool. It rejects only when aborted: an error is an answer whose outcome is `error`. */
  call<Name extends ToolName>(
    name: Name,
    input: ToolInput<Name>,
    options?: CallOptions,
  ): Promise<Answer<ToolOutput<Name>>>;
  call(name: string, input: unknown, options?: CallOptions): Promise<Answer>;
  /** The pull request of the branch that is checked out in the working folder, as `owner/repo#12`. */
  currentPullRequest(options?: CallOptions): Promise<Done<string>>;
  close(): Promise<void>;
}

const unknownTool = (name: string): Problem =>
  invalidArguments(
    `Unknown tool ${JSON.stringify(clip(name, 100))}. The tools are: ${catalog.map((tool) => portableName(tool.name)).join(", ")}.`,
  );

export const createPullscope = (options: PullscopeOptions = {}): Pullscope => {
  const settings = settingsOf(options);
  const runtime = ManagedRuntime.make(servicesLayer(settings));

  const run = <A>(effect: Effect.Effect<A, Problem, Services>, { signal, onProgress }: CallOptions = {}) =>
    Effect.runPromise(
      orRefusal(
        Effect.flatMap(runtime.contextEffect, (services) =>
          Effect.provideContext(
            onProgress ? Effect.provideService(effect, ProgressListener, onProgress) : effect,
            services,
          ),
        ),
      ),
      { signal },
    );

  const operate = <A>(effect: Effect.Effect<A, Problem, Services>, callOptions?: CallOptions): Promise<Done<A>> =>
    run(
      Effect.map(effect, (data) => ({ outcome: "complete" as const, data })),
      callOptions,
    );

  const call = (name: string, input: unknown, callOptions?: CallOptions): Promise<Answer> => {
    const tool = findTool(name);
    return run(tool ? invoke(tool, input) : Effect.fail(unknownTool(name)), callOptions);
  };

  return {
    call: call as Pullscope["call"],
    currentPullRequest: (callOptions) => operate(currentPullRequest(settings.cwd), callOptions),
    close: () => runtime.dispose(),
  };
};

/** The tool as a function. It gives what the MCP server would, errors as `isError`. */
export const github_pr_context = async (
  input: ToolInput<"github_pr_context">,
  options: PullscopeOptions & CallOptions = {},
): Promise<ToolResult> => {
  const pullscope = createPullscope(options);
  try {
    return (await pullscope.call("github_pr_context", input, options)).result;
  } finally {
    await pullscope.close();
  }
};
