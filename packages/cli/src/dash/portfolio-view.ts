import { verdict } from "../terminal/style.ts";
import { age } from "../terminal/time.ts";
import type { Portfolio } from "./data.ts";
import { bold, countOf, dim, type Row, type View, warning, words } from "./view.ts";

type Entry = Portfolio["pull_requests"][number];

const GROUPS: Readonly<Record<Entry["next_move"], string>> = {
  author: "Your move",
  unknown: "Unknown whose move",
  ci: "Waiting for CI",
  maintainer: "Waiting for a maintainer",
  nobody: "Nobody's move",
};

const attentionOf = ({ attention, unknowns }: Entry) => {
  const { colour } = verdict(attention);
  if (unknowns === undefined || attention === "unknown") return { text: words(attention), colour };
  return { text: `${words(attention)} ?`, colour: colour === "red" ? colour : ("yellow" as const) };
};

const rowOf = (entry: Entry, group: string): Row => ({
  key: entry.ref,
  group,
  url: entry.url,
  cells: [entry.ref, attentionOf(entry), age(entry.observed_at), entry.title],
  detail: () => [
    bold(`${entry.ref} ${entry.title}`),
    `${GROUPS[entry.next_move]}: ${entry.reasons.map(words).join(", ")}`,
    ...(entry.unknowns ?? []).map((unknown) => warning(`? ${unknown}`)),
    `Updated ${age(entry.updated_at)}, read ${age(entry.observed_at)}`,
    dim(entry.url),
    dim(`For checks and reviews: pullscope pr ${entry.ref}`),
  ],
});

export const portfolioView = ({ pull_requests, total, coverage, author }: Portfolio): View => {
  const whole = coverage.status === "complete";
  const cut = total > pull_requests.length ? `Showing the most urgent ${pull_requests.length} of ${total}.` : undefined;
  return {
    count: countOf(total, whole),
    headers: ["Pull request", "Attention", "Read", "Title"],
    rows: Object.entries(GROUPS).flatMap(([move, heading]) => {
      const entries = pull_requests.filter(({ next_move }) => next_move === move);
      return entries.map((entry) => rowOf(entry, `${heading} (${entries.length})`));
    }),
    caveat: whole ? cut : "Some of your pull requests may be missing. Press r to find them.",
    empty: whole
      ? [`No open pull requests by ${author}, as read ${age(coverage.observed_at)}.`, "Press r to look again."]
      : [
          "Your pull requests have not been read yet.",
          "Press r to find them on GitHub. That needs a token: set GH_TOKEN, or run gh auth login, before you start.",
        ],
  };
};
