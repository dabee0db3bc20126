import { CALL_LIMITS, formatRepositoryRef } from "@pullscope/core";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { Forges } from "../../kit/forges/forges.ts";
import { refreshedBy, refreshedByFirst, runStep } from "../../kit/jobs/recipe.ts";
import { invoke } from "../../kit/tool/invoke.ts";
import { admitRefs } from "../../kit/tool/ref-arguments.ts";
import { getIdentity } from "../portfolio/sync-tools.ts";
import { hydrateThreads } from "../sync/hydrate-tool.ts";
import { syncThreads } from "../sync/threads-tool.ts";

export const refreshRanking = (repositories: ReadonlyArray<string>) =>
  Effect.map(runStep(syncThreads, { repositories }), refreshedByFirst);

export interface CompetitionToRefresh {
  /** As `workflow.find_competing_work` takes them. Only the threads among them are read. */
  readonly targets: ReadonlyArray<string>;
  /** The repositories of the other targets. */
  readonly repositories?: ReadonlyArray<string> | undefined;
}

export const refreshCompetingWork = Effect.fnUntraced(function* (input: CompetitionToRefresh) {
  const { parser } = yield* Forges;
  const { targets, repositories: others = [] } = yield* admitRefs(input);
  const threads = targets.flatMap((text) =>
    Result.match(parser.thread(text), { onSuccess: (ref) => [{ text, ref }], onFailure: () => [] }),
  );
  const repositories = new Set([...others, ...threads.map(({ ref }) => formatRepositoryRef(ref))]);
  // Without a user's token there is no identity, and then no work counts as the user's own.
  yield* Effect.result(invoke(getIdentity, {}));
  const listed = yield* Effect.forEach(Arr.chunksOf(repositories, CALL_LIMITS.listed_repositories), (some) =>
    runStep(syncThreads, { repositories: some, kind: "pull_request" }),
  );
  const hydrated = yield* Effect.forEach(Arr.chunksOf(threads, CALL_LIMITS.refs), (some) =>
    runStep(hydrateThreads, { threads: some.map(({ text }) => text), facets: ["issue_comments"] }),
  );
  return refreshedBy([...listed, ...hydrated]);
});
