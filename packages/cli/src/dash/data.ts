import { CALL_LIMITS } from "@pullscope/core";
import type { Job, Refusal, Source, ToolInput, ToolOutput } from "@pullscope/workflows";
import { EXIT, exitStatusOf, worstStatus } from "../exit.ts";
import { type Session, UNBOUNDED } from "../session.ts";

export type Portfolio = ToolOutput<"corpus.list_pull_request_portfolio">;
export type Ranking = ToolOutput<"corpus.rank_threads">;

export type TabData<Data> = { readonly outcome: "complete" | "partial" | "failed"; readonly data: Data } | Refusal;

export interface Issues {
  /** Null when no repository has been synced. */
  readonly ranking: Ranking | null;
  /** Synced, but more than one ranking takes. */
  readonly unranked_repositories: ReadonlyArray<string>;
}

export interface DashData {
  readonly portfolio: TabData<Portfolio>;
  readonly reviews: TabData<Portfolio>;
  readonly issues: TabData<Issues>;
  readonly sources: TabData<ReadonlyArray<Source>>;
  readonly jobs: TabData<ReadonlyArray<Job>>;
}

export const MOST_REPOSITORIES = CALL_LIMITS.listed_repositories;
export const MOST_JOBS = 100;
const MOST_ISSUES = 50;
const MOST_PULL_REQUESTS = 100;

export const rankingOf = (repositories: ReadonlyArray<string>): ToolInput<"corpus.rank_threads"> => ({
  repositories,
  limit: MOST_ISSUES,
  ...UNBOUNDED,
});

const readIssues = async (session: Session): Promise<TabData<Issues>> => {
  const synced = await session.pullscope.syncedRepositories();
  if (synced.outcome === "error") return synced;
  const unranked_repositories = synced.data.slice(MOST_REPOSITORIES);
  if (synced.data.length === 0) return { outcome: "partial", data: { ranking: null, unranked_repositories } };
  const input = rankingOf(synced.data.slice(0, MOST_REPOSITORIES));
  const answer = await session.pullscope.call("corpus.rank_threads", input, session.options);
  if (answer.outcome === "error") return answer;
  const outcome = unranked_repositories.length > 0 ? "partial" : answer.outcome;
  return { outcome, data: { ranking: answer.data, unranked_repositories } };
};

/** Cheap enough to read every second. */
export const readActivity = async ({ pullscope }: Session): Promise<Pick<DashData, "sources" | "jobs">> => ({
  jobs: await pullscope.listJobs(MOST_JOBS),
  sources: await pullscope.listSources(),
});

export const readDashData = async (session: Session): Promise<DashData> => {
  const { pullscope, options } = session;
  // Jobs are read first, so that the rest holds whatever an ended one stored.
  const activity = await readActivity(session);
  const listAs = (role: "author" | "reviewer") =>
    pullscope.call("corpus.list_pull_request_portfolio", { role, limit: MOST_PULL_REQUESTS, ...UNBOUNDED }, options);
  return {
    portfolio: await listAs("author"),
    issues: await readIssues(session),
    ...activity,
    reviews: await listAs("reviewer"),
  };
};

const tabsOf = (snapshot: DashData): Array<[string, TabData<unknown>]> => Object.entries(snapshot);

export const dashJson = (snapshot: DashData) =>
  Object.fromEntries(
    tabsOf(snapshot).map(([name, reading]) => [
      name,
      reading.outcome === "error" ? { error: reading.problem } : reading.data,
    ]),
  );

const neverSearched = (reading: TabData<Portfolio>): boolean =>
  reading.outcome !== "error" && reading.data.coverage.status === "missing";

export const dashStatus = (snapshot: DashData): number =>
  worstStatus(
    tabsOf(snapshot).map(([name, reading]) => {
      if (reading.outcome === "error") return exitStatusOf(reading);
      // Someone who never asked for their reviews lacks nothing.
      return name === "reviews" && neverSearched(snapshot.reviews) ? EXIT.complete : EXIT[reading.outcome];
    }),
  );
