import { isLoopback, proxyOf } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { type DeepWikiError, failed } from "./errors.ts";
import type { DeepWikiConfig } from "./values.ts";

export interface ResolvedConfig {
  readonly url: URL;
  readonly proxy: ReturnType<typeof proxyOf>;
  readonly timeoutMs: number;
  readonly maxResponseBytes: number;
}

const PUBLIC_ENDPOINT = "https://mcp.deepwiki.com/mcp";
const LONGEST_TIMER_MS = 2 ** 31 - 1;

const invalid = (remedy: string) => Effect.fail(failed("invalid_configuration", `Invalid configuration: ${remedy}.`));

const isEndpoint = ({ protocol, hostname, username, password }: URL): boolean =>
  !username && !password && (protocol === "https:" || (protocol === "http:" && isLoopback({ hostname })));

/** A refused URL is never echoed, since it can hold a password. */
export const resolveConfig = ({
  env = process.env,
  url: address = env.PULLSCOPE_DEEPWIKI_URL || PUBLIC_ENDPOINT,
  timeoutMs = 120_000,
  maxResponseBytes = 16 * 1024 * 1024,
}: DeepWikiConfig): Effect.Effect<ResolvedConfig, DeepWikiError> => {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url === null || !isEndpoint(url)) {
    return invalid("PULLSCOPE_DEEPWIKI_URL must be an https URL without credentials; plain http is for loopback");
  }
  if (!(timeoutMs > 0 && timeoutMs <= LONGEST_TIMER_MS)) return invalid("timeoutMs must be from 1 ms to 24 days");
  if (!(maxResponseBytes > 0)) return invalid("maxResponseBytes must be above zero");

  const proxy = url.protocol === "https:" ? proxyOf(env) : null;
  if (proxy && !(/^https?:/i.test(proxy.httpsProxy) && URL.canParse(proxy.httpsProxy))) {
    return invalid("HTTPS_PROXY must be a URL such as http://proxy:3128");
  }
  return Effect.succeed({ url, proxy, timeoutMs, maxResponseBytes });
};
