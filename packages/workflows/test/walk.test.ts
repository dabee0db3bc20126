import { CorpusWriter } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import { expect, it, vi } from "vitest";
import { syncRepositoryThreads } from "../src/features/sync/repository-threads.ts";
import { resolveOptions } from "../src/runtime/options.ts";
import { servicesLayer } from "../src/runtime/services.ts";
import { corpusWorld, REPO } from "./corpus-world.ts";

it("asks for the next page before the last is written", async () => {
  const { github, env } = await corpusWorld({ issues: 250 });
  let writes = 0;
  const heldBack = (corpus) => ({
    ...corpus,
    putThreads: (observation) => {
      const requests = Math.min(++writes + 1, 3);
      const nextAsked = Effect.promise(() => vi.waitUntil(() => github.requests.length >= requests, 10_000));
      return Effect.andThen(nextAsked, corpus.putThreads(observation));
    },
  });
  const synced = syncRepositoryThreads({
    ref: { host: null, owner: "acme", name: "widgets" },
    name: REPO,
    kinds: ["issue"],
    scope: { state: "open", updated_after: null, limit: 5_000 },
    onPage: () => Effect.void,
    finishOnly: false,
  }).pipe(Effect.updateService(CorpusWriter, heldBack), Effect.provide(servicesLayer(resolveOptions({ env }), [])));
  expect((await Effect.runPromise(synced)).threads).toBe(250);
  expect(writes).toBeGreaterThanOrEqual(3);
});
