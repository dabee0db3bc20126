import { describeNetworkFailure } from "@pullscope/core";
import { makeJsonGauge } from "@pullscope/core/json-gauge";
import { DeepWikiError, failed, retryable } from "./errors.ts";
import type { ResolvedConfig } from "./settings.ts";

/** Time for the SDK to parse the last bytes of a stream that has ended. */
const PARSE_GRACE_MS = 250;

const networkError = (url: URL, cause: unknown) => retryable("network", describeNetworkFailure(url.host, cause));

const statusError = (url: URL, { status, headers }: Response): DeepWikiError => {
  const answered = `${url.host} answered HTTP ${status}.`;
  const seconds = Number(headers.get("retry-after") ?? Number.NaN);
  const wait = Number.isFinite(seconds) && seconds >= 0 ? { retry_after_ms: seconds * 1_000 } : {};
  if (status === 429) {
    return new DeepWikiError({
      status: "retryable",
      reason: "rate_limited",
      message: `Rate limited: ${answered} Wait, then try again.`,
      ...wait,
    });
  }
  return status >= 500 || status === 408
    ? new DeepWikiError({
        status: "retryable",
        reason: "upstream_error",
        message: `${answered} Try again later.`,
        ...wait,
      })
    : failed("request_rejected", `${answered} Check PULLSCOPE_DEEPWIKI_URL, and that your network allows that host.`);
};

/**
 * The HTTP under one session. The SDK leaves a call waiting when its event stream breaks or ends with no answer, so
 * those failures go to `abort`.
 */
export const openWire = async (
  { url, proxy, maxResponseBytes }: ResolvedConfig,
  abort: (error: DeepWikiError) => void,
) => {
  // fetch ignores proxy variables. undici is CommonJS, and in a bundle has only a default export.
  const dispatcher = proxy && new (await import("undici")).default.EnvHttpProxyAgent(proxy);
  const routing: object = dispatcher ? { dispatcher } : {};
  let requests = 0;

  async function* watched(body: AsyncIterable<Uint8Array>, request: number) {
    const gauge = makeJsonGauge();
    let size = 0;
    try {
      for await (const chunk of body) {
        size += chunk.length;
        if (size > maxResponseBytes) {
          const remedy = "Ask for the structure or a question instead, or raise maxResponseBytes.";
          return abort(failed("response_too_large", `DeepWiki's reply passed ${maxResponseBytes} bytes. ${remedy}`));
        }
        const excess = gauge(chunk);
        if (excess) {
          return abort(failed("response_too_large", `DeepWiki's reply ${excess}. Check PULLSCOPE_DEEPWIKI_URL.`));
        }
        yield chunk;
      }
    } catch (cause) {
      return abort(networkError(url, cause));
    }
    setTimeout(() => {
      if (request === requests) abort(retryable("malformed_response", "DeepWiki's reply held no answer. Try again."));
    }, PARSE_GRACE_MS).unref();
  }

  const send = async (target: string | URL, init?: RequestInit): Promise<Response> => {
    // The SDK also opens a stream for messages from the server. One call does not need it, so it is refused here.
    if (init?.method === "GET") return new Response(null, { status: 405 });
    const request = ++requests;
    const response = await fetch(target, { ...init, ...routing }).catch((cause) => {
      throw networkError(url, cause);
    });
    if (response.status === 200 && response.body) return new Response(watched(response.body, request), response);
    // The SDK follows these two redirects within the origin.
    if (response.ok || response.status === 307 || response.status === 308) return response;
    await response.body?.cancel();
    throw statusError(url, response);
  };

  return { send, close: () => dispatcher?.destroy() };
};
