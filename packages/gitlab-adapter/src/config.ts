import type { FoundToken, HttpOptions, RetryOptions } from "@pullscope/http";
import type * as Effect from "effect/Effect";
import type { GitLabServer } from "./servers.ts";

/** How long to wait for GitLab, and when to ask again. */
export interface GitLabOptions extends HttpOptions {
  readonly retry?: RetryOptions & {
    /** The pause before asking once more for a mergeability that GitLab is still computing. Default: 1,000. */
    readonly mergeabilityDelayMs?: number;
  };
}

/** What `gitLabForge` takes. */
export interface GitLabConfig extends GitLabOptions {
  readonly server: GitLabServer;
  /** Such as `findGitLabToken` gives. Null reads anonymously. */
  readonly token: Effect.Effect<FoundToken | null>;
}
