import type { Batch } from "@pullscope/core";
import type { Job } from "@pullscope/workflows";
import type { Command } from "commander";
import { addCommand, type JsonFlag } from "../command.ts";
import { EXIT, worstStatus } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { note, print, printJson } from "../output.ts";
import { noteJob, report, valuesOf } from "../report.ts";
import { ask, requireAnswer, type Session, UNBOUNDED, withSession } from "../session.ts";
import { jobsTable, standingOf } from "../views/jobs.ts";

const withProblems = (batch: Batch<Job>): string => {
  const jobs = valuesOf(batch);
  for (const job of jobs) noteJob(job);
  return jobs.length > 0 ? jobsTable(jobs) : "";
};

const printJobs = (jobs: ReadonlyArray<Job>, flags: JsonFlag, none: string): void => {
  if (flags.json) printJson({ jobs });
  else print(jobs.length > 0 ? jobsTable(jobs) : none);
};

const list = async ({ pullscope }: Session, flags: JsonFlag & { readonly limit: number }): Promise<number> => {
  const jobs = requireAnswer(await pullscope.listJobs(flags.limit)).data;
  printJobs(jobs, flags, "No jobs.");
  if (jobs.some(({ status }) => status === "queued")) note("To finish those that are queued: pullscope jobs resume");
  return EXIT.complete;
};

const show = async (session: Session, ids: Array<string>, flags: JsonFlag): Promise<number> =>
  report(await ask(session, "jobs.get", { ids, ...UNBOUNDED }), flags, withProblems);

const resume = async (session: Session, ids: Array<string>, flags: JsonFlag): Promise<number> => {
  const jobs = requireAnswer(
    await session.pullscope.resumeJobs(ids.length > 0 ? ids : undefined, session.options),
  ).data;
  if (ids.length > 0) return show(session, ids, flags);
  for (const job of jobs) noteJob(job);
  printJobs(jobs, flags, "No job needs resuming.");
  const statusOf = (job: Job) => ({ succeeded: EXIT.complete, failed: EXIT.failed })[standingOf(job)] ?? EXIT.partial;
  return worstStatus(jobs.map(statusOf));
};

const cancel = async (session: Session, ids: Array<string>, flags: JsonFlag): Promise<number> =>
  report(await ask(session, "jobs.cancel", { ids, ...UNBOUNDED }), flags, withProblems);

export const addJobs = (program: Command): void => {
  const jobs = addCommand(
    program,
    "jobs [ids...]",
    "List recent jobs, or show, resume or cancel some",
    "jobs",
    "jobs resume",
  )
    .option("--limit <n>", "how many to list", wholeNumber, 20)
    .action((ids: Array<string>) =>
      withSession((session) => (ids.length > 0 ? show(session, ids, jobs.opts()) : list(session, jobs.opts()))),
    );
  addCommand(jobs, "list", "List recent jobs", "jobs list").action(() =>
    withSession((session) => list(session, jobs.opts())),
  );
  const subcommands = [
    ["get <ids...>", "Show jobs", "jobs get ID", show],
    ["resume [ids...]", "Finish jobs whose process has gone (default: all)", "jobs resume", resume],
    ["cancel <ids...>", "Stop jobs, keeping what they stored", "jobs cancel ID", cancel],
  ] as const;
  for (const [signature, description, example, run] of subcommands) {
    // Commander gives the parent the options that both declare.
    addCommand(jobs, signature, description, example).action((ids: Array<string>) =>
      withSession((session) => run(session, ids, jobs.opts())),
    );
  }
};
