import { describeNetworkFailure, type Problem, proxyOf } from "@pullscope/core";
import { makeJsonGauge } from "@pullscope/core/json-gauge";
import ky from "ky";
import type { Errors } from "./errors.ts";
import type { HttpLimits } from "./options.ts";

export interface WireRequest {
  readonly headers?: Record<string, string>;
  /** Makes the request a POST. */
  readonly body?: string | undefined;
  readonly redirect: "manual" | "follow";
  readonly signal: AbortSignal;
}

/** Read its body to the end, or abort the request's signal: until then the connection stays open. */
export type WireResponse = Pick<Response, "ok" | "status" | "headers" | "body">;

const MAX_JSON_VALUES = 2_000_000;

/** fetch ignores proxy variables. */
const proxyOptions = async ({ env, timeoutMs }: HttpLimits, { failed }: Errors<Problem>): Promise<object> => {
  const proxy = proxyOf(env);
  if (!proxy) return {};
  // undici is CommonJS, and in a bundle has only a default export.
  const { EnvHttpProxyAgent, Pool } = (await import("undici")).default;
  // No signal reaches a tunnel that the proxy has yet to grant, so only a timeout of its own closes it.
  const clientFactory = (origin: URL, options: object) => new Pool(origin, { ...options, headersTimeout: timeoutMs });
  try {
    return { dispatcher: new EnvHttpProxyAgent({ ...proxy, clientFactory }) };
  } catch {
    throw failed(
      "invalid_configuration",
      "Invalid configuration: HTTPS_PROXY must be a URL such as http://proxy:3128.",
    );
  }
};

/** Single HTTP exchanges. Retries and timeouts belong to the transport, where they cover the body and the limiter. */
export const makeWire = <E extends Problem>(limits: HttpLimits, errors: Errors<E>) => {
  const { maxResponseBytes } = limits;
  const { failed } = errors;
  const networkError = (url: URL, cause: unknown): E =>
    errors.isOwn(cause) ? cause : errors.retryable("network", describeNetworkFailure(url.host, cause));
  let proxy: Promise<object> | undefined;

  const open = async (url: URL, { headers, body, redirect, signal }: WireRequest): Promise<WireResponse> => {
    if (url.protocol === "https:") proxy ??= proxyOptions(limits, errors);
    try {
      const response = await ky(url, {
        ...(url.protocol === "https:" ? await proxy : {}),
        method: body === undefined ? "GET" : "POST",
        headers: { "user-agent": "pullscope", ...headers },
        body,
        redirect,
        signal,
        retry: 0,
        timeout: false,
        throwHttpErrors: false,
      });
      const { ok, status, headers: received } = response;
      // fetch holds its signal weakly, and after a garbage collection an abort no longer reaches the body. A pipe
      // holds it strongly, and cancels the body, which closes the connection.
      const piped = response.body?.pipeThrough(new TransformStream<Uint8Array, Uint8Array>(), { signal }) ?? null;
      return { ok, status, headers: received, body: piped };
    } catch (cause) {
      throw networkError(url, cause);
    }
  };

  const readText = async (url: URL, response: WireResponse): Promise<string> => {
    const chunks: Array<Uint8Array> = [];
    const isJson = /^application\/(?:json|graphql)/i.test(response.headers.get("content-type") ?? "");
    const gauge = makeJsonGauge(MAX_JSON_VALUES);
    let size = 0;
    try {
      for await (const chunk of response.body ?? []) {
        size += chunk.length;
        if (size > maxResponseBytes) {
          throw failed(
            "response_too_large",
            `Response too large: a reply passed ${maxResponseBytes} bytes. Ask for less, or raise maxResponseBytes.`,
          );
        }
        const excess = isJson && gauge(chunk);
        if (excess) throw failed("response_too_large", `Response too large: a reply ${excess}. Ask for less.`);
        chunks.push(chunk);
      }
    } catch (cause) {
      throw networkError(url, cause);
    }
    return new TextDecoder().decode(Buffer.concat(chunks));
  };

  return { open, readText, networkError };
};

export type Wire<E extends Problem> = ReturnType<typeof makeWire<E>>;
