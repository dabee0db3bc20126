import {
  type Facet,
  formatThreadRef,
  type Gap,
  gapOfProblem,
  mapFacet,
  type ReviewThread,
  type ThreadRef,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import { gapIn, HEAD_MOVED, uniqueBy, withGap } from "../facets.ts";
import * as Node from "../generated/operations.ts";
import type { Graphql } from "../graphql/client.ts";
import { type Connection, collect, NO_NODES } from "../graphql/connection.ts";
import type { Operation } from "../graphql/documents.ts";
import { errorsUnder, type FieldError, type Path } from "../graphql/field-errors.ts";
import { toThreads } from "./graphql-nodes.ts";

/** One reading of a pull request, which its later pages continue. */
export interface Reading {
  readonly graphql: Graphql;
  readonly ref: ThreadRef;
  readonly head: string;
  readonly updatedAt: string;
  readonly page: number;
  readonly annotations: boolean;
  /** Those of the first reply, relative to the pull request. */
  readonly errors: ReadonlyArray<FieldError>;
}

type PageOf<Fragment> = {
  repository: { pullRequest: (Fragment & { headRefOid: string; updatedAt?: string }) | null } | null;
};

/** A connection of a pull request: where it is in a reply, and the operation that continues it. */
interface List<Fragment, Item> {
  readonly operation: Operation<PageOf<Fragment>, Node.HeadChecksPageQueryVariables>;
  readonly path: Path;
  readonly pick: (pr: Fragment) => Connection<Item> | null | undefined;
}

const list = <Fragment, Item>(
  operation: List<Fragment, Item>["operation"],
  path: Path,
  pick: List<Fragment, Item>["pick"],
): List<Fragment, Item> => ({ operation, path, pick });

/** A null rollup is how GitHub says that nothing has reported. */
const contextsOf = <Item>(commit: { statusCheckRollup: { contexts: Connection<Item> } | null } | null | undefined) =>
  commit && (commit.statusCheckRollup === null ? NO_NODES : commit.statusCheckRollup?.contexts);

export const headCommit = (pr: Node.HeadChecksFragment) => pr.head?.nodes?.at(-1)?.commit;

export const RULES = list(Node.RulesPageOperation, ["baseRef", "rules"], (pr: Node.RulesFragment) => pr.baseRef?.rules);

export const FILES = list(Node.FilesPageOperation, ["files"], (pr: Node.FilesFragment) => pr.files);

export const REVIEWS = list(Node.ReviewsPageOperation, ["reviews"], (pr: Node.ReviewsFragment) => pr.reviews);

export const REVIEW_REQUESTS = list(
  Node.ReviewRequestsPageOperation,
  ["reviewRequests"],
  (pr: Node.ReviewRequestsFragment) => pr.reviewRequests,
);

export const CLOSING_ISSUES = list(
  Node.ClosingIssuesPageOperation,
  ["closingIssuesReferences"],
  (pr: Node.ClosingIssuesFragment) => pr.closingIssuesReferences,
);

export const HEAD_CHECKS = list(Node.HeadChecksPageOperation, ["head"], (pr: Node.HeadChecksFragment) =>
  contextsOf(headCommit(pr)),
);

export const DISCUSSION = list(
  Node.DiscussionPageOperation,
  ["comments"],
  (pr: Node.DiscussionFragment) => pr.comments,
);

export const COMMITS = list(Node.CommitsPageOperation, ["commits"], (pr: Node.CommitsFragment) => pr.commits);

/** The base can move between pages too, and another commit's checks are no continuation. */
export const baseChecksAt = (oid: string | undefined) =>
  list(Node.BaseChecksPageOperation, ["base"], ({ base }: Node.BaseChecksFragment) =>
    base?.target?.__typename === "Commit" && base.target.oid === oid ? contextsOf(base.target) : null,
  );

const THREADS = list(Node.ThreadsPageOperation, ["reviewThreads"], (pr: Node.ThreadsFragment) => pr.reviewThreads);

/** Fields whose null reads as unknown by itself, or is made good by a look-up. */
const INESSENTIAL: Path = [
  "annotations",
  "app",
  "completedAt",
  "databaseId",
  "description",
  "detailsUrl",
  "minimizedReason",
  "originalStartLine",
  "requestedReviewer",
  "requiredReviewers",
  "startLine",
  "startedAt",
  "targetUrl",
  "title",
  "workflowRun",
];

export const gapAt = (errors: ReadonlyArray<FieldError>, ...path: Path): Gap | undefined => {
  const hit = errorsUnder(errors, ...path).find((it) => !it.path.some((key) => INESSENTIAL.includes(key)));
  return hit && gapOfProblem(hit.error);
};

/** For a later page that holds no thread: an error in any of its fields can null it. */
export const whyLost = ([first]: ReadonlyArray<FieldError>): Gap | undefined => first && gapOfProblem(first.error);

export const readList = <Fragment, Item>(
  { graphql, ref, head, updatedAt, page, annotations, errors }: Reading,
  pr: NoInfer<Fragment>,
  { operation, path, pick }: List<Fragment, Item>,
): Effect.Effect<Facet<ReadonlyArray<Item>>> =>
  collect(
    { connection: pick(pr), gap: gapAt(errors, ...path), updatedAt },
    Effect.fnUntraced(function* (after) {
      const variables = { owner: ref.owner, name: ref.name, number: ref.number, page, after, annotations };
      const answer = yield* graphql.requestPaged(operation, variables, { subject: formatThreadRef(ref) });
      const next = answer.data.repository?.pullRequest;
      if (next && next.headRefOid !== head) return { connection: null, gap: HEAD_MOVED };
      const gap = next ? gapAt(answer.errors, "repository", "pullRequest", ...path) : whyLost(answer.errors);
      return { connection: next && pick(next), gap, updatedAt: next?.updatedAt };
    }),
  );

const readThreadComments = ({ graphql, ref, page }: Reading, thread: Node.ThreadNodeFragment) =>
  collect(
    { connection: thread.comments },
    Effect.fnUntraced(function* (after) {
      const { data, errors } = yield* graphql.requestPaged(
        Node.ThreadCommentsPageOperation,
        { id: thread.id, page, after },
        { subject: `a review thread of ${formatThreadRef(ref)}` },
      );
      const connection = data.node?.__typename === "PullRequestReviewThread" ? data.node.comments : null;
      return { connection, gap: gapAt(errors, "node") };
    }),
  );

export const readThreads = Effect.fnUntraced(function* (reading: Reading, pr: Node.ThreadsFragment) {
  const nodes = yield* readList(reading, pr, THREADS);
  const threads: Array<ReviewThread> = [];
  let gap: Gap | undefined;
  for (const node of uniqueBy(nodes.value ?? [], ({ id }) => id)) {
    const comments = yield* readThreadComments(reading, node);
    gap ??= gapIn(comments);
    threads.push(...toThreads(node, comments.value ?? []));
  }
  return withGap(
    mapFacet(nodes, () => threads),
    gap,
  );
});
