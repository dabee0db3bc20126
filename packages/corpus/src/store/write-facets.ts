import {
  type Comment,
  completeFacet,
  type Facet,
  type Gap,
  type PullRequestSnapshot,
  type ThreadFacets,
  type ThreadHeader,
} from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import { withIndexing } from "./changes.ts";
import { withKeptDiagnoses } from "./diagnoses.ts";
import type { Hosts } from "./hosts.ts";
import {
  appliesTo,
  commentsOf,
  FACET_NAMES,
  type FacetName,
  facetRow,
  gapOfStoredFacet,
  outranksPartial,
  type StoredFacets,
  type StoredName,
  storedName,
  VERDICT_FACETS,
} from "./read-facets.ts";
import { recordResolution } from "./resolutions.ts";
import type { ThreadRow } from "./rows.ts";
import { noteVerdict } from "./status-changes.ts";
import { reviewBodies } from "./text-index/documents.ts";
import { type HeaderWrite, putHeader, repositoryOf, storedThread } from "./threads.ts";
import { isBefore, sameTime } from "./time.ts";

/** A thread's facets as a forge reported them, for `putFacets`. */
export interface FacetsObservation {
  /** The thread as it was when the facets were read. */
  readonly header: ThreadHeader;
  readonly facets: { readonly [Name in FacetName]?: Facet<ThreadFacets[Name]> | undefined };
}

interface Observation {
  readonly header: ThreadHeader;
  readonly facets: { readonly [Name in StoredName]?: Facet<StoredFacets[Name]> | undefined };
}

const gapJson = ({ reason, message, retryable }: Gap): string => JSON.stringify({ reason, message, retryable });

const countOf = (name: StoredName, { facets }: Observation): number | null => {
  if (name === "pr_reviews") return facets.pr_reviews?.value?.submitted.length ?? null;
  if (name === "pr_checks") return facets.pr_checks?.value?.reported.length ?? null;
  const value = facets[name]?.value;
  return Array.isArray(value) ? value.length : null;
};

const valueJson = (name: StoredName, { facets }: Observation): string | null => {
  if (name === "issue_comments") return null;
  if (name === "pr_files") return JSON.stringify(facets.pr_files?.value?.map(({ patch: _, ...file }) => file));
  return JSON.stringify(facets[name]?.value);
};

