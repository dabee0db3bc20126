import {
  type Activity,
  type Comment,
  type Facet,
  type Gap,
  type PullRequestSnapshot,
  sameLogin,
} from "@pullscope/core";
import { facetOf, gapIn } from "../facets.ts";

/** An entry of the timeline, under REST's name for it. */
export interface TimelineEvent {
  readonly event: string;
  readonly at: string;
  readonly actor?: string | undefined;
  readonly label?: string | undefined;
  /** The head after a force-push. */
  readonly sha?: string | undefined;
  readonly reason?: string | undefined;
}

export interface RecentCommit {
  readonly sha: string;
  readonly headline: string;
  readonly parents: number | undefined;
  /** The accounts of its author and its committer, where GitHub knows them. */
  readonly author: string | undefined;
  readonly committer: string | undefined;
  readonly authored_at: string | undefined;
  readonly committed_at: string | undefined;
  readonly first_suite_at?: string | undefined;
}

/** What either API told of a pull request's past, each list oldest first. */
export interface History {
  readonly events: ReadonlyArray<TimelineEvent>;
  readonly commits: ReadonlyArray<RecentCommit>;
}

type Time = string | null | undefined;

const inOrder = (times: ReadonlyArray<Time>): Array<string> =>
  times.flatMap((time) => time || []).sort((a, b) => Date.parse(a) - Date.parse(b));

const earliest = (...times: Array<Time>) => inOrder(times)[0];
const latest = (...times: Array<Time>) => inOrder(times).at(-1);

const isBy = (login: string | undefined, author: string) => sameLogin(login?.replace(/\[bot\]$/, "") ?? "", author);

const isMerge = ({ parents = 1, headline }: RecentCommit): boolean =>
  parents > 1 || /^Merge (?:remote-tracking )?branch '/.test(headline);

/** When the author last pushed work of their own. Merging the base in, or someone else's commit, answers no request. */
export const pushedAt = ({ details, pr_checks }: PullRequestSnapshot, { events, commits }: History): string | null => {
  const author = details.author.login;
  const isOwn = (commit: RecentCommit) => isBy(commit.author, author) || isBy(commit.committer, author);
  const work = commits.filter((commit) => !isMerge(commit));
  // An address that no account claims is most likely the author's, and so is a branch with no commit under their name.
  const own = work.findLast((commit) => isOwn(commit) || commit.author === undefined) ?? work.at(-1);
  const forced = events.filter(({ event }) => event === "head_ref_force_pushed");
  const forcedByAuthor = forced.findLast(({ actor }) => actor === undefined || isBy(actor, author))?.at;
  const sha = commits.length === 0 ? details.head_sha : own?.sha;
  const forcedHere = forced.findLast((event) => event.sha !== undefined && event.sha === sha);
  const checks = sha === details.head_sha ? (pr_checks.value?.reported ?? []) : [];
  // A commit can be made long before it is pushed, and CI starts at the push.
  const ciStart = earliest(own?.first_suite_at, ...checks.map((check) => check.started_at));
  // Someone else's rebase renews every date but the author's.
  const arrived = forcedHere ? own?.authored_at : latest(own?.committed_at, ciStart);
  const pushed = latest(arrived, forcedByAuthor);
  // A push moves `updated_at`, so anything later is a re-run or a wrong clock.
  return (pushed && earliest(pushed, details.updated_at)) ?? null;
};

const caughtUp = ({ details }: PullRequestSnapshot, { commits }: History): Pick<Activity, "caught_up"> => {
  const head = commits.at(-1);
  if (head?.sha !== details.head_sha || !isMerge(head)) return {};
  const lastWork = commits.findLastIndex((commit) => !isMerge(commit));
  const from = commits.slice(Math.max(lastWork, 0), -1).map(({ sha }) => sha);
  return { caught_up: { from, at: head.committed_at ?? null } };
};

const queued = ({ pr_merge_queue }: PullRequestSnapshot, { events }: History): Pick<Activity, "queued_at"> => {
  const last = events.findLast(({ event }) => event.endsWith("_merge_queue"));
  return pr_merge_queue.value && last?.event === "added_to_merge_queue" ? { queued_at: last.at } : {};
};

const dequeued = ({ details, pr_merge_queue }: PullRequestSnapshot, { events }: History): Activity["dequeued"] => {
  const last = events.findLast(({ event }) => event.endsWith("_merge_queue"));
  const left = last?.event === "removed_from_merge_queue" && details.state === "open" && !pr_merge_queue.value;
  return left && !/^merged?$/i.test(last.reason ?? "") ? { at: last.at, reason: last.reason ?? null } : null;
};

/** How many comments the first query and the follow-up ask for. */
const TAILS = [30, 100];

/** Of a whole conversation, the part that a snapshot reads, so that both give one verdict. */
const newest = (comments: ReadonlyArray<Comment>, author: string, pushed_at: string | null) =>
  TAILS.map((size) => comments.slice(-size)).find((tail) => reachesAuthor(tail, author, pushed_at)) ?? comments;

export const activityOf = (
  snapshot: PullRequestSnapshot,
  history: History,
  comments: Facet<ReadonlyArray<Comment>>,
  stack: Activity["stack"],
): Facet<Activity> => {
  const { author, labels } = snapshot.details;
  const asked = history.events.findLast(
    ({ event, actor }) => (event === "review_requested" || event === "ready_for_review") && isBy(actor, author.login),
  );
  const pushed_at = pushedAt(snapshot, history);
  return facetOf(
    {
      comments: newest(comments.value ?? [], author.login, pushed_at),
      pushed_at,
      ...caughtUp(snapshot, history),
      ...queued(snapshot, history),
      review_requested_at: asked?.at ?? null,
      labelled: labels.flatMap((label) => {
        const put = history.events.findLast((it) => it.event === "labeled" && it.label === label);
        return put ? [{ label, at: put.at }] : [];
      }),
      dequeued: dequeued(snapshot, history),
      stack,
    },
    gapIn(comments),
  );
};

export const OLDER_COMMENTS_UNREAD: Gap = {
  reason: "older_comments_unread",
  message:
    "Only the newest comments were read, and an unanswered request may come before them. Read the pull request by itself.",
};

/**
 * Whether the newest comments reach back to the author's last push, which answers what came before. A comment of theirs may
 * be only a promise, so it serves only when no longer tail can be had.
 */
export const reachesAuthor = (tail: ReadonlyArray<Comment>, author: string, pushed_at: string | null): boolean =>
  tail.some(({ created_at }) => Date.parse(created_at) < Date.parse(pushed_at ?? "")) ||
  (tail.length >= Math.max(...TAILS) && tail.some((comment) => sameLogin(comment.author.login, author)));
