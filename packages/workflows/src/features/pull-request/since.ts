import { type Check, type Comment, clip, type Problem, type PullRequestContext } from "@pullscope/core";
import * as Result from "effect/Result";
import { invalidArguments } from "../../kit/tool/answer.ts";

/** A forge may drop fractions of a second, and its clock is not ours. Showing a thing twice beats hiding it. */
const MARGIN_MS = 5_000;

const TIMESTAMP = /^(\d{4}-\d\d-\d\d)(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d))?$/i;

/** Epoch milliseconds. A time without a zone is refused, since a wrong guess would hide hours of news. */
export const parseSince = (text: string | undefined): Result.Result<number | null, Problem> => {
  if (text === undefined) return Result.succeed(null);
  const day = TIMESTAMP.exec(text.trim())?.[1];
  const time = Date.parse(text.trim());
  // Date rolls 30 February over into March.
  if (day !== undefined && !Number.isNaN(time) && new Date(day).toJSON()?.startsWith(day)) return Result.succeed(time);
  return Result.fail(
    invalidArguments(
      `Invalid since: ${JSON.stringify(clip(text, 60))}. Pass the observed_at of an earlier reply, or another ISO 8601 time with a zone, such as 2026-01-31T09:30:00Z.`,
    ),
  );
};

/** Tells what is new. Whatever has no readable time counts as new. */
export const newsSince = (since: number) => {
  const threshold = Math.floor(since / 1_000) * 1_000 - MARGIN_MS;
  const time = (at: string | null): boolean => at === null || !(Date.parse(at) < threshold);
  return {
    time,
    comment: (comment: Comment): boolean => time(comment.created_at) || time(comment.updated_at),
    check: (check: Check): boolean => time(check.completed_at ?? check.started_at),
  };
};
export type News = ReturnType<typeof newsSince>;

/** A commit's date says when it was made, not when it was pushed, so the head is old only where something shows it. */
const headIsKnownOld = ({ details, pr_checks, pr_reviews }: PullRequestContext, news: News): boolean =>
  !news.time(details.updated_at) ||
  (pr_checks.value?.reported ?? []).some((check) => !news.time(check.started_at)) ||
  (pr_reviews.value?.submitted ?? []).some((it) => it.commit_sha === details.head_sha && !news.time(it.submitted_at));

/** The commits from the first with a new date onwards, or else the head if it may have been pushed since. */
export const newCommits = (context: PullRequestContext, news: News) => {
  const commits = context.pr_commits.value ?? [];
  const first = news.time(context.details.created_at) ? 0 : commits.findIndex((it) => news.time(it.committed_at));
  if (first >= 0) return commits.slice(first).map((commit) => ({ ...commit, new: true }));
  if (headIsKnownOld(context, news)) return [];
  const mark = context.pr_checks.value?.reported.length ? { new: true } : { possibly_new: true };
  return commits.filter(({ sha }) => sha === context.details.head_sha).map((commit) => ({ ...commit, ...mark }));
};
