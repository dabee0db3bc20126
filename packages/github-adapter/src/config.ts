import type * as Effect from "effect/Effect";
import type { Endpoints, Environment } from "./endpoints.ts";

export interface RetryConfig {
  /** The pause before each retry, so its length is the number of retries. Default: 500 and 2,000. */
  readonly delaysMs?: ReadonlyArray<number>;
  /** The longest rate-limit wait that is slept through. A longer one is a `retryable` error. Default: 5,000. */
  readonly maxWaitMs?: number;
  /** The pause before asking once more for a mergeability that GitHub is still computing. Default: 1,000. */
  readonly mergeabilityDelayMs?: number;
}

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

export type Settings = Required<Omit<GitHubConfig, "retry"> & RetryConfig>;

export const withDefaults = (config: GitHubConfig): Settings => ({
  endpoints: config.endpoints,
  token: config.token,
  env: config.env ?? process.env,
  timeoutMs: config.timeoutMs ?? 15_000,
  maxResponseBytes: config.maxResponseBytes ?? 64 * 1024 * 1024,
  delaysMs: config.retry?.delaysMs ?? [500, 2_000],
  maxWaitMs: config.retry?.maxWaitMs ?? 5_000,
  mergeabilityDelayMs: config.retry?.mergeabilityDelayMs ?? 1_000,
});
