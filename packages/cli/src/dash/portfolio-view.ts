import { listed } from "@pullscope/core";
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

const rowOf = (entry: Entry, heading: string, count: number): Row => ({
  key: entry.ref,
  group: `${heading} (${count})`,
  url: entry.url,
  cells: [entry.ref, attentionOf(entry), age(entry.observed_at), entry.title],
  detail: () => [
    bold(`${entry.ref} ${entry.title}`),
    ...(entry.unknowns ?? []).map((unknown) => warning(`? ${unknown}`)),
    entry.next_step ?? heading,
    `${heading}: ${entry.reasons.map(words).join(", ")}`,
    ...(entry.failing_checks?.length ? [`Failing: ${listed(entry.failing_checks)}`] : []),
    ...(entry.unread_logs
      ? [warning(`? A log that may change the move is unread: pullscope sync --status ${entry.ref}`)]
      : []),
    `Updated ${age(entry.updated_at)}, read ${age(entry.observed_at)}`,
    dim(entry.url),
    dim(`For checks and reviews: pullscope pr ${entry.ref}`),
  ],
});

/** What differs between the author's view and the reviewer's. */
interface Side {
  /** In the order shown. */
  readonly headings: ReadonlyArray<string>;
  readonly headingOf: (entry: Entry) => string;
  readonly noun: string;
  readonly whose: (login: string | null) => string;
}

const viewOf =
  ({ headings, headingOf, noun, whose }: Side) =>
  ({ pull_requests, total, coverage, author }: Portfolio): View => {
    const whole = coverage.status === "complete";
    const cut =
      total > pull_requests.length ? `Showing the most urgent ${pull_requests.length} of ${total}.` : undefined;
    return {
      count: countOf(total, whole),
      headers: ["Pull request", "Attention", "Read", "Title"],
      rows: headings.flatMap((heading) => {
        const entries = pull_requests.filter((entry) => headingOf(entry) === heading);
        return entries.map((entry) => rowOf(entry, heading, entries.length));
      }),
      caveat: whole ? cut : `Some of your ${noun} may be missing. Press r to find them.`,
      empty: whole
        ? [`No open pull requests ${whose(author)}, as read ${age(coverage.observed_at)}.`, "Press r to look again."]
        : [
            `Your ${noun} have not been read yet.`,
            "Press r to find them. That needs a token: set GH_TOKEN, GITLAB_TOKEN or BITBUCKET_TOKEN, or run gh auth login, before you start.",
          ],
    };
  };

export const portfolioView = viewOf({
  headings: Object.values(GROUPS),
  headingOf: ({ next_move, needs_you }) => GROUPS[needs_you ? "author" : next_move],
  noun: "pull requests",
  whose: (login) => `by ${login}`,
});

const NEEDS_YOU = "Needs you";
const FOR_REVIEWER = { ...GROUPS, author: "Waiting for the author" };

export const reviewsView = viewOf({
  headings: [NEEDS_YOU, ...Object.values(FOR_REVIEWER)],
  headingOf: ({ next_move, needs_you }) => (needs_you ? NEEDS_YOU : FOR_REVIEWER[next_move]),
  noun: "reviews",
  whose: (login) => `for ${login} to review`,
});
