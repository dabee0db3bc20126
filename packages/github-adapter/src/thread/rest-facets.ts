import {
  completeFacet,
  gapOfProblem,
  mapFacet,
  type RelatedThread,
  type ThreadRef,
  type TimelineEvent,
  threadName,
  unavailableFacet,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import { Finite as Count, Struct, String as Text } from "effect/Schema";
import type { GitHubError } from "../errors.ts";
import { graphqlOnly, HEAD_MOVED, uniqueBy, withGap } from "../facets.ts";
import { withFileCap } from "../pull-request/caps.ts";
import * as Pull from "../pull-request/from-rest.ts";
import { readRestFiles } from "../pull-request/rest-files.ts";
import { toDetails, toReviews } from "../pull-request/rest-rows.ts";
import { pullState } from "../pull-request/states.ts";
import type { Rest } from "../rest/client.ts";
import * as Shape from "../rest/shapes.ts";
import { type ListedThread, readThreadList } from "../rest/thread-list.ts";
import { type FacetReaders, noPullFacets, type PullFacetReaders } from "./facet-readers.ts";
import { Issue, type RestThread, repositoryInLinks } from "./rest-headers.ts";

const { maybe } = Shape;

const Event = Struct({
  event: maybe(Text),
  id: maybe(Count),
  node_id: maybe(Text),
  created_at: maybe(Text),
  actor: maybe(Struct({ login: maybe(Text) })),
  commit_id: maybe(Text),
  state_reason: maybe(Text),
  source: maybe(Struct({ issue: maybe(Issue) })),
});

const toRelated = (issue: Issue): RelatedThread => ({
  ref: threadName({ repository: repositoryInLinks(issue), number: issue.number }),
  kind: issue.pull_request ? "pull_request" : "issue",
  state: pullState(issue.state, issue.pull_request?.merged_at),
  title: issue.title,
  author: issue.user ? Shape.toActor(issue.user).login : null,
  merged_at: issue.pull_request?.merged_at ?? null,
});

const toEvents = (row: typeof Event.Type): Array<TimelineEvent> => {
  const { event, created_at: at } = row;
  if (!at) return [];
  const source = row.source?.issue ? toRelated(row.source.issue) : null;
  // A cross-reference has no id of its own.
  const id = row.node_id ?? String(row.id ?? `${event}:${at}:${source?.ref}`);
  const stamp = { id, at, actor: row.actor?.login?.replace(/\[bot\]$/, "") ?? null };
  switch (event) {
    case "closed":
      return [
        {
          ...stamp,
          type: event,
          state_reason: row.state_reason ?? null,
          by_pull_request: null,
          by_commit: row.commit_id ?? null,
          duplicate_of: null,
        },
      ];
    case "reopened":
      return [{ ...stamp, type: event }];
    case "marked_as_duplicate":
      return [{ ...stamp, type: "marked_duplicate", duplicate_of: null }];
    case "unmarked_as_duplicate":
      return [{ ...stamp, type: "unmarked_duplicate", duplicate_of: null }];
    case "cross-referenced":
      return [{ ...stamp, type: "cross_referenced", source, will_close: null }];
    case "connected":
    case "disconnected":
      return [{ ...stamp, type: event, other: null }];
    default:
      return [];
  }
};

/** REST names no closing pull request, linked pull request or original of a duplicate, so its silence proves nothing. */
const hidesAnotherThread = (event: TimelineEvent, isIssue: boolean): boolean =>
  event.type === "closed"
    ? isIssue && event.by_commit === null && event.state_reason !== "not_planned"
    : event.type !== "reopened" && event.type !== "cross_referenced";

const readTimeline = Effect.fnUntraced(function* (thread: ListedThread, closed: GitHubError) {
  const rows = yield* readThreadList(thread, ["issues", "timeline"], Event);
  const events = mapFacet(rows, (all) => uniqueBy(all.flatMap(toEvents), ({ id }) => id));
  const hides = events.value?.some((event) => hidesAnotherThread(event, thread.seen.kind === "issue"));
  return withGap(
    events,
    hides ? graphqlOnly(closed, "which thread closed, duplicates or is linked to this one") : undefined,
  );
});

const pullReaders = (thread: ListedThread, pull: Shape.Pull, closed: GitHubError): PullFacetReaders => {
  const { rest, ref } = thread;
  const reviews = Effect.runSync(Effect.cached(Pull.listReviews(thread)));
  return {
    pr_details: () => Effect.succeed(completeFacet(toDetails(pull))),
    pr_reviews: () => Effect.map(reviews, (facet) => mapFacet(facet, (rows) => toReviews(pull, rows))),
    pr_review_comments: Effect.fnUntraced(function* () {
      const comments = yield* Pull.listReviewComments(thread);
      return Pull.reviewThreadsOf(comments, comments.value?.length ? yield* reviews : completeFacet([]), closed);
    }),
    pr_files: Effect.fnUntraced(function* () {
      const read = yield* readRestFiles(rest, ref, { head: pull.head.sha, patches: false });
      const files = withFileCap(read.files, pull.changed_files);
      if (!read.suspect && pull.changed_files <= 100) return files;
      return yield* Effect.match(Pull.getPull(rest, ref), {
        onSuccess: ({ head }) => (head.sha === pull.head.sha ? files : unavailableFacet(HEAD_MOVED)),
        onFailure: (error) => withGap(files, gapOfProblem(error)),
      });
    }),
  };
};

export const restReaders = (
  rest: Rest,
  ref: ThreadRef,
  { header, pull }: RestThread,
  closed: GitHubError,
): FacetReaders => {
  const thread = { rest, ref, seen: header };
  return {
    issue_comments: () => Pull.readDiscussion(thread),
    issue_timeline: () => readTimeline(thread, closed),
    ...(pull ? pullReaders(thread, pull, closed) : noPullFacets(ref)),
  };
};
