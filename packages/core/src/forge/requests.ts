import type { Facet, Gap } from "../facet.ts";
import type { RepositoryRef, ThreadRef } from "../refs/ref.ts";
import type { GuidanceDocument, Repository } from "../repository.ts";
import type { HydratedFacet, ThreadFacets, ThreadHeader, ThreadKind } from "../thread.ts";

/** How much of a pull request's diff to read. */
export interface ContextOptions {
  /** Whose patches must be read: the files with unresolved threads (the default), or all. */
  readonly patches?: "threads" | "all";
}

/** A branch of a checkout, whose pull request is wanted. */
export interface BranchQuery {
  /** The checkout's remotes, best first. Those on other hosts are passed over. */
  readonly repositories: ReadonlyArray<RepositoryRef>;
  /** Where the branch is pushed. If that is not known, any of the remotes may hold it. */
  readonly head: RepositoryRef | null;
  readonly branch: string;
}

/** Where git fetches a repository, and as whom. */
export interface GitRemote {
  /** It holds no credentials. */
  readonly url: string;
  readonly token?: string | undefined;
  /** The user name that the forge expects beside a token. */
  readonly username: string;
}

/** Where git finds a pull request on a forge that keeps no ref for it. */
export interface PullRequestSource {
  readonly base_branch: string;
  /** Null when the fork was deleted. */
  readonly head: { readonly repository: RepositoryRef; readonly branch: string } | null;
  /** The start of the head's id once it has ended, since its branch may go on. Null while it is open. */
  readonly final_sha: string | null;
}

/** A repository's facts, with what it tells contributors. */
export interface RepositoryReading {
  readonly repository: Repository;
  readonly guidance: Facet<ReadonlyArray<GuidanceDocument>>;
}

/** One page of a list whose newest update comes first. */
export interface PageRequest {
  /** `closed` includes merged. */
  readonly state: "open" | "closed" | "all";
  /** The `next` of the page before, from any process. */
  readonly after: string | null;
  /** From 1 to 100. A page can hold fewer and still have a `next`; over REST it keeps the size of the first. */
  readonly size: number;
}

/** A page of your own pull requests, or of those that you are to review. */
export interface MyPullRequestsRequest extends PageRequest {
  /** `reviewer` lists those that request your review, or that you reviewed. Default: `author`. */
  readonly role?: "author" | "reviewer";
}

/** A page of a repository's issues, or of its pull requests. */
export interface ThreadPageRequest extends PageRequest {
  readonly kind: ThreadKind;
}

/** What a sync stores at one time. */
export interface ThreadPage {
  /** Under its current name. */
  readonly repository: Pick<Repository, "id" | "ref">;
  /** Newest update first. */
  readonly headers: ReadonlyArray<ThreadHeader>;
  readonly next: string | null;
  /** Why threads of this page are missing from `headers`. The forge refuses them for good, so go on to `next`. */
  readonly incomplete?: Gap;
  /** No thread of this kind, in any state, was updated later. Null where unknown, or where there is none. */
  readonly newest_update: string | null;
  /** Of the rows that this page covered, those of the other kind included. */
  readonly oldest_update: string | null;
  /** Open threads of this kind. Null where unknown. */
  readonly open_count: number | null;
  /** Open issues plus open pull requests when the walk began, which is all that GitHub's REST API counts. */
  readonly open_total: number | null;
}

/** The parts of one thread that a hydration wants. */
export interface ThreadFacetsRequest {
  readonly ref: ThreadRef;
  readonly kind: ThreadKind;
  readonly facets: ReadonlyArray<HydratedFacet>;
}

/** A thread as it is now, with the facets that were asked for. */
export interface ThreadReading {
  readonly header: ThreadHeader;
  /** Exactly those that were asked for. */
  readonly facets: Partial<{ readonly [Name in HydratedFacet]: Facet<ThreadFacets[Name]> }>;
}

/** The account that the token belongs to. */
export interface Viewer {
  readonly login: string;
  /** The node id. */
  readonly id: string;
}

/** The answer to a `MyPullRequestsRequest`. */
export interface AuthoredPage {
  readonly viewer: Viewer;
  /** Newest update first. */
  readonly headers: ReadonlyArray<ThreadHeader>;
  readonly next: string | null;
  /** Why rows are missing: single sign-on, permissions, or the cap on a search. */
  readonly incomplete: Gap | null;
}

/** What is left of one of a forge's rate limits, as a diagnosis reports it. */
export interface RateLimit {
  readonly limit: number;
  readonly remaining: number;
  readonly reset_at: string;
}

/** What a forge says of the token and its limits. */
export interface Diagnosis {
  readonly authenticated: boolean;
  /** Null with no token, and for an App's. */
  readonly login: string | null;
  /** Null for a token that has permissions instead of scopes. */
  readonly scopes: ReadonlyArray<string> | null;
  /** Null where the server sets no limit. */
  readonly limits: { readonly [Resource in "core" | "graphql" | "search"]: RateLimit | null };
}
