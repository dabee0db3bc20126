import type { CrawlOptions, Job } from "@pullscope/workflows";
import { EXIT, exitStatusOf, worstStatus } from "../exit.ts";
import { note } from "../output.ts";
import { askFresh } from "../refresh.ts";
import { noteJob, noteRefresh } from "../report.ts";
import { ask, requireAnswer, type Session } from "../session.ts";
import { MOST_REPOSITORIES, rankingOf } from "./data.ts";

export const refreshIssues = async (session: Session): Promise<number> => {
  const repositories = requireAnswer(await session.pullscope.syncedRepositories()).data.slice(0, MOST_REPOSITORIES);
  if (repositories.length === 0) {
    note("Nothing to refresh. First run: pullscope sync owner/repo");
    return EXIT.partial;
  }
  const sync = requireAnswer(await session.pullscope.refreshRanking(repositories, session.options)).data;
  const synced = noteRefresh(sync);
  if (sync.jobs.some(({ status }) => status !== "succeeded")) return synced;
  const ranking = await askFresh(session, "corpus.rank_threads", rankingOf(repositories), { refresh: true });
  return worstStatus([synced, exitStatusOf(ranking)]);
};

export const crawl = async ({ pullscope, options }: Session, settings: CrawlOptions = {}): Promise<number> => {
  const { status, jobs, sources, requests, budget } = requireAnswer(
    await pullscope.crawl({ ...settings, ...options }),
  ).data;
  if (jobs.length > 0) note(`Crawl ${status}: used ${requests} of ${budget} requests.`);
  else if (sources.length > 0) note("Nothing is due. Press r in Sources to crawl anyway.");
  else note("No sources to crawl. Add one with: pullscope source add owner/repo");
  for (const job of jobs) noteJob(job);
  return EXIT[status];
};

/** Says what became of the job, which may have ended in the meantime. */
export const cancel = async (session: Session, { id, kind }: Job): Promise<string> => {
  const [item] = (await ask(session, "jobs.cancel", { ids: [id] })).data.items;
  if (item !== undefined && item.status !== "complete") throw new Error(item.message);
  const status = item?.value?.status;
  if (status === "cancelled") return `Cancelled ${kind}. What it stored is kept.`;
  return status === "succeeded" || status === "failed" ? `The job had already ${status}.` : `Asked ${kind} to stop.`;
};
