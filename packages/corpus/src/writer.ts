import type { Batch, PullRequestSnapshot, ThreadHeader } from "@pullscope/core";
import type { SqlError } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import { type Embedded, putVectors } from "./search/embedding.ts";
import type { Access } from "./store/access.ts";
import { hostKey } from "./store/hosts.ts";
import { addThreads, type PlainThread, type PlainThreadsOptions } from "./store/plain-threads.ts";
import { cleanRefsIn } from "./store/ref-inputs.ts";
import { putRepositories, type RepositoryObservation } from "./store/repositories.ts";
import { type Identity, putIdentity } from "./store/settings.ts";
import { type GoneThread, markGone, putThreads, type StoredThreads, type ThreadsObservation } from "./store/threads.ts";
import { putWorkspace, type Workspace } from "./store/work-records.ts";
import { type FacetsObservation, putFacets, putSnapshots } from "./store/write-facets.ts";
import { ledgerWrites, type SyncLedgerWrites } from "./sync-ledger.ts";
import { type OpportunityInput, saveOpportunities } from "./work/opportunities.ts";
import { refreshSimilarity } from "./work/similarity.ts";
import { type LinkInput, type LinkOutcome, linkPullRequests } from "./work/work-links.ts";

type Write<A = void> = Effect.Effect<A, SqlError>;

/** Each call is one transaction. `observed_at` is when the reading began, and an older one never replaces a newer. */
export interface CorpusWriterService extends SyncLedgerWrites {
  readonly putRepositories: (repositories: ReadonlyArray<RepositoryObservation>, observed_at: string) => Write;
  readonly putThreads: (observation: ThreadsObservation) => Write<StoredThreads>;
  /** Takes an adapter's headers, or data of your own, where only a ref and a title are needed. Each is checked. */
  readonly addThreads: (
    threads: ReadonlyArray<PlainThread | ThreadHeader>,
    options?: PlainThreadsOptions,
  ) => Write<Batch<{ readonly ref: string }>>;
  readonly markGone: (threads: ReadonlyArray<GoneThread>, observed_at: string) => Write;
  /** Stores the headers too. A complete `issue_timeline` yields the thread's resolution record. */
  readonly putFacets: (threads: ReadonlyArray<FacetsObservation>, observed_at: string) => Write;
  /** Stores the headers too. */
  readonly putSnapshots: (snapshots: ReadonlyArray<PullRequestSnapshot>) => Write;
  /** Precedents in the repository then use this model's vectors. Gives how many were stored: an edited thread's is not. */
  readonly putVectors: (repository: string, embedded: Embedded) => Write<number>;
  /** Each host has its own. Default: GitHub. */
  readonly putIdentity: (
    identity: Omit<Identity, "observed_at"> & { readonly host?: string | undefined },
    observed_at: string,
  ) => Write;
  readonly saveOpportunities: (opportunities: ReadonlyArray<OpportunityInput>) => Write<Batch<{ readonly id: string }>>;
  readonly refreshOpportunitySimilarity: () => Write;
  readonly linkPullRequests: (links: ReadonlyArray<LinkInput>) => Write<Batch<LinkOutcome>>;
  readonly putWorkspace: (workspace: Workspace) => Write;
}

/** Stores what a forge reported, and the user's own records. */
export class CorpusWriter extends Context.Service<CorpusWriter, CorpusWriterService>()(
  "@pullscope/corpus/CorpusWriter",
) {}

export const makeWriter = ({ read, write }: Access): CorpusWriterService => ({
  ...ledgerWrites({ read, write }),
  putRepositories: (repositories, time) => write((db, { hosts }) => putRepositories(db, hosts, repositories, time)),
  putThreads: (observation) =>
    write((db, { hosts }) => putThreads(db, hosts, observation), { deferred: observation.deferred === true }),
  addThreads: (threads, options) => write((db, context) => addThreads(db, context, threads, options)),
  markGone: (threads, time) => write((db, { hosts }) => markGone(db, hosts, threads, time)),
  putFacets: (threads, time) => write((db, { hosts }) => putFacets(db, hosts, threads, time)),
  putSnapshots: (snapshots) => write((db, { hosts }) => putSnapshots(db, hosts, snapshots)),
  putVectors: (repository, embedded) =>
    write((db, { hosts }) => putVectors(db, hosts, repository, embedded), { deferred: true }),
  putIdentity: (identity, time) =>
    write((db, { hosts }) => putIdentity(db, hostKey(hosts, identity.host), identity, time)),
  saveOpportunities: (inputs) =>
    write((db, context) =>
      saveOpportunities(
        db,
        context,
        inputs.map((input) => cleanRefsIn(input, "thread", "repository")),
      ),
    ),
  refreshOpportunitySimilarity: () => write((db) => refreshSimilarity(db)),
  linkPullRequests: (links) =>
    write((db, context) =>
      linkPullRequests(
        db,
        context,
        links.map((link) => cleanRefsIn(link, "pull_request")),
      ),
    ),
  putWorkspace: (workspace) => write((db) => putWorkspace(db, workspace)),
});
