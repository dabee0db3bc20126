import { describeNetworkFailure, proxyOf } from "@pullscope/core";
import { makeJsonGauge } from "@pullscope/core/json-gauge";
import ky from "ky";
import type { Settings } from "../config.ts";
import type { Environment } from "../endpoints.ts";
import { failed, GitHubError, retryable } from "../errors.ts";

export interface WireRequest {
  readonly headers?: Record<string, string>;
  /** Makes the request a POST. */
  readonly body?: string | undefined;
  readonly redirect: "manual" | "follow";
  readonly signal: AbortSignal;
}

const MAX_JSON_VALUES = 2_000_000;

export const networkError = (url: URL, cause: unknown): GitHubError =>
  cause instanceof GitHubError ? cause : retryable("network", describeNetworkFailure(url.host, cause));

export const timeoutError = (timeoutMs: number): GitHubError =>
  retryable("timeout", `Network error: GitHub did not answer within ${timeoutMs / 1000} s. Try again.`);

/** fetch ignores proxy variables. */
const proxyOptions = async (env: Environment): Promise<object> => {
  const proxy = proxyOf(env);
  if (!proxy) return {};
  // undici is CommonJS, and in a bundle has only a default export.
  const { EnvHttpProxyAgent } = (await import("undici")).default;
  try {
    return { dispatcher: new EnvHttpProxyAgent(proxy) };
  } catch {
    throw failed(
      "invalid_configuration",
      "Invalid configuration: HTTPS_PROXY must be a URL such as http://proxy:3128.",
    );
  }
};

/** Single HTTP exchanges. Retries and timeouts belong to the transport, where they cover the body and the limiter. */
export const makeWire = ({ env, maxResponseBytes }: Settings) => {
  let proxy: Promise<object> | undefined;

  const open = async (url: URL, { headers, body, redirect, signal }: WireRequest): Promise<Response> => {
    if (url.protocol === "https:") proxy ??= proxyOptions(env);
    try {
      return await ky(url, {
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
    } catch (cause) {
      throw networkError(url, cause);
    }
  };

  const readText = async (url: URL, response: Response): Promise<string> => {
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

  return { open, readText };
};
