import type { CrawlReport } from "@pullscope/workflows";
import type { Command } from "commander";
import { addCommand, type JsonFlag } from "../command.ts";
import { EXIT } from "../exit.ts";
import { wholeNumber } from "../input.ts";
import { note, print, printJson } from "../output.ts";
import { noteJob } from "../report.ts";
import { requireAnswer, withSession } from "../session.ts";
import { sourcesTable } from "../views/sources.ts";

interface Flags extends JsonFlag {
  readonly budget?: number;
  readonly force?: true;
  readonly watch?: true;
}

const printReport = (crawled: CrawlReport, flags: Flags): void => {
  if (flags.json) {
    printJson(crawled);
    return;
  }
  for (const job of crawled.jobs) noteJob(job);
  print(sourcesTable(crawled.sources));
  if (crawled.jobs.length > 0) print(`Used ${crawled.requests} of ${crawled.budget} requests.`);
  else if (crawled.sources.length > 0) print("Nothing is due. Add --force to crawl anyway.");
};

export const addCrawl = (program: Command): void => {
  addCommand(
    program,
    "crawl",
    "Finish abandoned jobs and sync the sources that are due",
    "crawl --budget 200",
    "crawl --watch",
  )
    .option("--budget <n>", "the most requests to send; with --watch, in each hour (default: 1000)", wholeNumber)
    .option("--force", "also sources that are not due")
    .option("--watch", "keep going until Ctrl-C")
    .action((flags: Flags) =>
      withSession(async ({ pullscope, options }) => {
        const settings = { budget: flags.budget, force: flags.force, ...options };
        if (flags.watch) {
          note("Watching the sources. Ctrl-C stops, and keeps what was stored.");
          requireAnswer(await pullscope.watchSources((crawled) => printReport(crawled, flags), settings));
          return EXIT.complete;
        }
        const { data } = requireAnswer(await pullscope.crawl(settings));
        printReport(data, flags);
        return EXIT[data.status];
      }),
    );
};
