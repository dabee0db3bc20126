import { CALL_LIMITS, type HydratedFacet, type NextAction, type ThreadKind } from "@pullscope/core";

export type ListingState = "open" | "closed" | "all";

export const syncMetadata = (repository: string): NextAction => ({
  tool: "github.sync_repository_metadata",
  arguments: { repositories: [repository] },
});

/** It asks for the highest limit by default, since the tool's own would leave a large repository partial again. */
export const syncListing = (
  repository: string,
  kind: ThreadKind | "both",
  state: ListingState,
  limit: number = CALL_LIMITS.threads_per_repository,
): NextAction => ({
  tool: "github.sync_threads",
  arguments: { repositories: [repository], kind, state, limit_per_repository: limit },
});

export const syncThreads = (threads: ReadonlyArray<string>): NextAction => ({
  tool: "github.sync_threads",
  arguments: { threads: threads.slice(0, CALL_LIMITS.refs) },
});

export const hydrateThreads = (threads: ReadonlyArray<string>, facets: ReadonlyArray<HydratedFacet>): NextAction => ({
  tool: "github.hydrate_threads",
  arguments: { threads: threads.slice(0, CALL_LIMITS.refs), facets },
});

export const syncStatus = (pullRequests: ReadonlyArray<string>): NextAction => ({
  tool: "github.sync_pull_request_status",
  arguments: { pull_requests: pullRequests.slice(0, CALL_LIMITS.refs) },
});

export const syncAuthored = (state: ListingState, role: "author" | "reviewer" | "all" = "author"): NextAction => ({
  tool: "github.sync_authored_pull_requests",
  arguments: { state, limit: CALL_LIMITS.authored_pull_requests, ...(role === "author" ? {} : { role }) },
});
