import type { Answer } from "./answer.ts";
import type { Progress } from "./progress.ts";

/** How one call is run. */
export interface CallOptions {
  /** Aborting it stops the call, whose promise then rejects. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Makes a tool that starts a job wait for its end, whatever `wait_ms` says. */
  readonly untilDone?: boolean | undefined;
}

export type CallTool = (name: string, input: unknown, options?: CallOptions) => Promise<Answer>;
