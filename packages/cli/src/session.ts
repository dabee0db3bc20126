import { CALL_LIMITS } from "@pullscope/core";
import type { Answer, CallOptions, Pullscope, Refusal, ToolInput, ToolName } from "@pullscope/workflows";
import { EXIT, exitStatusOf, Stop } from "./exit.ts";
import { commandFor, refusalInCommandTerms } from "./next-step.ts";
import { readerLeft } from "./output.ts";
import { clearProgress, showProgress } from "./terminal/progress-bar.ts";

export interface Session {
  readonly pullscope: Pullscope;
  /** Pass these to every call, so that it shows progress, waits for its job and stops at Ctrl-C. */
  readonly options: CallOptions;
}

/** The catalog is loaded here, not at the top, so that `--help` and usage errors are quick. */
export const withSession = async (command: (session: Session) => Promise<number>): Promise<void> => {
  const { createPullscope } = await import("@pullscope/workflows");
  const pullscope = createPullscope({ discoverToken: true });
  const interruption = new AbortController();
  // git runs in a process group of its own, which a closed terminal's SIGHUP does not reach.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => interruption.abort());
  readerLeft.signal.addEventListener("abort", () => interruption.abort());
  const options = { signal: interruption.signal, onProgress: showProgress, untilDone: true };
  try {
    process.exitCode = await command({ pullscope, options });
  } catch (error) {
    if (readerLeft.signal.aborted) return;
    throw interruption.signal.aborted
      ? new Stop(EXIT.interrupted, "Interrupted. What was stored is kept; run it again to go on.")
      : error;
  } finally {
    clearProgress();
    await pullscope.close();
  }
};

export const textOf = (answer: Answer): string => answer.result.content.map((part) => part.text).join("\n");

/** Lets a command go on only with an answer that is not an error. */
export const requireAnswer = <A extends { readonly outcome: "complete" | "partial" | "failed" }>(
  answer: A | Refusal,
  describe = refusalInCommandTerms,
): A => {
  if (answer.outcome !== "error") return answer;
  const { next_action } = answer.problem;
  const cure = next_action ? `\nTo fetch what is missing: ${commandFor(next_action)}` : "";
  throw new Stop(exitStatusOf(answer), describe(answer) + cure);
};

/** Calls a tool, and stops the command if the call itself is refused. */
export const ask = async <Name extends ToolName>({ pullscope, options }: Session, name: Name, input: ToolInput<Name>) =>
  requireAnswer(await pullscope.call(name, input, options));

/** A terminal has no budget, so commands ask for the most that a tool gives. */
export const UNBOUNDED = { max_chars: CALL_LIMITS.max_chars } as const;
