import { refreshPortfolio } from "../refresh.ts";
import type { Session } from "../session.ts";
import { crawl, refreshIssues } from "./actions.ts";
import type { DashData, TabData } from "./data.ts";
import { issuesView } from "./issues-view.ts";
import { jobsView } from "./jobs-view.ts";
import { portfolioView, reviewsView } from "./portfolio-view.ts";
import { sourcesView } from "./sources-view.ts";
import type { View } from "./view.ts";

export interface Tab {
  readonly name: string;
  readonly view: (snapshot: DashData) => View;
  /** What `r` does here. It gives an exit status. */
  readonly refresh?: (session: Session) => Promise<number>;
}

const orError = <Data>(reading: TabData<Data>, view: (data: Data) => View): View =>
  reading.outcome === "error"
    ? {
        count: "?",
        headers: [],
        rows: [],
        empty: [{ text: reading.problem.message, colour: "red" }, "To check the setup, run: pullscope doctor"],
      }
    : view(reading.data);

export const PORTFOLIO: Tab = {
  name: "Portfolio",
  view: ({ portfolio }) => orError(portfolio, portfolioView),
  refresh: (session) => refreshPortfolio(session),
};

export const JOBS: Tab = { name: "Jobs", view: ({ jobs }) => orError(jobs, jobsView) };

export const TABS: ReadonlyArray<Tab> = [
  PORTFOLIO,
  { name: "Issues", view: ({ issues }) => orError(issues, issuesView), refresh: refreshIssues },
  {
    name: "Sources",
    view: ({ sources }) => orError(sources, sourcesView),
    refresh: (session) => crawl(session, { force: true }),
  },
  JOBS,
  {
    name: "Reviews",
    view: ({ reviews }) => orError(reviews, reviewsView),
    refresh: (session) => refreshPortfolio(session, { role: "reviewer" }),
  },
];
