import {
  type Batch,
  batchOf,
  ChangedFile,
  Checks,
  Comment,
  completeItem,
  type Item,
  incompleteItem,
  LinkedIssue,
  MergeQueueEntry,
  MergeState,
  PullRequestDetails,
  Requirements,
  Reviews,
  ReviewThread,
  ThreadHeader,
  TimelineEvent,
} from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import type * as Schema from "effect/Schema";
import { Array as List, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";
import { Coverage } from "../store/coverage.ts";
import { findThread } from "../store/find.ts";
import type { CallContext } from "../store/hosts.ts";
import { syncThreads } from "../store/next-actions.ts";
import { appliesTo, type FacetName, facetCoverage, fetchFacets, readFacet } from "../store/read-facets.ts";
import { Resolution, resolutionHistory } from "../store/resolutions.ts";
import { headerOf, type ThreadRow } from "../store/rows.ts";

const header = ThreadHeader.fields;

/** A facet that is missing has no `value`. */
const stored = <S extends Schema.Top>(value: S) =>
  optionalKey(Struct({ ...Coverage.fields, value: optionalKey(value) }));

/** An issue or pull request, as `getThreads` answers. */
export const StoredThread = Struct({
  ref: Text,
  kind: header.kind,
  title: Text,
  state: header.state,
  state_reason: header.state_reason,
  author: Text,
  labels: header.labels,
  assignees: header.assignees,
  comments_count: header.comments_count,
  created_at: Text,
  updated_at: Text,
  closed_at: header.closed_at,
  observed_at: Text,
  /** On pull requests. */
  draft: optionalKey(header.draft),
  merged_at: optionalKey(header.merged_at),
  closes: optionalKey(header.closes),
  /** In the full view. */
  id: optionalKey(Text),
  url: optionalKey(Text),
  author_association: optionalKey(Text),
  locked: optionalKey(header.locked),
  head_sha: optionalKey(header.head_sha),
  open_blockers: optionalKey(header.open_blockers),
  body: optionalKey(Text),
  superseded_resolutions: optionalKey(List(Resolution)),
  /** Present once a complete timeline has shown how the thread ended, and until a reopen. */
  resolution: optionalKey(Resolution),
  facets: optionalKey(
    Struct({
      issue_comments: stored(List(Comment)),
      issue_timeline: stored(List(TimelineEvent)),
      pr_details: stored(PullRequestDetails),
      pr_reviews: stored(Reviews),
      pr_review_comments: stored(List(ReviewThread)),
      pr_review_threads: stored(List(ReviewThread)),
      pr_files: stored(List(ChangedFile)),
      pr_checks: stored(Checks),
      pr_merge_state: stored(MergeState),
      pr_merge_queue: stored(NullOr(MergeQueueEntry)),
      pr_requirements: stored(Requirements),
      pr_closing_issues: stored(List(LinkedIssue)),
    }),
  ),
});
export type StoredThread = typeof StoredThread.Type;

/** What to pass to `getThreads`. */
export interface ThreadsQuery {
  readonly threads: ReadonlyArray<string>;
  /** Default: compact, which has no body. */
  readonly view?: "compact" | "full" | undefined;
  /** A pull request's facets are left out for an issue. */
  readonly facets?: ReadonlyArray<FacetName> | undefined;
}

const viewOf = (db: Reader, row: ThreadRow, full: boolean): StoredThread => {
  const { ref, kind, title, state, state_reason, author, comments_count, created_at, updated_at, closed_at } = row;
  const { id, url, author_association, labels, assignees, draft, locked, merged_at, closes, body } = headerOf(row);
  const history = resolutionHistory(db, row.id);
  const resolution = history.find((record) => !record.superseded);
  const superseded_resolutions = history.filter((record) => record.superseded);
  return {
    ref,
    kind,
    title,
    state,
    state_reason,
    author,
    labels,
    assignees,
    comments_count,
    created_at,
    updated_at,
    closed_at,
    observed_at: row.observed_at,
    ...(kind === "pull_request" ? { draft, merged_at, closes } : {}),
    ...(resolution ? { resolution } : {}),
    ...(full && superseded_resolutions.length > 0 ? { superseded_resolutions } : {}),
    ...(full ? { id, url, author_association, locked, head_sha: row.head_sha, open_blockers: row.open_blockers } : {}),
    ...(full ? { body } : {}),
  };
};

const threadItem = (db: Reader, key: string, row: ThreadRow, query: ThreadsQuery): Item<StoredThread> => {
  const thread = viewOf(db, row, query.view === "full");
  const names = [...new Set(query.facets)].filter((name) => appliesTo(row.kind, name));
  if (names.length === 0) return completeItem(key, thread);
  const facets = names.map((name) => ({ name, coverage: facetCoverage(db, row, name) }));
  const entries = facets.map(({ name, coverage }) => [
    name,
    coverage.status === "missing" ? coverage : { ...coverage, value: readFacet(db, row, name).value },
  ]);
  const value = { ...thread, facets: Object.fromEntries(entries) };
  const gaps = facets.filter(({ coverage }) => coverage.status !== "complete");
  if (gaps.length === 0) return completeItem(key, value);
  const curable = gaps.filter(({ coverage }) => coverage.next_action).map(({ name }) => name);
  return incompleteItem(
    key,
    {
      status: "unavailable",
      reason: gaps.some(({ coverage }) => coverage.status === "missing") ? "facet_missing" : "facet_partial",
      message: gaps.map(({ coverage }) => coverage.message).join(" "),
      ...(curable.length > 0 ? { next_action: fetchFacets(row.ref, curable) } : {}),
    },
    value,
  );
};

/** A thread that lacks a requested facet is an incomplete item, which still carries all that is stored. */
export const getThreads = (db: Reader, { hosts }: CallContext, query: ThreadsQuery): Batch<StoredThread> => {
  const cure = (ref: string) => (query.facets?.length ? fetchFacets(ref, query.facets, false) : syncThreads([ref]));
  return batchOf(
    query.threads.map((key) => {
      const found = findThread(db, hosts, key, cure);
      return Result.isSuccess(found) ? threadItem(db, key, found.success, query) : incompleteItem(key, found.failure);
    }),
  );
};
