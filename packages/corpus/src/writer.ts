import type { Batch, PullRequestSnapshot } from "@pullscope/core";
import { SqlError } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { Access } from "./access.ts";
import { cleanRefsIn } from "./ref-inputs.ts";
import { type AuthoredListing, putAuthoredListing } from "./store/authored.ts";
import { type Listing, putListing } from "./store/listings.ts";
import { addThreads, type PlainThread, type PlainThreadsOptions } from "./store/plain-threads.ts";
import { putRepositories, type RepositoryObservation } from "./store/repositories.ts";
import { clearCheckpoint, type Identity, putIdentity } from "./store/settings.ts";
import { type GoneThread, markGone, putThreads, type StoredThreads, type ThreadsObservation } from "./store/threads.ts";
import { type FacetsObservation, putFacets, putSnapshots } from "./store/write-facets.ts";
import { type OpportunityInput, saveOpportunities } from "./work/opportunities.ts";
import { putWorkspace, type Workspace } from "./work/records.ts";
import { refreshSimilarity } from "./work/similarity.ts";
import { type LinkInput, type LinkOutcome, linkPullRequests } from "./work/work-links.ts";

type Write<A = void> = Effect.Effect<A, SqlError>;

/** Each call is one transaction. `observed_at` is when the reading began, and an older one never replaces a newer. */
export interface CorpusWriterService {
  readonly putRepositories: (repositories: ReadonlyArray<RepositoryObservation>, observed_at: string) => Write;
  readonly putThreads: (observation: ThreadsObservation) => Write<StoredThreads>;
  /** For data of your own: only a ref and a title are needed, and each thread is checked. */
  readonly addThreads: (
    threads: ReadonlyArray<PlainThread>,
    options?: PlainThreadsOptions,
  ) => Write<Batch<{ readonly ref: string }>>;
  readonly markGone: (threads: ReadonlyArray<GoneThread>, observed_at: string) => Write;
  /** Fails unless the repository is stored. */
  readonly putListing: (listing: Listing) => Write;
  readonly clearCheckpoint: (key: string) => Write;
  /** Stores the headers too. A complete `issue_timeline` yields the thread's resolution record. */
  readonly putFacets: (threads: ReadonlyArray<FacetsObservation>, observed_at: string) => Write;
  /** Stores the headers too. */
  readonly putSnapshots: (snapshots: ReadonlyArray<PullRequestSnapshot>) => Write;
  readonly putIdentity: (identity: Omit<Identity, "observed_at">, observed_at: string) => Write;
  readonly putAuthoredListing: (listing: AuthoredListing) => Write;
  readonly saveOpportunities: (opportunities: ReadonlyArray<OpportunityInput>) => Write<Batch<{ readonly id: string }>>;
  readonly refreshOpportunitySimilarity: () => Write;
  readonly linkPullRequests: (links: ReadonlyArray<LinkInput>) => Write<Batch<LinkOutcome>>;
  readonly putWorkspace: (workspace: Workspace) => Write;
}

export class CorpusWriter extends Context.Service<CorpusWriter, CorpusWriterService>()(
  "@pullscope/corpus/CorpusWriter",
) {}

const unknownRepository = ({ repository_id }: Listing) =>
  new SqlError({
    status: "failed",
    reason: "unknown_repository",
    message: `No repository with the id ${repository_id} is stored. Store it, or its threads, before their listing.`,
  });

export const makeWriter = ({ write }: Access): CorpusWriterService => ({
  putRepositories: (repositories, time) => write((db) => putRepositories(db, repositories, time)),
  putThreads: (observation) =>
    write((db, { host }) => putThreads(db, host, observation), { deferred: observation.deferred === true }),
  addThreads: (threads, options) => write((db, setting) => addThreads(db, setting, threads, options)),
  markGone: (threads, time) => write((db, { host }) => markGone(db, host, threads, time)),
  putListing: (listing) =>
    write((db) => putListing(db, listing)).pipe(
      Effect.flatMap((stored) => (stored ? Effect.void : Effect.fail(unknownRepository(listing)))),
    ),
  clearCheckpoint: (key) => write((db) => clearCheckpoint(db, key)),
  putFacets: (threads, time) => write((db, { host }) => putFacets(db, host, threads, time)),
  putSnapshots: (snapshots) => write((db, { host }) => putSnapshots(db, host, snapshots)),
  putIdentity: (identity, time) => write((db) => putIdentity(db, identity, time)),
  putAuthoredListing: (listing) => write((db) => putAuthoredListing(db, listing)),
  saveOpportunities: (inputs) =>
    write((db, setting) =>
      saveOpportunities(
        db,
        setting,
        inputs.map((input) => cleanRefsIn(input, "thread", "repository")),
      ),
    ),
  refreshOpportunitySimilarity: () => write((db) => refreshSimilarity(db)),
  linkPullRequests: (links) =>
    write((db, setting) =>
      linkPullRequests(
        db,
        setting,
        links.map((link) => cleanRefsIn(link, "pull_request")),
      ),
    ),
  putWorkspace: (workspace) => write((db) => putWorkspace(db, workspace)),
});
