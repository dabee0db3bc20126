import { type Comment, sameLogin } from "../people.ts";
import type { PullRequestSnapshot, Review } from "../pull-request/snapshot.ts";
import { isNudge, isOnlyAPromise } from "./answers.ts";
import { addresseeOf } from "./commands.ts";
import { asksToCatchUp } from "./intent.ts";
import { isAutomatic, isToolPost, type Role, rolesIn, type Speaker } from "./roles.ts";

/** A comment or a review that is not hidden. */
export interface Turn {
  readonly login: string;
  readonly role: Role;
  readonly text: string;
  /** Epoch milliseconds. */
  readonly at: number;
  readonly url: string | null;
  readonly review: Review | null;
}

export interface Conversation {
  /** Comments and reviews, oldest first. Comments in review threads are not among them. */
  readonly turns: ReadonlyArray<Turn>;
  readonly turnOf: (comment: Comment) => Turn;
  /** Whether the author has given a real answer since, in the conversation. */
  readonly answeredSince: (time: number, asker?: string) => boolean;
  /** Whether such an answer follows this turn. Times are whole seconds, so the order of the comments settles a tie. */
  readonly answeredAfter: (turn: Turn) => boolean;
  /** Whether the author has given one since, in a review thread that is not a bot's alone. */
  readonly repliedInThreadSince: (time: number) => boolean;
  readonly pushedSince: (turn: Pick<Turn, "at"> & Partial<Turn>) => boolean;
  readonly askedForReviewSince: (time: number) => boolean;
}

/** Gives each speaker's role on a pull request, from all that its reviews and comments show of them. */
export const rolesOn = ({ details, pr_reviews, pr_activity }: PullRequestSnapshot): ((speaker: Speaker) => Role) =>
  rolesIn(details.author.login, [...(pr_reviews.value?.submitted ?? []), ...(pr_activity?.value?.comments ?? [])]);

export const isVisible = ({ hidden }: { readonly hidden?: string }): boolean => hidden === undefined;

export const isBy = (login: string) => (turn: Turn | undefined) => sameLogin(turn?.login ?? "", login);

export const conversationOf = (snapshot: PullRequestSnapshot): Conversation => {
  const activity = snapshot.pr_activity?.value;
  const roleOf = rolesOn(snapshot);
  const { requests = [], submitted = [] } = snapshot.pr_reviews.value ?? {};
  const standingOf = (said: Comment | Review): Role => {
    const [role, text, { login }] = [roleOf(said), said.body ?? "", said.author];
    if (!("state" in said) && (isToolPost(text) || (role !== "author" && isAutomatic(text)))) return "bot";
    // Someone who was asked for a review speaks for the project, whatever the forge tells of their rights.
    const isAsked = requests.some(({ name }) => sameLogin(name ?? "", login));
    const hasVoted = submitted.some(({ author, state }) => state !== "COMMENTED" && sameLogin(author.login, login));
    return (role === "contributor" && isAsked) || (role === "unknown" && (isAsked || hasVoted)) ? "maintainer" : role;
  };
  const turn = (said: Comment | Review, at: string, review: Review | null): Turn => ({
    login: said.author.login,
    role: standingOf(said),
    text: said.body ?? "",
    at: Date.parse(at),
    url: said.url,
    review,
  });
  const turnOf = (comment: Comment) => turn(comment, comment.created_at, null);
  const turns = [
    ...(activity?.comments ?? []).filter(isVisible).map(turnOf),
    ...(snapshot.pr_reviews.value?.submitted ?? []).filter(isVisible).map((it) => turn(it, it.submitted_at, it)),
  ].sort((a, b) => a.at - b.at);
  const threads = (snapshot.pr_review_threads.value ?? []).map(({ comments }) => comments.map(turnOf));
  /** An answer that calls on one speaker alone is none to the others, nor, if that is a bystander, to the project. */
  const reaches =
    (asker: string | undefined) =>
    ({ text }: Turn) => {
      const called = text.indexOf("@") === text.lastIndexOf("@") ? addresseeOf(text) : undefined;
      const theirs = called === undefined ? [] : turns.filter(isBy(called));
      if (theirs.length === 0) return true;
      return asker === undefined
        ? theirs.some(({ role, review }) => role !== "bot" && (role !== "contributor" || review))
        : isBy(asker)(theirs[0]);
    };
  const isAnswer = ({ role, text, review }: Turn) =>
    role === "author" && (review === null || text.trim() !== "") && !isOnlyAPromise(text);
  const answers = turns.filter(isAnswer);
  const replies = threads
    .filter((said) => said[0]?.role !== "bot" || said.some(({ role }) => role !== "bot" && role !== "author"))
    .flat()
    .filter(isAnswer);
  const isAfter = (event: string | null | undefined, time: number) => Boolean(event) && Date.parse(event ?? "") > time;
  return {
    turns,
    turnOf,
    answeredSince: (time, asker) =>
      answers
        .filter(({ at, text }) => at > time && (!isNudge(text) || isAfter(activity?.pushed_at, time)))
        .some(reaches(asker)),
    answeredAfter: (asked) =>
      turns
        .slice(turns.indexOf(asked) + 1)
        .filter((it) => isAnswer(it) && !isNudge(it.text))
        .some(reaches(asked.login)),
    repliedInThreadSince: (time) => replies.some(({ at }) => at >= time),
    pushedSince: ({ at, review, text = "" }) => {
      // Merging the base in answers only a request for just that.
      const { from = [], at: mergedAt } = activity?.caught_up ?? {};
      const mergeAnswers = activity?.caught_up !== undefined && asksToCatchUp(text);
      // A review names the commit that it saw, which is surer than any clock.
      const seen = review?.commit_sha;
      if (seen) return seen !== snapshot.details.head_sha && (mergeAnswers || !from.includes(seen));
      return isAfter(activity?.pushed_at, at) || (mergeAnswers && isAfter(mergedAt, at));
    },
    askedForReviewSince: (time) => isAfter(activity?.review_requested_at, time),
  };
};
