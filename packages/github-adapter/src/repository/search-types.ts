import type { Gap, Repository } from "@pullscope/core";

/** One page of a search for repositories. */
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

/** The answer to a `RepositorySearch`. */
export interface RepositorySearchPage {
  readonly repositories: ReadonlyArray<Repository>;
  /** Of all matches. Paging reaches only the first 1,000. */
  readonly total: number;
  /** Matches may be missing: GitHub ran out of time, or withheld the rows that `gap` explains. */
  readonly incomplete: boolean;
  /** Why rows of this page could not be read. Unless it is `retryable`, asking again will not bring them. */
  readonly gap?: Gap;
  /** How many rows of this page `gap` stands for. */
  readonly withheld?: number;
  readonly next: string | null;
}
