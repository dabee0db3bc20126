import type { Job } from "@pullscope/workflows";
import { merged, nextActionsIn } from "./next-step.ts";
import { type Answered, noteJob } from "./report.ts";
import { orStop, type Session } from "./session.ts";

export interface RefreshFlag {
  readonly refresh?: true;
}

const MAX_ROUNDS = 30;

/** Reads, replays each `next_action` of the answer, and reads again, until there is nothing new to fetch. */
export const withGapsFetched = async <Data>(
  { pullscope, options }: Session,
  flags: RefreshFlag,
  read: () => Promise<Answered<Data>>,
): Promise<Answered<Data>> => {
  const tried = new Set<string>();
  for (let round = 0; ; round++) {
    const answer = await read();
    const untried = nextActionsIn(answer.data).filter((action) => !tried.has(JSON.stringify(action)));
    if (!flags.refresh || untried.length === 0 || round === MAX_ROUNDS) return answer;
    for (const action of untried) tried.add(JSON.stringify(action));
    for (const action of merged(untried)) {
      noteJob(orStop(await pullscope.call(action.tool, action.arguments, options)).data as Job);
    }
  }
};
