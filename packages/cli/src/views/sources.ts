import type { Source } from "@pullscope/workflows";
import { table } from "../terminal/table.ts";
import { age, duration } from "../terminal/time.ts";

export const describeSource = ({ definition }: Source): string => {
  if (definition.kind === "authored") return "your pull requests";
  if (definition.kind === "search") return `search: ${definition.query}`;
  return `${definition.repositories.join(", ")} (${definition.state} threads)`;
};

export const nextCrawl = ({ due_at, in_progress }: Source): string => {
  const wait = Date.parse(due_at) - Date.now();
  return wait > 0 ? `in ${duration(wait, Math.ceil)}` : in_progress ? "unfinished" : "due";
};

export const sourcesTable = (sources: ReadonlyArray<Source>): string =>
  sources.length === 0
    ? "No sources. Add one with: pullscope source add owner/repo"
    : table(
        sources,
        [
          { header: "Id", cell: (source) => source.id },
          { header: "Every", cell: (source) => duration(source.interval_ms) },
          { header: "Finished", cell: (source) => age(source.finished_at) },
          { header: "Next", cell: nextCrawl },
          { header: "Source", cell: describeSource, prose: true },
        ],
        ({ problem }) => (problem === null ? [] : [problem]),
      );
