import { type Environment, withHttpDefaults } from "@pullscope/http";
import type * as Effect from "effect/Effect";
import type { Endpoints } from "./endpoints.ts";

export interface RetryConfig {
  /** The pause before each retry, so its length is the number of retries. Default: 500 and 2,000. */
  readonly delaysMs?: ReadonlyArray<number>;
  /** The longest rate-limit wait that is slept through. A longer one is a `retryable` error. Default: 5,000. */
  readonly maxWaitMs?: number;
  /** The pause before asking once more for a mergeability that GitHub is still computing. Default: 1,000. */
  readonly mergeabilityDelayMs?: number;
}

/** What `GitHub.layer` takes. */
export interface GitHubConfig {
  readonly endpoints: Endpoints;
  /** Run at first need, and before each request until it gives a token. Null reads anonymously. */
  readonly token: Effect.Effect<string | null>;
  /** Where `HTTPS_PROXY` and `NO_PROXY` are read. Default: the process's environment. */
  readonly env?: Environment;
  /** For one request with its body, or for one silence in a log. Default: 15,000; GitHub itself stops at 10 s. */
  readonly timeoutMs?: number;
  /** The largest reply that is read into memory. Default: 64 MiB. */
  readonly maxResponseBytes?: number;
  readonly retry?: RetryConfig;
}

export type ResolvedConfig = Required<Omit<GitHubConfig, "retry"> & RetryConfig>;

export const withDefaults = (config: GitHubConfig): ResolvedConfig => ({
  endpoints: config.endpoints,
  token: config.token,
  ...withHttpDefaults(config),
  mergeabilityDelayMs: config.retry?.mergeabilityDelayMs ?? 1_000,
});