const INSERT_COMMENT = `INSERT INTO comments
  (thread, position, node_id, author, author_url, author_is_bot, author_association, created_at, updated_at, url, body,
   hidden_reason)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;

const replaceComments = ({ db, changes }: HeaderWrite, thread: number, comments: ReadonlyArray<Comment>): void => {
  const before = commentsOf(db, thread);
  if (before.length !== comments.length || before.some(({ body }, position) => body !== comments[position]?.body)) {
    changes.add(thread);
  }
  db.run("DELETE FROM comments WHERE thread = ?", [thread]);
  for (const [position, comment] of comments.entries()) {
    const { id, author, author_association, created_at, updated_at, url, body, hidden } = comment;
    const by = [author.login, author.url, Number(author.is_bot), author_association];
    const values = [thread, position, id, ...by, created_at, updated_at, url, body, hidden ?? null];
    db.run(INSERT_COMMENT, values);
  }
};

/** Returns whether the stored value was replaced. */
const putFacet = (write: HeaderWrite, thread: ThreadRow, name: StoredName, observation: Observation): boolean => {
  const { db, observed_at } = write;
  const { header, facets } = observation;
  const facet = facets[name];
  if (facet === undefined || !appliesTo(thread.kind, name)) return false;
  const stored = facetRow(db, thread.id, name);
  if (stored?.observed_at && isBefore(observed_at, stored.observed_at)) return false;
  if (stored?.thread_updated_at && isBefore(header.updated_at, stored.thread_updated_at)) return false;
  const failedLater = stored?.failed_at && isBefore(observed_at, stored.failed_at) ? stored : undefined;
  const key = [thread.id, storedName(name)];

  if (
    facet.status === "unavailable" ||
    (facet.status === "partial" && stored && outranksPartial(stored, name, thread))
  ) {
    if (failedLater) return false;
    db.run(
      `INSERT INTO facets (thread, name, failed_at, failure) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET failed_at = excluded.failed_at, failure = excluded.failure`,
      [...key, observed_at, gapJson(facet)],
    );
    return false;
  }
  db.run("INSERT OR REPLACE INTO facets VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", [
    ...key,
    observed_at,
    header.updated_at,
    header.head_sha,
    countOf(name, observation),
    facet.status === "partial" ? gapJson(facet) : null,
    failedLater?.failed_at ?? null,
    failedLater?.failure ?? null,
    valueJson(name, observation),
  ]);
  return true;
};

const putObservation = (write: HeaderWrite, observation: Observation): void => {
  const { issue_comments, issue_timeline, pr_closing_issues } = observation.facets;
  const header =
    pr_closing_issues?.status === "complete"
      ? { ...observation.header, closes: pr_closing_issues.value.map(({ ref }) => ref) }
      : observation.header;
  putHeader(write, repositoryOf(write, header), header);
  const thread = storedThread(write.db, write.hosts, header);
  if (thread === undefined) return;
  const reviewText = () => (thread.kind === "pull_request" ? JSON.stringify(reviewBodies(write.db, thread.id)) : "");
  const reviewTextBefore = reviewText();
  const replaced = [...FACET_NAMES, ...VERDICT_FACETS].filter((name) => putFacet(write, thread, name, observation));
  if (reviewText() !== reviewTextBefore) write.changes.add(thread.id);
  if (replaced.includes("issue_comments")) replaceComments(write, thread.id, issue_comments?.value ?? []);
  const asNewAsHeader = sameTime(header.updated_at, thread.updated_at) && header.state === thread.state;
  if (replaced.includes("issue_timeline") && issue_timeline?.status === "complete" && asNewAsHeader) {
    recordResolution(write.db, thread, issue_timeline.value, write.observed_at);
  }
};

export const putFacets = (
  db: Writer,
  hosts: Hosts,
  observations: ReadonlyArray<FacetsObservation>,
  observed_at: string,
): void =>
  withIndexing(db, (changes) => {
    for (const observation of observations) putObservation({ db, hosts, observed_at, changes }, observation);
  });

/** If a snapshot leaves a facet out, the value from an older snapshot must not pass for a current one. */
const forgetFacet = (db: Writer, thread: ThreadRow, name: StoredName, observed_at: string): void => {
  const stored = facetRow(db, thread.id, name);
  if (stored && !isBefore(observed_at, stored.observed_at ?? observed_at)) {
    db.run("DELETE FROM facets WHERE thread = ? AND name = ?", [thread.id, name]);
  }
};

export const putSnapshots = (db: Writer, hosts: Hosts, snapshots: ReadonlyArray<PullRequestSnapshot>): void =>
  withIndexing(db, (changes) => {
    for (const read of snapshots) {
      const snapshot = withKeptDiagnoses(db, hosts, read);
      const { details, observed_at, ...facets } = snapshot;
      const header: ThreadHeader = {
        ...details,
        kind: "pull_request",
        state_reason: null,
        locked: storedThread(db, hosts, { ...details, kind: "pull_request" })?.locked === 1,
        closes: null,
        open_blockers: null,
      };
      const observation = { header, facets: { ...facets, pr_details: completeFacet(details) } };
      putObservation({ db, hosts, observed_at, changes }, observation);
      const thread = storedThread(db, hosts, header);
      if (thread === undefined) continue;
      for (const name of VERDICT_FACETS) if (facets[name] === undefined) forgetFacet(db, thread, name, observed_at);
      noteVerdict(db, thread, snapshot);
    }
  });

/** `count` is null for a facet that is not a list. */
export type CurrentFacets = { readonly [Name in FacetName]?: { readonly count: number | null } };

/** For each header, the facets that are stored complete at that very `updated_at` and head. */
export const currentFacets = (
  db: Reader,
  hosts: Hosts,
  threads: ReadonlyArray<{ readonly header: ThreadHeader }>,
): Array<CurrentFacets> =>
  threads.map(({ header }) => {
    const thread = storedThread(db, hosts, header);
    if (thread === undefined) return {};
    const entries = FACET_NAMES.flatMap((name) => {
      const row = facetRow(db, thread.id, name);
      if (!row || !sameTime(row.thread_updated_at, header.updated_at) || row.head_sha !== header.head_sha) return [];
      // Deleting a comment need not move `updated_at`, so without a count we cannot tell that comments are current.
      if (name === "issue_comments" && header.comments_count !== row.count) return [];
      return gapOfStoredFacet(row, name, thread) ? [] : [[name, { count: row.count }]];
    });
    return Object.fromEntries(entries);
  });
