import type { Activity, Comment, PullRequestDetails } from "@pullscope/core";
import { type Note, timeOf, timeOrNull } from "../api/rows.ts";

const NEWEST_COMMENTS = 30;

const lastSaying = (events: ReadonlyArray<Note>, pattern: RegExp) =>
  events.findLast(({ body }) => pattern.test(body ?? ""));

export const lastPushIn = (events: ReadonlyArray<Note>) => lastSaying(events, /^added \d+ (?:new )?commits?\b/i);

const addsLabel = (label: string) => (note: Note) => {
  const added = /^added (~.*?)(?: labels?\b| and removed )/.exec(note.body ?? "")?.[1] ?? "";
  return [...added.matchAll(/~(?:"([^"]+)"|(\S+))/g)].some(([, quoted, bare]) => (quoted ?? bare) === label);
};

/** `events` are the system notes, oldest first. */
export const activityOf = (
  details: PullRequestDetails,
  comments: ReadonlyArray<Comment>,
  events: ReadonlyArray<Note>,
  stack: Activity["stack"],
): Activity => {
  const byAuthor = events.filter(({ author }) => author?.username === details.author.login);
  const removal = lastSaying(events, /^removed this merge request from the merge train/);
  return {
    comments: comments.slice(-NEWEST_COMMENTS),
    pushed_at: timeOf(lastPushIn(events)?.created_at ?? details.created_at),
    review_requested_at: timeOrNull(
      lastSaying(byAuthor, /^requested review from|^marked this merge request as \*\*ready/)?.created_at,
    ),
    labelled: details.labels.flatMap((label) => {
      const note = events.findLast(addsLabel(label));
      return note ? [{ label, at: timeOf(note.created_at) }] : [];
    }),
    dequeued: removal
      ? { at: timeOf(removal.created_at), reason: / because (.+)/s.exec(removal.body ?? "")?.[1] ?? null }
      : null,
    stack,
  };
};
