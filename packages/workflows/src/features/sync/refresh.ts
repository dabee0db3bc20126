import { CorpusReader } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import { refreshedBy, runStep } from "../../kit/jobs/recipe.ts";
import type { InputOf } from "../../kit/tool/declaration.ts";
import { syncRepositoryMetadata } from "./metadata-tool.ts";
import { syncThreads } from "./threads-tool.ts";

const METADATA_KEEPS_SECONDS = 3_600;

export type RepositoriesToRefresh = Pick<
  InputOf<typeof syncThreads>,
  "kind" | "state" | "updated_after" | "limit_per_repository"
> & { readonly repositories: ReadonlyArray<string> };

export const refreshRepositories = Effect.fnUntraced(function* (input: RepositoriesToRefresh) {
  const threads = yield* runStep(syncThreads, input);
  const synced = (threads.data.result?.items ?? []).flatMap(({ key, value }) => (value === undefined ? [] : [key]));
  const { items } = yield* CorpusReader.use((corpus) => corpus.getRepositories(synced));
  const repositories = items
    .filter(({ value }) => !(value?.guidance.status === "complete" && value.age_seconds < METADATA_KEEPS_SECONDS))
    .map(({ key }) => key);
  const steps = repositories.length === 0 ? [] : [yield* runStep(syncRepositoryMetadata, { repositories })];
  return { threads, metadata: refreshedBy(steps) };
});
