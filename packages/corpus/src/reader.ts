import type { Batch, Item, PullRequestSnapshot } from "@pullscope/core";
import { itemOf } from "@pullscope/core";
import type { SqlError } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { findCompetingWork } from "./competing/competing.ts";
import type { CompetingWork } from "./competing/findings.ts";
import { findOverlaps, type Overlap, type OverlapsQuery } from "./portfolio/overlaps.ts";
import { findOwnOverlaps } from "./portfolio/own-overlaps.ts";
import { listPortfolio, type Portfolio, type PortfolioQuery } from "./portfolio/portfolio.ts";
import { type Ranking, type RankingQuery, rankThreads } from "./ranking/rank.ts";
import { getCoverage, type TargetCoverage } from "./reads/coverage.ts";
import { findDamage, repositoriesWithIssues } from "./reads/overview.ts";
import { getRepositories, type StoredRepository } from "./reads/repositories.ts";
import { getThreads, type StoredThread, type ThreadsQuery } from "./reads/threads.ts";
import { findUnembedded, type TextToEmbed, textsToEmbed, type Unembedded } from "./search/embedding.ts";
import { findPrecedents, type Precedents, type PrecedentsQuery, subjectsToEmbed } from "./search/precedents.ts";
import { checkDates } from "./search/query.ts";
import { type SearchQuery, searchThreads, type ThreadSearch } from "./search/search.ts";
import type { Access } from "./store/access.ts";
import { hostKey, OWN_HOST } from "./store/hosts.ts";
import { cleanRefs, cleanRefsIn } from "./store/ref-inputs.ts";
import { type Identity, identity } from "./store/settings.ts";
import { findWorkspace, type Workspace } from "./store/work-records.ts";
import { ledgerReads, type SyncLedgerReads } from "./sync-ledger.ts";
import { type LocalWork, listWork, type WorkQuery } from "./work/list-work.ts";

type Read<A> = Effect.Effect<A, SqlError>;
type Refs = ReadonlyArray<string>;

/** Answers from what is stored. Refs are taken as people paste them, and a bad one fails only its own item. */
interface CorpusQueries {
  readonly getRepositories: (repositories: Refs) => Read<Batch<StoredRepository>>;
  readonly getThreads: (query: ThreadsQuery) => Read<Batch<StoredThread>>;
  readonly getCoverage: (targets: Refs) => Read<Batch<TargetCoverage>>;
  readonly searchThreads: (query: SearchQuery) => Read<ThreadSearch>;
  readonly findPrecedents: (query: PrecedentsQuery) => Read<Batch<Precedents>>;
  /** The subjects of a query that need a vector to be compared by meaning. None in a repository without vectors. */
  readonly subjectsToEmbed: (query: PrecedentsQuery) => Read<ReadonlyArray<TextToEmbed>>;
  /** To embed a repository, pass what this finds to `textsToEmbed`, and their vectors to the writer's `putVectors`. */
  readonly findUnembedded: (repository: string, model: string) => Read<Item<Unembedded>>;
  readonly textsToEmbed: (threads: Refs) => Read<ReadonlyArray<TextToEmbed>>;
  /** The repositories whose issues have been listed, by name. */
  readonly repositoriesWithIssues: () => Read<Refs>;
  /** SQLite's account of what is wrong with the file. Empty when it is intact. */
  readonly findDamage: () => Read<ReadonlyArray<string>>;
  /** The user's account on GitHub. */
  readonly identity: () => Read<Identity | null>;
  /** The same on any host. Undefined means GitHub. */
  readonly identityOn: (host: string | undefined) => Read<Identity | null>;
  readonly rankThreads: (query: RankingQuery) => Read<Ranking>;
  /** A target is an issue ref, `opportunity:ID` or `workspace:ID`. */
  readonly findCompetingWork: (targets: Refs) => Read<Batch<CompetingWork>>;
  readonly listPortfolio: (query?: PortfolioQuery) => Read<Portfolio>;
  readonly findOverlaps: (query: OverlapsQuery) => Read<Batch<Overlap>>;
  readonly listWork: (query?: WorkQuery) => Read<LocalWork>;
  /** Takes the id bare, or as `workspace:ID`. */
  readonly getWorkspace: (id: string) => Read<Item<Workspace>>;
}

/** The queries, and the reads of `SyncLedger`, which is the service to use for those. */
export interface CorpusReaderService extends CorpusQueries, SyncLedgerReads {
  /** Compares a live pull request with its author's stored ones. Null when its repository is not stored. */
  readonly findOwnOverlaps: (pullRequest: PullRequestSnapshot) => Read<Overlap | null>;
}

/** Answers questions from what is stored, with no network. */
export class CorpusReader extends Context.Service<CorpusReader, CorpusReaderService>()(
  "@pullscope/corpus/CorpusReader",
) {}

export const makeReader = ({ read, write }: Access): CorpusReaderService => ({
  getRepositories: (refs) => read((db, context) => getRepositories(db, context, cleanRefs(refs))),
  getThreads: (query) => read((db, context) => getThreads(db, context, cleanRefsIn(query, "threads"))),
  getCoverage: (targets) => read((db, context) => getCoverage(db, context, cleanRefs(targets))),
  searchThreads: (query) =>
    Effect.andThen(
      checkDates(query),
      read((db, context) => searchThreads(db, context, cleanRefsIn(query, "repositories"))),
    ),
  findPrecedents: (query) =>
    read((db, context) => findPrecedents(db, context, cleanRefsIn(query, "threads", "repository"))),
  subjectsToEmbed: (query) =>
    read((db, context) => subjectsToEmbed(db, context, cleanRefsIn(query, "threads", "repository"))),
  findUnembedded: (repository, model) =>
    read((db, { hosts }) => findUnembedded(db, hosts, cleanRefsIn({ repository }, "repository").repository, model)),
  textsToEmbed: (threads) => read((db) => textsToEmbed(db, threads)),
  repositoriesWithIssues: () => read(repositoriesWithIssues),
  findDamage: () => read(findDamage),
  identity: () => read((db) => identity(db, OWN_HOST)),
  identityOn: (host) => read((db, { hosts }) => identity(db, hostKey(hosts, host))),
  rankThreads: (query) => read((db, context) => rankThreads(db, context, cleanRefsIn(query, "repositories"))),
  findCompetingWork: (targets) => read((db, context) => findCompetingWork(db, context, cleanRefs(targets))),
  listPortfolio: (query) => read((db, context) => listPortfolio(db, context, query)),
  findOverlaps: (query) =>
    read((db, context) => findOverlaps(db, context, cleanRefsIn(query, "candidates", "pull_requests"))),
  findOwnOverlaps: (pullRequest) => read((db) => findOwnOverlaps(db, pullRequest)),
  listWork: (query) => read((db) => listWork(db, query)),
  getWorkspace: (id) => read((db) => itemOf(id, findWorkspace(db, id))),
  ...ledgerReads({ read, write }),
});
