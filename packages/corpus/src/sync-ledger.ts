import type { PullRequestSnapshot, ThreadHeader, ThreadKind } from "@pullscope/core";
import { type Reader, SqlError } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { Access } from "./store/access.ts";
import { type AuthoredListing, authoredBy, putAuthoredListing } from "./store/authored.ts";
import { withKeptDiagnoses } from "./store/diagnoses.ts";
import { findRepository } from "./store/find.ts";
import { type Hosts, hostKey } from "./store/hosts.ts";
import { type Listing, listingsOf, putListing } from "./store/listings.ts";
import { reviewedBy } from "./store/reviewing.ts";
import { repositoryByNodeId } from "./store/rows.ts";
import { checkpoint, clearCheckpoint } from "./store/settings.ts";
import { countOpen, openThreadsNotSeenSince } from "./store/threads.ts";
import { type CurrentFacets, currentFacets } from "./store/write-facets.ts";

type Stored<A = void> = Effect.Effect<A, SqlError>;
type Refs = ReadonlyArray<string>;

/** What a sync needs to know in order to fetch only what changed. A `host` that is left out means GitHub. */
export interface SyncLedgerReads {
  /** The finished passes over a repository, by any of its names, newest first. */
  readonly listings: (repository: string) => Stored<ReadonlyArray<Listing>>;
  /** Null when there is none. */
  readonly checkpoint: (key: string, host?: string) => Stored<unknown>;
  /** Here and below, `host` is needed only where two hosts give the same repository id. */
  readonly countOpen: (repository_id: string, kind: ThreadKind, host?: string) => Stored<number>;
  readonly openThreadsNotSeenSince: (
    repository_id: string,
    kind: ThreadKind,
    observed_at: string,
    host?: string,
  ) => Stored<Refs>;
  readonly openAuthoredRefs: (login: string, host?: string) => Stored<Refs>;
  /** The open pull requests that the last search found `login` to be a reviewer of. */
  readonly openReviewedRefs: (login: string, host?: string) => Stored<Refs>;
  /** The snapshot, with what the logs of its failed runs showed when they were read before. */
  readonly withKeptDiagnoses: (snapshot: PullRequestSnapshot) => Stored<PullRequestSnapshot>;
  /** For each header, in order, the facets that are stored complete at that very `updated_at` and head. */
  readonly currentFacets: (
    threads: ReadonlyArray<{ readonly header: ThreadHeader }>,
  ) => Stored<ReadonlyArray<CurrentFacets>>;
}

/** What a sync records when a pass ends. */
export interface SyncLedgerWrites {
  /** Fails unless the repository is stored. */
  readonly putListing: (listing: Listing) => Stored;
  readonly putAuthoredListing: (listing: AuthoredListing) => Stored;
  readonly clearCheckpoint: (key: string, host?: string) => Stored;
}

/** A sync's bookkeeping. Use it to write a sync; to ask what is stored, use `CorpusReader`. */
export class SyncLedger extends Context.Service<SyncLedger, SyncLedgerReads & SyncLedgerWrites>()(
  "@pullscope/corpus/SyncLedger",
) {}

const anyHostOr = (hosts: Hosts, host: string | undefined) => (host === undefined ? undefined : hostKey(hosts, host));

const repositoryOn = (db: Reader, hosts: Hosts, id: string, host: string | undefined) =>
  repositoryByNodeId(db, id, anyHostOr(hosts, host));

export const ledgerReads = ({ read }: Access): SyncLedgerReads => ({
  listings: (repository) =>
    read((db, { hosts }) => {
      const found = findRepository(db, hosts, repository);
      return Result.isSuccess(found) ? listingsOf(db, found.success) : [];
    }),
  checkpoint: (key, host) => read((db, { hosts }) => checkpoint(db, hostKey(hosts, host), key)),
  countOpen: (id, kind, host) =>
    read((db, { hosts }) => {
      const repository = repositoryOn(db, hosts, id, host);
      return repository ? countOpen(db, repository, kind) : 0;
    }),
  openThreadsNotSeenSince: (id, kind, time, host) =>
    read((db, { hosts }) => {
      const repository = repositoryOn(db, hosts, id, host);
      return repository ? openThreadsNotSeenSince(db, repository, kind, time) : [];
    }),
  openAuthoredRefs: (login, host) =>
    read((db, { hosts }) => authoredBy(db, { host: hostKey(hosts, host), login }, "open").map(({ ref }) => ref)),
  openReviewedRefs: (login, host) =>
    read((db, { hosts }) => reviewedBy(db, { host: hostKey(hosts, host), login }).map(({ ref }) => ref)),
  withKeptDiagnoses: (snapshot) => read((db, { hosts }) => withKeptDiagnoses(db, hosts, snapshot)),
  currentFacets: (threads) => read((db, { hosts }) => currentFacets(db, hosts, threads)),
});

const unknownRepository = ({ repository_id }: Listing) =>
  new SqlError({
    status: "failed",
    reason: "unknown_repository",
    message: `No repository with the id ${repository_id} is stored. Store it, or its threads, before their listing.`,
  });

export const ledgerWrites = ({ write }: Access): SyncLedgerWrites => ({
  putListing: (listing) =>
    write((db, { hosts }) => putListing(db, { ...listing, host: anyHostOr(hosts, listing.host) })).pipe(
      Effect.flatMap((stored) => (stored ? Effect.void : Effect.fail(unknownRepository(listing)))),
    ),
  putAuthoredListing: (listing) => write((db, { hosts }) => putAuthoredListing(db, hosts, listing)),
  clearCheckpoint: (key, host) => write((db, { hosts }) => clearCheckpoint(db, hostKey(hosts, host), key)),
});
