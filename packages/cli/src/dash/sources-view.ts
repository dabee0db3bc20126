import type { Source } from "@pullscope/workflows";
import { age, duration } from "../terminal/time.ts";
import { describeSource, nextCrawl } from "../views/sources.ts";
import { bold, dim, type Row, type View, warning } from "./view.ts";

const rowOf = (source: Source): Row => {
  const { id, interval_ms, finished_at, problem } = source;
  const next = nextCrawl(source);
  return {
    key: String(id),
    cells: [
      id,
      duration(interval_ms),
      age(finished_at),
      problem === null ? next : { text: `${next} (problem)`, colour: "yellow" },
      describeSource(source),
    ],
    detail: () => [
      bold(`Source ${id}: ${describeSource(source)}`),
      ...(problem === null ? [] : [warning(problem)]),
      `Every ${duration(interval_ms)}. Last finished: ${age(finished_at)}. Next: ${next}.`,
      dim(`To remove it: pullscope source remove ${id}`),
    ],
  };
};

export const sourcesView = (sources: ReadonlyArray<Source>): View => ({
  count: String(sources.length),
  headers: ["Id", "Every", "Finished", "Next", "Source"],
  rows: sources.map(rowOf),
  empty: [
    "No sources. A source is what a crawl keeps up to date. Add one in a shell:",
    "pullscope source add owner/repo --every 6h",
    "pullscope source add --mine --every 15m",
    "Then press c to crawl.",
  ],
});
