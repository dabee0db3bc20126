import { CALL_LIMITS } from "@pullscope/core";
import type { ToolInput, ToolName } from "@pullscope/workflows";
import { exitStatusOf, gravest } from "./exit.ts";
import { noteJob, quietly } from "./report.ts";
import { ask, orStop, type Session, UNBOUNDED } from "./session.ts";

export interface RefreshFlag {
  readonly refresh?: true;
}

/** Calls an offline tool. With `--refresh`, whatever its answer lacks is fetched first. */
export const askFresh = async <Name extends ToolName>(
  session: Session,
  name: Name,
  input: ToolInput<Name>,
  flags: RefreshFlag,
) => {
  if (!flags.refresh) return ask(session, name, input);
  return orStop(await session.pullscope.callFetchingMissing(name, input, { ...session.options, onJob: noteJob }));
};

export const refreshPortfolio = async (
  session: Session,
  state: ToolInput<"corpus.list_pull_request_portfolio">["state"] = "open",
): Promise<number> => {
  const wanted = {
    state: state === "merged" ? ("closed" as const) : state,
    limit: CALL_LIMITS.authored_pull_requests,
    ...UNBOUNDED,
  };
  const discovery = await ask(session, "github.sync_authored_pull_requests", wanted);
  const discovered = quietly(discovery);
  if (discovery.data.status !== "succeeded") return exitStatusOf(discovery);
  return gravest([discovered, quietly(await ask(session, "github.sync_pull_request_status", UNBOUNDED))]);
};
