import { idOf, sameCommit, timeOf } from "./header.ts";
import type { Event, User } from "./replies.ts";

/** What the newest page of a pull request's activity tells. With no events, every answer is unknown. */
export const historyOf = (events: ReadonlyArray<Event>) => {
  const updates = events
    .flatMap(({ update }) => (update ? { ...update, at: timeOf(update.date), hash: update.source?.commit?.hash } : []))
    .reverse()
    .sort((a, b) => a.at.localeCompare(b.at));
  const pushes = updates.filter(({ hash }) => hash);
  const asksForReview = (update: (typeof updates)[number], index: number) => {
    const before = updates[index - 1];
    if (before?.draft === true && update.draft === false) return true;
    const asked = before?.reviewers?.map(idOf);
    return asked !== undefined && (update.reviewers ?? []).some((user) => !asked.includes(idOf(user)));
  };
  return {
    /** Every edit repeats the head, so it arrived with the first of the updates that end the list with it. */
    arrivalOf: (head: string) => pushes[pushes.findLastIndex(({ hash }) => !sameCommit(hash ?? "", head)) + 1]?.at,
    headAt: (at: string) => pushes.findLast((push) => push.at <= at)?.hash ?? null,
    voteOf: (user: User | null | undefined, kind: "approval" | "changes_requested") =>
      events
        .flatMap(({ [kind]: vote }) => (vote && idOf(vote.user) === idOf(user) ? timeOf(vote.date) : []))
        .sort()
        .at(-1),
    reviewRequestedAt: updates.findLast(asksForReview)?.at ?? null,
    outdated: new Set(events.flatMap(({ comment }) => (comment?.inline?.outdated ? comment.id : []))),
  };
};

export type History = ReturnType<typeof historyOf>;
