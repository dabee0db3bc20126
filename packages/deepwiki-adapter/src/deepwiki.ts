import { createHash } from "node:crypto";
import * as Clock from "effect/Clock";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { DeepWikiError, retryable } from "./errors.ts";
import type { DeepWikiService } from "./service.ts";
import { type ResolvedConfig, resolveConfig } from "./settings.ts";
import { planCall, proseOf, type ToolCall } from "./tool-call.ts";
import type { DeepWikiConfig, DeepWikiProse, DeepWikiQuery } from "./values.ts";

const REMEMBERED_MS = 10 * 60_000;
const REMEMBERED_ANSWERS = 8;

/** The MCP SDK is loaded here, at first use, to keep it out of every program's start. */
const send = (settings: ResolvedConfig, call: ToolCall) =>
  Effect.tryPromise({
    try: async (signal) => (await import("./session.ts")).callTool(settings, call, signal),
    catch: (cause) => cause,
  }).pipe(
    Effect.catch((cause) => (cause instanceof DeepWikiError ? Effect.fail(cause) : Effect.die(cause))),
    Effect.timeoutOrElse({
      duration: settings.timeoutMs,
      orElse: () =>
        Effect.fail(retryable("timeout", `DeepWiki did not answer within ${settings.timeoutMs / 1000} s. Try again.`)),
    }),
  );

export const makeDeepWiki = (config: DeepWikiConfig): DeepWikiService => {
  const recent = new Map<string, DeepWikiProse>();

  const remember = (key: string, prose: DeepWikiProse): void => {
    recent.delete(key);
    recent.set(key, prose);
    for (const oldest of [...recent.keys()].slice(0, -REMEMBERED_ANSWERS)) recent.delete(oldest);
  };

  const query = Effect.fnUntraced(function* (request: DeepWikiQuery) {
    const call = yield* planCall(request);
    const key = JSON.stringify(call);
    const known = recent.get(key);
    if (known && (yield* Clock.currentTimeMillis) - Date.parse(known.retrieved_at) < REMEMBERED_MS) return known;
    const text = yield* proseOf(call, yield* send(yield* resolveConfig(config), call));
    const prose: DeepWikiProse = {
      action: request.action,
      repositories: call.repositories,
      provenance: "derived_external",
      text,
      digest: createHash("sha256").update(text).digest("hex").slice(0, 16),
      retrieved_at: new Date(yield* Clock.currentTimeMillis).toISOString(),
    };
    remember(key, prose);
    return prose;
  });

  return { query };
};

/** Asks DeepWiki about public repositories. Use it from Effect; use `createDeepWikiClient` otherwise. */
export class DeepWiki extends Context.Service<DeepWiki, DeepWikiService>()("@pullscope/deepwiki-adapter/DeepWiki") {
  /** A bad setting fails each call rather than the layer, so a program that never asks is not stopped by it. */
  static readonly layer = (config: DeepWikiConfig = {}): Layer.Layer<DeepWiki> =>
    Layer.sync(DeepWiki, () => makeDeepWiki(config));
}
