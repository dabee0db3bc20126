/** The most that one call of a tool takes. Tools enforce these, and whatever builds a call keeps within them. */
export const CALL_LIMITS = {
  /** Threads or repositories that are read one by one. */
  refs: 100,
  /** Repositories whose threads are listed or ranked. */
  listed_repositories: 50,
  /** Repositories that git fetches. */
  fetched_repositories: 10,
  /** Pieces of work to save, link, or check for competition, overlaps or conflicts. */
  targets: 50,
  precedent_subjects: 20,
  threads_per_repository: 1_000_000,
  authored_pull_requests: 5_000,
  max_chars: 2_000_000,
  wait_ms: 50_000,
} as const;
