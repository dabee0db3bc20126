import { clip, singleLine } from "@pullscope/core";

/** A reply that was read to its end. */
export interface Reply {
  /** After any redirects. */
  readonly url: URL;
  readonly status: number;
  readonly headers: Headers;
  readonly text: string;
}

/** What an error's wording needs to know about the caller, who is never named by token. */
export interface Caller {
  readonly authenticated: boolean;
  readonly tokenVariable: string;
  /** Makes a server's words safe to repeat. */
  readonly quote: (text: string) => string;
  /** The time on the caller's Effect clock. */
  readonly now: () => number;
}

/** A server may echo the token, the password of a `user:password` pair, or the encoded form that it was sent. */
export const quoteWithout = (token: string | null, authorization = ""): Caller["quote"] => {
  const secrets = token ? [token, token.split(":").at(-1), authorization.split(" ").at(-1)] : [];
  const redact = (text: string, secret?: string) => (secret ? text.replaceAll(secret, "[token]") : text);
  return (text) => clip(singleLine([...new Set(secrets)].reduce(redact, text).slice(0, 1_000)), 300);
};

const LONGEST_WAIT_MS = 24 * 60 * 60_000;

const rateHeader = (headers: Headers, name: string) =>
  headers.get(`x-ratelimit-${name}`) ?? headers.get(`ratelimit-${name}`);

/** The wait that `Retry-After` asks for, in seconds or as a date. */
export const retryAfterMs = (headers: Headers, caller: Caller): number | undefined => {
  const value = headers.get("retry-after");
  if (!value) return undefined;
  const wait = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - caller.now();
  return Number.isNaN(wait) ? undefined : Math.min(Math.max(wait, 0), LONGEST_WAIT_MS);
};

/** The wait until `RateLimit-Reset`. Never less than a second, in case this machine's clock is ahead of the forge's. */
export const resetWaitMs = (headers: Headers, caller: Caller): number | undefined => {
  const resetMs = Number(rateHeader(headers, "reset")) * 1000;
  // Some servers give a time, and others the seconds that are left.
  const wait = resetMs <= LONGEST_WAIT_MS ? resetMs : resetMs - caller.now();
  return resetMs > 0 ? Math.min(Math.max(wait, 1000), LONGEST_WAIT_MS) : undefined;
};

/** True when the reply says that its rate limit has no request left. */
export const isExhausted = (headers: Headers): boolean => rateHeader(headers, "remaining") === "0";

export const describeWait = (waitMs: number, caller: Caller): string => {
  const time = new Date(Math.round((caller.now() + waitMs) / 1000) * 1000).toISOString().replace(".000", "");
  return `${time} (in ${waitMs < 120_000 ? `${Math.ceil(waitMs / 1000)} s` : `${Math.ceil(waitMs / 60_000)} min`})`;
};
