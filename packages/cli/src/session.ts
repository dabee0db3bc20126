import type { Answer, CallOptions, Pullscope, Refusal } from "@pullscope/workflows";
import { EXIT, exitStatusOf, Stop } from "./exit.ts";

export interface Session {
  readonly pullscope: Pullscope;
  /** Pass these to every call, so that Ctrl-C stops it. */
  readonly options: CallOptions;
}

/** The catalog is loaded here, not at the top, so that `--help` and usage errors are quick. */
export const withSession = async (command: (session: Session) => Promise<number>): Promise<void> => {
  const { createPullscope } = await import("@pullscope/workflows");
  const pullscope = createPullscope({ discoverToken: true });
  const interruption = new AbortController();
  process.once("SIGINT", () => interruption.abort());
  try {
    process.exitCode = await command({ pullscope, options: { signal: interruption.signal } });
  } catch (error) {
    throw interruption.signal.aborted ? new Stop(EXIT.interrupted, "Interrupted.") : error;
  } finally {
    await pullscope.close();
  }
};

export const textOf = (answer: Answer): string => answer.result.content.map((part) => part.text).join("\n");

/** Lets a command go on only with an answer that is not an error. */
export const orStop = <A extends { readonly outcome: "complete" | "partial" | "failed" }>(answer: A | Refusal): A => {
  if (answer.outcome === "error") throw new Stop(exitStatusOf(answer), textOf(answer));
  return answer;
};
