import { joinNextActions, nextActionsIn } from "@pullscope/core";
import type { Job } from "@pullscope/jobs";
import type { Answer } from "../kit/tool/answer.ts";
import type { CallOptions, CallTool } from "../kit/tool/call.ts";
import { findTool } from "./catalog.ts";

export interface FetchOptions extends Omit<CallOptions, "untilDone"> {
  /** Hears of each job that was run, once it has ended. */
  readonly onJob?: ((job: Job) => void) | undefined;
}

const MAX_ROUNDS = 30;

/** Each action is replayed once, so that one which cures nothing cannot loop. */
export const callFetchingMissing = async (
  call: CallTool,
  name: string,
  input: unknown,
  { onJob, ...callOptions }: FetchOptions = {},
): Promise<Answer> => {
  const options = { ...callOptions, untilDone: true };
  const tried = new Set<string>();
  for (let round = 0; ; round++) {
    const answer = await call(name, input, options);
    if (answer.outcome === "error" || round === MAX_ROUNDS) return answer;
    const untried = nextActionsIn(answer.data).filter((action) => !tried.has(JSON.stringify(action)));
    if (untried.length === 0) return answer;
    for (const action of untried) tried.add(JSON.stringify(action));
    for (const action of joinNextActions(untried)) {
      const fetched = await call(action.tool, action.arguments, options);
      if (fetched.outcome === "error") return fetched;
      if (findTool(action.tool)?.job) onJob?.(fetched.data as Job);
    }
  }
};
