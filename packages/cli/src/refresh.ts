import type { ToolInput, ToolName } from "@pullscope/workflows";
import { noteJob, noteRefresh } from "./report.ts";
import { ask, requireAnswer, type Session } from "./session.ts";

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
  const answer = await session.pullscope.callFetchingMissing(name, input, { ...session.options, onJob: noteJob });
  return { ...requireAnswer(answer), triedFetching: true };
};

export const refreshPortfolio = async (
  { pullscope, options }: Session,
  scope?: Pick<ToolInput<"corpus.list_pull_request_portfolio">, "author" | "role" | "state">,
) => noteRefresh(requireAnswer(await pullscope.refreshPortfolio(scope, options)).data);
