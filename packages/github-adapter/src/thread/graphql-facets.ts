import {
  completeFacet,
  formatThreadRef,
  type HydratedFacet,
  mapFacet,
  PullRequestDetails,
  type ThreadRef,
  unavailableFacet,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Apis } from "../apis.ts";
import { uniqueBy, withGap } from "../facets.ts";
import * as Node from "../generated/operations.ts";
import { type Connection, collect, WITHHELD } from "../graphql/connection.ts";
import type { FieldError } from "../graphql/field-errors.ts";
import { withFileCap } from "../pull-request/caps.ts";
import { readReviews } from "../pull-request/from-graphql.ts";
import * as Lists from "../pull-request/graphql-lists.ts";
import { toComment, toDetails, toFile } from "../pull-request/graphql-nodes.ts";
import { withRestFiles } from "../pull-request/patches.ts";
import { type FacetReaders, noPullFacets, type PullFacetReaders } from "./facet-readers.ts";
import { OPTIONAL_FIELDS } from "./graphql-headers.ts";
import { type EventNode, toEvents } from "./graphql-timeline.ts";

// A fragment's fields are there only if its flag was set, and each reader runs only then.
type IssueNode = { __typename: "Issue" } & Node.IssueHeaderFragment &
  Node.IssueDiscussionFragment &
  Node.IssueTimelineFragment;
type PullNode = { __typename: "PullRequest" } & Node.PullHeaderFragment &
  Node.DiscussionFragment &
  Node.PullTimelineFragment &
  Node.DetailsFragment &
  Node.VerdictsFragment &
  Node.ThreadsFragment &
  Node.CountedFilesFragment;
type ThreadNode = IssueNode | PullNode;

export interface FoundThread<Thread> {
  readonly repository: Node.RepositoryNameFragment;
  readonly thread: Thread;
  /** Relative to the thread. */
  readonly errors: ReadonlyArray<FieldError>;
}

export const facetVariables = ({ owner, name, number }: ThreadRef, wanted: ReadonlyArray<HydratedFacet>) => ({
  owner,
  name,
  number,
  issue_comments: wanted.includes("issue_comments"),
  issue_timeline: wanted.includes("issue_timeline"),
  pr_details: wanted.includes("pr_details"),
  pr_reviews: wanted.includes("pr_reviews"),
  pr_review_comments: wanted.includes("pr_review_comments"),
  pr_files: wanted.includes("pr_files"),
});

const pullReaders = (
  apis: Apis,
  reading: Lists.Reading,
  repository: Node.RepositoryNameFragment,
  pr: PullNode,
): PullFacetReaders => ({
  pr_details: () => {
    const details = toDetails(repository, pr);
    return Effect.succeed(
      Schema.is(PullRequestDetails)(details)
        ? completeFacet(details)
        : unavailableFacet(Lists.gapAt(reading.errors) ?? WITHHELD),
    );
  },
  pr_reviews: () => readReviews(reading, pr),
  pr_review_comments: () => Lists.readThreads(reading, pr),
  pr_files: Effect.fnUntraced(function* () {
    const listed = mapFacet(yield* Lists.readList(reading, pr, Lists.FILES), (nodes) => nodes.map(toFile));
    const files = withGap(withFileCap(listed, pr.changedFiles), Lists.gapAt(reading.errors, "changedFiles"));
    const details = { head_sha: reading.head, changed_files: pr.changedFiles };
    return (yield* withRestFiles(apis, reading.ref, { details, pr_files: files }, "none")).snapshot.pr_files;
  }),
});

export const graphqlReaders = (
  apis: Apis,
  ref: ThreadRef,
  { repository, thread, errors }: FoundThread<NonNullable<NonNullable<Node.ThreadFacetsQuery["repository"]>["thread"]>>,
  page: number,
): FacetReaders => {
  const { graphql } = apis;
  const node = thread as ThreadNode;
  const { updatedAt } = node;
  const readList = <Item>(
    facet: HydratedFacet,
    field: string,
    pick: (node: ThreadNode) => Connection<Item> | undefined,
  ) =>
    collect(
      { connection: pick(node), gap: Lists.gapAt(errors, field), updatedAt },
      Effect.fnUntraced(function* (after) {
        const variables = { ...facetVariables(ref, [facet]), page, after };
        const omit = errors.flatMap(({ path }) =>
          OPTIONAL_FIELDS.includes(String(path[0])) ? [{ type: node.__typename, field: String(path[0]) }] : [],
        );
        const answer = yield* graphql.requestPaged(Node.ThreadFacetsOperation, variables, {
          subject: formatThreadRef(ref),
          omit,
        });
        const next = answer.data.repository?.thread as ThreadNode | null | undefined;
        const gap = next ? Lists.gapAt(answer.errors, "repository", "thread", field) : Lists.whyLost(answer.errors);
        return { connection: next ? pick(next) : null, gap, updatedAt: next?.updatedAt };
      }),
    );
  return {
    issue_comments: () =>
      Effect.map(
        readList("issue_comments", "comments", (it) => it.comments),
        (comments) => mapFacet(comments, (nodes) => uniqueBy(nodes, ({ id }) => id).map(toComment)),
      ),
    issue_timeline: () =>
      Effect.map(
        readList<EventNode>("issue_timeline", "timelineItems", (it) => it.timelineItems),
        (events) =>
          mapFacet(events, (nodes) =>
            uniqueBy(
              nodes.flatMap((event) => toEvents(event, node.id)),
              ({ id }) => id,
            ),
          ),
      ),
    ...(node.__typename === "PullRequest"
      ? pullReaders(
          apis,
          { graphql, ref, head: node.headRefOid, updatedAt, page, annotations: false, errors },
          repository,
          node,
        )
      : noPullFacets(ref)),
  };
};
