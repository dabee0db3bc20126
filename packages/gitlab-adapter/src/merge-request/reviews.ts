import { completeFacet, type Facet, type Gap, partialFacet, type Review, type Reviews } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { type Api, orUnavailable, withGapOf } from "../api/api.ts";
import { Approvals, type Note, Reviewer, timeOf, type User } from "../api/rows.ts";
import { actorOf, associationOf, DEVELOPER, type LevelOf } from "../people.ts";
import { type Located, nameOfThread, threadRoute } from "../thread/headers.ts";
import { doubtSince } from "../thread/moved.ts";
import { linkToNote } from "../thread/notes.ts";
import { lastPushIn } from "./activity.ts";
import { blockersOf } from "./merge-state.ts";

/** Where each person stands now. GitLab keeps no reviews, only states. */
export interface Standings {
  readonly approvers: ReadonlyArray<User>;
  readonly reviewers: ReadonlyArray<typeof Reviewer.Type>;
  /** Community Edition cannot require any. */
  readonly required: number;
  readonly left: number;
}

const isAmong = (users: ReadonlyArray<User>, user: User) => users.some(({ username }) => username === user.username);

const CHANGING: Gap = {
  reason: "changed_while_reading",
  message: "The approvals changed while they were being read. Read them again.",
  retryable: true,
};

const namesOf = (users: ReadonlyArray<User>): string => users.map(({ username }) => username).join();

/** A sign that someone acted between two requests, though an older server's lists may always differ like this. */
const disagree = ({ approvers, reviewers }: Standings): boolean =>
  reviewers.some(({ user, state }) => (state === "approved") !== isAmong(approvers, user));

/** Never `approved`, which on Enterprise Edition is true whenever no rule exists. */
const readOverRest = Effect.fnUntraced(function* (api: Api, thread: Located) {
  const [route, subject] = [threadRoute(thread), `the review list of ${nameOfThread(api, thread)}`];
  const readApprovals = Effect.map(api.get(`${route}/approvals`, subject, Approvals), (approvals) => ({
    approvers: (approvals.approved_by ?? []).map(({ user }) => user),
    required: approvals.approvals_required ?? 0,
    left: approvals.approvals_left ?? 0,
  }));
  const listed = thread.row.reviewers;
  const first = yield* readApprovals;
  const states =
    listed?.length === 0 && first.approvers.length === 0
      ? completeFacet([])
      : yield* orUnavailable(api.list(`${route}/reviewers`, subject, Reviewer));
  const reviewers = states.value ?? (listed ?? []).map((user) => ({ user }));
  if (states.status !== "complete") return withGapOf({ ...first, reviewers }, [states]);
  const standings = { ...(disagree({ ...first, reviewers }) ? yield* readApprovals : first), reviewers };
  const isTorn = disagree(standings) && namesOf(standings.approvers) !== namesOf(first.approvers);
  const doubt = isTorn ? CHANGING : yield* doubtSince(api, thread);
  return doubt ? partialFacet(standings, doubt) : completeFacet(standings);
}, orUnavailable);

export const readStandings = (api: Api, thread: Located): Effect.Effect<Facet<Standings>> => {
  const { approvers, review_states, approvals_required, approvals_left } = thread.row;
  const reviewers = review_states?.map((user) => ({
    user,
    state: user.merge_request_interaction?.review_state?.toLowerCase(),
  }));
  // A reviewer whose state was not given may have asked for changes.
  return approvers && reviewers?.every(({ user, state }) => state || isAmong(approvers, user))
    ? Effect.succeed(
        completeFacet({ approvers, reviewers, required: approvals_required ?? 0, left: approvals_left ?? 0 }),
      )
    : readOverRest(api, thread);
};

export const peopleIn = (standings: Standings | undefined): Array<User> =>
  standings ? [...standings.approvers, ...standings.reviewers.map(({ user }) => user)] : [];

/** The system notes that date each verdict. */
const DATED_BY = {
  APPROVED: /^approved this merge request/,
  CHANGES_REQUESTED: /^requested changes/,
  COMMENTED: /^left review comments/,
} as const;

const decisionOf = ({ row }: Located, { required, left, approvers }: Standings): Reviews["decision"] => {
  const blockers = blockersOf(row);
  if (blockers.has("requested_changes")) return "changes_requested";
  if (left > 0 || blockers.has("not_approved")) return "review_required";
  return required > 0 && approvers.length > 0 ? "approved" : null;
};

export const reviewsOf = (
  api: Api,
  thread: Located,
  standings: Standings,
  events: ReadonlyArray<Note>,
  levelOf: LevelOf,
): Reviews => {
  const { row } = thread;
  const push = lastPushIn(events);
  const review = (user: User, state: keyof typeof DATED_BY): Review => {
    const note = events.findLast(
      ({ author, body }) => author?.username === user.username && DATED_BY[state].test(body ?? ""),
    );
    const level = levelOf(user);
    const isOfHead = note !== undefined && (push === undefined || events.indexOf(note) > events.indexOf(push));
    return {
      id: `${api.idOf("MergeRequest", row.id)}/${user.username}/${state}`,
      author: actorOf(user),
      state,
      body: "",
      submitted_at: timeOf(note?.created_at ?? row.updated_at),
      commit_sha: isOfHead ? (row.sha ?? null) : null,
      can_push: level === undefined ? null : level >= DEVELOPER,
      author_association: associationOf(level),
      url: note ? linkToNote(thread, note) : null,
    };
  };
  const inState = (state: string) => standings.reviewers.filter((it) => it.state === state).map(({ user }) => user);
  const objectors = inState("requested_changes");
  const approvers = standings.approvers.filter((user) => !isAmong(objectors, user));
  const commenters = inState("reviewed").filter((user) => !isAmong(approvers, user));
  return {
    decision: decisionOf(thread, standings),
    submitted: [
      ...approvers.map((user) => review(user, "APPROVED")),
      ...objectors.map((user) => review(user, "CHANGES_REQUESTED")),
      ...commenters.map((user) => review(user, "COMMENTED")),
    ],
    requests: standings.reviewers
      .filter(({ user }) => !isAmong([...approvers, ...objectors, ...commenters], user))
      .map(({ user }) => ({ kind: "user", name: user.username, url: user.web_url ?? null, as_code_owner: null })),
  };
};
