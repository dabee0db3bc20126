import type { Batch, Item, PullRequestSnapshot, ThreadHeader, ThreadKind } from "@pullscope/core";
import type { SqlError } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { Access } from "./access.ts";
import { findCompetingWork } from "./choosing/competing.ts";
import type { CompetingWork } from "./choosing/findings.ts";
import { type Ranking, type RankingQuery, rankThreads } from "./choosing/rank.ts";
import { findOverlaps, type Overlap, type OverlapsQuery } from "./portfolio/overlaps.ts";
import { findOwnOverlaps } from "./portfolio/own-overlaps.ts";
import { listPortfolio, type Portfolio, type PortfolioQuery } from "./portfolio/portfolio.ts";
import { getCoverage, type TargetCoverage } from "./reads/coverage.ts";
import { itemOf } from "./reads/items.ts";
import { findDamage, repositoriesWithIssues } from "./reads/overview.ts";
import { getRepositories, type StoredRepository } from "./reads/repositories.ts";
import { getThreads, type StoredThread, type ThreadsQuery } from "./reads/threads.ts";
import { cleanRefs, cleanRefsIn } from "./ref-inputs.ts";
import { openAuthoredRefs } from "./store/authored.ts";
import { findRepository } from "./store/find.ts";
import { type Listing, listingsOf } from "./store/listings.ts";
import { checkpoint, type Identity, identity } from "./store/settings.ts";
import { countOpen, openThreadsNotSeenSince } from "./store/threads.ts";
import { type CurrentFacets, currentFacets } from "./store/write-facets.ts";
import { findPrecedents, type Precedents, type PrecedentsQuery } from "./text/precedents.ts";
import { type SearchQuery, searchThreads, type ThreadSearch } from "./text/search.ts";
import { type LocalWork, listWork, type WorkQuery } from "./work/list-work.ts";
import { findWorkspace, type Workspace } from "./work/records.ts";

type Read<A> = Effect.Effect<A, SqlError>;
type Refs = ReadonlyArray<string>;

/** Answers from what is stored. Refs are taken as people paste them, and a bad one fails only its own item. */
interface CorpusQueries {
  readonly getRepositories: (repositories: Refs) => Read<Batch<StoredRepository>>;
  readonly getThreads: (query: ThreadsQuery) => Read<Batch<StoredThread>>;
  readonly getCoverage: (targets: Refs) => Read<Batch<TargetCoverage>>;
  readonly searchThreads: (query: SearchQuery) => Read<ThreadSearch>;
  readonly findPrecedents: (query: PrecedentsQuery) => Read<Batch<Precedents>>;
  /** The repositories whose issues have been listed, by name. */
  readonly repositoriesWithIssues: () => Read<Refs>;
  /** SQLite's account of what is wrong with the file. Empty when it is intact. */
  readonly findDamage: () => Read<ReadonlyArray<string>>;
  readonly identity: () => Read<Identity | null>;
  readonly rankThreads: (query: RankingQuery) => Read<Ranking>;
  /** A target is an issue ref, `opportunity:ID` or `workspace:ID`. */
  readonly findCompetingWork: (targets: Refs) => Read<Batch<CompetingWork>>;
  readonly listPortfolio: (query?: PortfolioQuery) => Read<Portfolio>;
  readonly findOverlaps: (query: OverlapsQuery) => Read<Batch<Overlap>>;
  readonly listWork: (query?: WorkQuery) => Read<LocalWork>;
  /** Takes the id bare, or as `workspace:ID`. */
  readonly getWorkspace: (id: string) => Read<Item<Workspace>>;
}

/** What a sync needs to know in order to fetch only what changed. */
interface SyncState {
  /** The finished passes over a repository, by any of its names, newest first. */
  readonly listings: (repository: string) => Read<ReadonlyArray<Listing>>;
  /** Null when there is none. */
  readonly checkpoint: (key: string) => Read<unknown>;
  readonly countOpen: (repository_id: string, kind: ThreadKind) => Read<number>;
  readonly openThreadsNotSeenSince: (repository_id: string, kind: ThreadKind, observed_at: string) => Read<Refs>;
  readonly openAuthoredRefs: (login: string) => Read<Refs>;
  /** For each header, in order, the facets that are stored complete at that very `updated_at` and head. */
  readonly currentFacets: (
    threads: ReadonlyArray<{ readonly header: ThreadHeader }>,
  ) => Read<ReadonlyArray<CurrentFacets>>;
}

export interface CorpusReaderService extends CorpusQueries, SyncState {
  /** Compares a live pull request with its author's stored ones. Null when its repository is not stored. */
  readonly findOwnOverlaps: (pullRequest: PullRequestSnapshot) => Read<Overlap | null>;
}

export class CorpusReader extends Context.Service<CorpusReader, CorpusReaderService>()(
  "@pullscope/corpus/CorpusReader",
) {}

export const makeReader = ({ read }: Access): CorpusReaderService => ({
  getRepositories: (refs) => read((db, setting) => getRepositories(db, setting, cleanRefs(refs))),
  getThreads: (query) => read((db, setting) => getThreads(db, setting, cleanRefsIn(query, "threads"))),
  getCoverage: (targets) => read((db, setting) => getCoverage(db, setting, cleanRefs(targets))),
  searchThreads: (query) => read((db, setting) => searchThreads(db, setting, cleanRefsIn(query, "repositories"))),
  findPrecedents: (query) =>
    read((db, setting) => findPrecedents(db, setting, cleanRefsIn(query, "threads", "repository"))),
  repositoriesWithIssues: () => read(repositoriesWithIssues),
  findDamage: () => read(findDamage),
  identity: () => read(identity),
  rankThreads: (query) => read((db, setting) => rankThreads(db, setting, cleanRefsIn(query, "repositories"))),
  findCompetingWork: (targets) => read((db, setting) => findCompetingWork(db, setting, cleanRefs(targets))),
  listPortfolio: (query) => read((db, setting) => listPortfolio(db, setting, query)),
  findOverlaps: (query) =>
    read((db, setting) => findOverlaps(db, setting, cleanRefsIn(query, "candidates", "pull_requests"))),
  findOwnOverlaps: (pullRequest) => read((db) => findOwnOverlaps(db, pullRequest)),
  listWork: (query) => read((db) => listWork(db, query)),
  getWorkspace: (id) => read((db) => itemOf(id, findWorkspace(db, id))),
  listings: (repository) =>
    read((db, { host }) => {
      const found = findRepository(db, host, repository);
      return Result.isSuccess(found) ? listingsOf(db, found.success) : [];
    }),
  checkpoint: (key) => read((db) => checkpoint(db, key)),
  countOpen: (id, kind) => read((db) => countOpen(db, id, kind)),
  openThreadsNotSeenSince: (id, kind, time) => read((db) => openThreadsNotSeenSince(db, id, kind, time)),
  openAuthoredRefs: (login) => read((db) => openAuthoredRefs(db, login)),
  currentFacets: (threads) => read((db) => currentFacets(db, threads)),
});
