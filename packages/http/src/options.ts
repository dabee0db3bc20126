import type { Environment } from "./token.ts";

/** When a failed request is sent again. */
export interface RetryOptions {
  /** The pause before each retry, so its length is the number of retries. Default: 500 and 2,000. */
  readonly delaysMs?: ReadonlyArray<number>;
  /** The longest rate-limit wait that is slept through. A longer one is a `retryable` error. Default: 5,000. */
  readonly maxWaitMs?: number;
}

/** What the user of an adapter may set. An adapter's own options extend it. */
export interface HttpOptions {
  /** Where `HTTPS_PROXY` and `NO_PROXY` are read. Default: the process's environment. */
  readonly env?: Environment;
  /** For one request with its body, or for one silence in a log. Default: 15,000. */
  readonly timeoutMs?: number;
  /** The largest reply that is read into memory. Default: 64 MiB. */
  readonly maxResponseBytes?: number;
  readonly retry?: RetryOptions;
}

export type HttpLimits = Required<Omit<HttpOptions, "retry"> & RetryOptions>;

/** The values in force. Use it where an adapter has a retry of its own, such as with smaller pages. */
export const withHttpDefaults = (options: HttpOptions): HttpLimits => ({
  env: options.env ?? process.env,
  timeoutMs: options.timeoutMs ?? 15_000,
  maxResponseBytes: options.maxResponseBytes ?? 64 * 1024 * 1024,
  delaysMs: options.retry?.delaysMs ?? [500, 2_000],
  maxWaitMs: options.retry?.maxWaitMs ?? 5_000,
});
