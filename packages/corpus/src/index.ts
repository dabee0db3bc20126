export { CodeReader, type CodeReaderService, CodeWriter, type CodeWriterService } from "./code/services.ts";
export {
  type CodeBlob,
  CodeError,
  CodeIndex,
  type CodeLimits,
  CodeSearch,
  type CodeSearchRequest,
  type CodeTree,
} from "./code/values.ts";
export { CompetingWork } from "./competing/findings.ts";
export { IssueAssessor } from "./issue/assessor.ts";
export { IssueAssessment, type LiveIssue } from "./issue/values.ts";
export { type CorpusOptions, corpusLayer } from "./layer.ts";
export { type Corpus, type OpenCorpusOptions, openCorpus } from "./open-corpus.ts";
export { Overlap, type OverlapsQuery } from "./portfolio/overlaps.ts";
export { Portfolio, type PortfolioQuery } from "./portfolio/portfolio.ts";
export { Ranking, type RankingQuery } from "./ranking/rank.ts";
export { CorpusReader, type CorpusReaderService } from "./reader.ts";
export { TargetCoverage } from "./reads/coverage.ts";
export { StoredRepository } from "./reads/repositories.ts";
export { StoredThread, type ThreadsQuery } from "./reads/threads.ts";
export type { Embedded, EmbeddedText, TextToEmbed, Unembedded } from "./search/embedding.ts";
export { Precedents, type PrecedentsQuery } from "./search/precedents.ts";
export { type SearchQuery, ThreadSearch } from "./search/search.ts";
export type { AuthoredListing } from "./store/authored.ts";
export type { Coverage } from "./store/coverage.ts";
export type { Listing } from "./store/listings.ts";
export type { PlainThread, PlainThreadsOptions } from "./store/plain-threads.ts";
export { FACET_NAMES, type FacetName } from "./store/read-facets.ts";
export type { RepositoryObservation } from "./store/repositories.ts";
export type { Resolution } from "./store/resolutions.ts";
export type { Identity } from "./store/settings.ts";
export { cleanStoredSources, type Source, SourceDefinition, SourceStore } from "./store/source-store.ts";
export type { GoneThread, StoredThreads, ThreadsObservation } from "./store/threads.ts";
export type { Opportunity, Workspace } from "./store/work-records.ts";
export type { CurrentFacets, FacetsObservation } from "./store/write-facets.ts";
export { SyncLedger } from "./sync-ledger.ts";
export { LocalWork, type WorkQuery } from "./work/list-work.ts";
export type { OpportunityInput } from "./work/opportunities.ts";
export { type LinkInput, LinkOutcome } from "./work/work-links.ts";
export { CorpusWriter, type CorpusWriterService } from "./writer.ts";
