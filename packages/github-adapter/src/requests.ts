import type {
  Facet,
  Gap,
  GuidanceDocument,
  HydratedFacet,
  Repository,
  ThreadFacets,
  ThreadHeader,
  ThreadKind,
  ThreadRef,
} from "@pullscope/core";

export interface RepositorySearch {
  /** In GitHub's search syntax. */
  readonly query: string;
  /** Default: best match. */
  readonly sort?: "stars" | "forks" | "updated" | "help-wanted-issues" | undefined;
  readonly order?: "asc" | "desc" | undefined;
  /** From 1 to 100. A later page keeps the size of the first. */
  readonly limit: number;
  readonly after?: string | null | undefined;
}

export interface RepositorySearchPage {
  readonly repositories: ReadonlyArray<Repository>;
  /** Of all matches. Paging reaches only the first 1,000. */
  readonly total: number;
  /** Matches may be missing: GitHub ran out of time, or withheld the rows that `gap` explains. */
  readonly incomplete: boolean;
  /** Why rows of this page could not be read. Unless it is `retryable`, asking again will not bring them. */
  readonly gap?: Gap;
  readonly next: string | null;
}

export interface RepositoryReading {
  readonly repository: Repository;
  readonly guidance: Facet<ReadonlyArray<GuidanceDocument>>;
}

export interface PageRequest {
  /** `closed` includes merged. */
  readonly state: "open" | "closed" | "all";
  /** The `next` of the page before, from any process. */
  readonly after: string | null;
  /** From 1 to 100. A page can hold fewer and still have a `next`; over REST it keeps the size of the first. */
  readonly size: number;
}

export interface ThreadPageRequest extends PageRequest {
  readonly kind: ThreadKind;
}

export interface ThreadPage {
  /** Under its current name. */
  readonly repository: Pick<Repository, "id" | "ref">;
  /** Newest update first. */
  readonly headers: ReadonlyArray<ThreadHeader>;
  readonly next: string | null;
  /** Why threads of this page are missing from `headers`. GitHub refuses them for good, so go on to `next`. */
  readonly incomplete?: Gap;
  /** No thread of this kind, in any state, was updated later. Null where unknown, or where there is none. */
  readonly newest_update: string | null;
  /** Of the rows that this page covered, those of the other kind included. */
  readonly oldest_update: string | null;
  /** Open threads of this kind. Null where unknown. */
  readonly open_count: number | null;
  /** Open issues plus open pull requests when the walk began, which is all that REST counts. */
  readonly open_total: number | null;
}

export interface ThreadFacetsRequest {
  readonly ref: ThreadRef;
  readonly kind: ThreadKind;
  readonly facets: ReadonlyArray<HydratedFacet>;
}

export interface ThreadReading {
  readonly header: ThreadHeader;
  /** Exactly those that were asked for. */
  readonly facets: Partial<{ readonly [Name in HydratedFacet]: Facet<ThreadFacets[Name]> }>;
}

export interface Viewer {
  readonly login: string;
  /** The node id. */
  readonly id: string;
}

export interface AuthoredPage {
  readonly viewer: Viewer;
  /** Newest update first. */
  readonly headers: ReadonlyArray<ThreadHeader>;
  readonly next: string | null;
  /** Why rows are missing: single sign-on, permissions, or the cap on a search. */
  readonly incomplete: Gap | null;
}

export interface RateLimit {
  readonly limit: number;
  readonly remaining: number;
  readonly reset_at: string;
}

export interface Diagnosis {
  readonly authenticated: boolean;
  /** Null with no token, and for an App's. */
  readonly login: string | null;
  /** Null for a token that has permissions instead of scopes. */
  readonly scopes: ReadonlyArray<string> | null;
  /** Null where the server sets no limit. */
  readonly limits: { readonly [Resource in "core" | "graphql" | "search"]: RateLimit | null };
}
