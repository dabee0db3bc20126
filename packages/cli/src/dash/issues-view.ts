import { verdict } from "../terminal/style.ts";
import { age } from "../terminal/time.ts";
import type { Issues, Ranking } from "./data.ts";
import { bold, countOf, dim, type Row, type View, warning, words } from "./view.ts";

const rowOf = (issue: Ranking["candidates"][number]): Row => {
  const { ref, title, url, score, eligibility, signals, unknowns, observed_at } = issue;
  return {
    key: ref,
    url,
    cells: [ref, { ...verdict(eligibility), text: words(eligibility) }, score, age(observed_at), title],
    detail: () => [
      bold(`${ref} ${title}`),
      `Score ${score}, eligibility: ${words(eligibility)}, read ${age(observed_at)}`,
      ...unknowns.map(({ message }) => warning(`? ${message}`)),
      ...signals.map(({ weight, code, evidence }) => `${weight > 0 ? "+" : ""}${weight} ${words(code)}: ${evidence}`),
      dim(url),
    ],
  };
};

const gapsOf = ({ ranking, unranked_repositories }: Issues): Array<string> => [
  ...(unranked_repositories.length > 0
    ? [`${unranked_repositories.length} more repositories are not ranked here. Use pullscope rank for them.`]
    : []),
  ...(ranking?.repositories.items ?? []).flatMap((item) =>
    item.status === "complete" ? [] : `${item.key}: ${item.message}`,
  ),
];

export const issuesView = (issues: Issues): View => {
  const { candidates = [], total = 0, repositories } = issues.ranking ?? {};
  const gaps = gapsOf(issues);
  const cut = total > candidates.length ? `Showing the best ${candidates.length} of ${total}.` : undefined;
  const listings = (repositories?.items ?? []).flatMap(({ value }) =>
    value ? `No open issues stored for ${value.ref}, read ${age(value.observed_at)}.` : [],
  );
  return {
    count: countOf(total, repositories !== undefined && gaps.length === 0),
    headers: ["Issue", "Eligibility", "Score", "Read", "Title"],
    rows: candidates.map(rowOf),
    caveat: gaps[0] ?? cut,
    empty:
      repositories === undefined
        ? ["No repository has been synced, so there is nothing to rank.", "In a shell, run: pullscope sync owner/repo"]
        : ["Nothing to rank. Press r to sync again.", ...gaps.map(warning), ...listings],
  };
};
