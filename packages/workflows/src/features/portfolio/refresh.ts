import { CALL_LIMITS } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { refreshedBy, refreshedByFirst, runStep } from "../../kit/jobs/recipe.ts";
import { syncAuthored, syncStatus } from "./sync-tools.ts";

export type PortfolioState = "open" | "closed" | "merged" | "all";

export const refreshPortfolio = Effect.fnUntraced(function* (state: PortfolioState = "open") {
  const wanted = { state: state === "merged" ? "closed" : state, limit: CALL_LIMITS.authored_pull_requests } as const;
  const discovery = yield* runStep(syncAuthored, wanted);
  if (discovery.data.status !== "succeeded") return refreshedByFirst(discovery);
  return refreshedBy([discovery, yield* runStep(syncStatus, {})]);
});
