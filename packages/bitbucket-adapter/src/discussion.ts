import {
  type Comment,
  completeFacet,
  type Facet,
  type Review,
  type Reviews,
  type ReviewThread,
  unavailableFacet,
} from "@pullscope/core";
import * as Predicate from "effect/Predicate";
import { type ActorOf, headOf, idOf, sameCommit, timeOf, UNKNOWN_ROLE } from "./header.ts";
import type { History } from "./history.ts";
import type { Pull, PullComment, Task } from "./replies.ts";

export interface Reading {
  readonly pull: Pull;
  readonly id: string;
  readonly url: string;
  readonly actorOf: ActorOf;
  readonly history: History;
}

/** A deleted comment stays in the list, empty. A pending one is the reader's own unsent draft. */
const isPublished = ({ deleted, pending }: PullComment) => !deleted && !pending;

/** Comments come flat. This gives each root with what is published under it, oldest first. */
export const groupByRoot = (all: ReadonlyArray<PullComment>) => {
  const byId = new Map(all.map((comment) => [comment.id, comment]));
  const groups = new Map<PullComment, Array<PullComment>>();
  const published = [...byId.values()].filter(isPublished);
  for (const comment of published.sort((a, b) => Date.parse(a.created_on) - Date.parse(b.created_on))) {
    // A set visits what is added to it, and only once, so a loop of parents ends.
    const chain = new Set([comment]);
    for (const { parent } of chain) chain.add((parent && byId.get(parent.id)) ?? comment);
    const root = [...chain].at(-1) ?? comment;
    groups.set(root, [...(groups.get(root) ?? []), comment]);
  }
  // A resolution is often the empty object.
  return [...groups].map(([root, comments]) => ({ root, comments, resolved: Predicate.isObject(root.resolution) }));
};

type Groups = ReturnType<typeof groupByRoot>;

const commentOf = ({ id, url, actorOf }: Reading, comment: PullComment): Comment => ({
  id: `${id}/comment-${comment.id}`,
  author: actorOf(comment.user),
  author_association: UNKNOWN_ROLE,
  body: comment.content?.raw ?? "",
  created_at: timeOf(comment.created_on),
  updated_at: timeOf(comment.updated_on ?? comment.created_on),
  url: comment.links?.html?.href ?? `${url}#comment-${comment.id}`,
});

const placeOf = (inline: PullComment["inline"]) => {
  const line = inline?.to ?? inline?.from ?? null;
  const start = inline?.to ? inline.start_to : inline?.start_from;
  return { path: inline?.path ?? "", line, ...(start && line && start < line ? { start_line: start } : {}) };
};

export const conversationOf = (reading: Reading, groups: Groups): Array<Comment> =>
  groups
    .flatMap(({ root, comments }) => (root.inline ? [] : comments.map((comment) => commentOf(reading, comment))))
    .sort((a, b) => a.created_at.localeCompare(b.created_at));

export const inlineThreadsOf = (reading: Reading, groups: Groups): Array<ReviewThread> =>
  groups
    .filter(({ root }) => root.inline)
    .map(({ root, comments, resolved }) => ({
      id: `${reading.id}/thread-${root.id}`,
      resolved,
      outdated: root.inline?.outdated ?? reading.history.outdated.has(root.id),
      ...placeOf(root.inline),
      diff_hunk: null,
      comments: comments.map((comment) => commentOf(reading, comment)),
    }));

/** An open task stands as an unresolved thread, at the place of the comment that it is tied to. */
export const taskThreadsOf = (reading: Reading, tasks: ReadonlyArray<Task>, groups: Groups): Array<ReviewThread> =>
  tasks
    .filter(({ state, pending }) => state !== "RESOLVED" && !pending)
    .map((task) => {
      const tied = groups.find(({ root, comments }) => [root, ...comments].some(({ id }) => id === task.comment?.id));
      const id = `${reading.id}/task-${task.id}`;
      const created_at = timeOf(task.created_on ?? reading.pull.updated_on);
      const comment: Comment = {
        id,
        author: reading.actorOf(task.creator),
        author_association: UNKNOWN_ROLE,
        body: `Task: ${task.content?.raw ?? ""}`,
        created_at,
        updated_at: timeOf(task.updated_on ?? created_at),
        url: reading.url,
      };
      const place = placeOf(tied?.root.inline);
      return { id, resolved: false, outdated: false, ...place, diff_hunk: null, comments: [comment] };
    });

export const reviewsOf = (reading: Reading, decision: Reviews["decision"]): Facet<Reviews> => {
  const { pull, actorOf, history } = reading;
  if (!pull.participants) {
    return unavailableFacet({ reason: "withheld", message: "Bitbucket left out who has reviewed it." });
  }
  const voters = pull.participants.filter(({ approved, state }) => approved || state);
  const submitted = voters.flatMap(({ user, approved, state, participated_on }): Array<Review> => {
    const objects = state === "changes_requested";
    if (!objects && !approved && state !== "approved") return [];
    // `participated_on` moves with each comment, so it cannot tell which commit was reviewed.
    const votedAt = history.voteOf(user, objects ? "changes_requested" : "approval");
    const seen = votedAt ? history.headAt(votedAt) : null;
    return [
      {
        id: `${reading.id}/review-${idOf(user)}`,
        author: actorOf(user),
        state: objects ? "CHANGES_REQUESTED" : "APPROVED",
        body: "",
        submitted_at: votedAt ?? timeOf(participated_on ?? pull.updated_on),
        commit_sha: seen && sameCommit(seen, headOf(pull)) ? headOf(pull) : seen,
        can_push: null,
        url: reading.url,
      },
    ];
  });
  const asked = pull.reviewers ?? pull.participants.flatMap(({ role, user }) => (role === "REVIEWER" && user) || []);
  const requests = asked
    .filter((user) => !voters.some((voter) => idOf(voter.user) === idOf(user)))
    .map(actorOf)
    .map(({ login, url }) => ({ kind: "user" as const, name: login, url, as_code_owner: null }));
  const disputed = decision === "approved" && submitted.some(({ state }) => state === "CHANGES_REQUESTED");
  return completeFacet({ decision: disputed ? null : decision, submitted, requests });
};
