import { CALL_LIMITS, sameLogin, splitThreadName } from "@pullscope/core";
import { CorpusReader, type PortfolioQuery } from "@pullscope/corpus";
import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { refreshedBy, refreshedByFirst, runStep } from "../../kit/jobs/recipe.ts";
import { invoke } from "../../kit/tool/invoke.ts";
import { syncThreads } from "../sync/threads-tool.ts";
import { getIdentity, syncAuthored, syncStatus } from "./sync-tools.ts";

/** Which portfolio to refresh, as `corpus.list_pull_request_portfolio` names it. */
export type PortfolioScope = Pick<PortfolioQuery, "author" | "role" | "state">;

const isOwn = Effect.fnUntraced(function* (author: string) {
  // Without a user's token there is no identity, and every author is someone else.
  const identity = yield* Effect.result(invoke(getIdentity, {}));
  if (Result.isFailure(identity)) return false;
  const { login, accounts } = identity.success.data;
  const logins = [login, ...(accounts?.items ?? []).flatMap(({ value }) => value?.login ?? [])];
  return logins.some((own) => sameLogin(own, author.trim().replace(/^@/, "")));
});

/** A search finds only one's own pull requests, so another's are read through the repositories that are stored. */
const refreshOther = Effect.fnUntraced(function* (author: string, state: "open" | "closed" | "all") {
  const corpus = yield* CorpusReader;
  const stored = (wanted: "open" | "all") =>
    corpus.listPortfolio({ author, state: wanted, limit: CALL_LIMITS.authored_pull_requests });
  const worksIn = (yield* stored("all")).pull_requests.flatMap(({ ref }) => splitThreadName(ref)?.repository ?? []);
  const repositories = new Set([...worksIn, ...(yield* corpus.repositoriesWithIssues())]);
  const listed = yield* Effect.forEach(Arr.chunksOf(repositories, CALL_LIMITS.listed_repositories), (some) =>
    runStep(syncThreads, { repositories: some, kind: "pull_request", state }),
  );
  const open = (yield* stored("open")).pull_requests.map(({ ref }) => ref);
  const read = yield* Effect.forEach(Arr.chunksOf(open, CALL_LIMITS.refs), (pull_requests) =>
    runStep(syncStatus, { pull_requests }),
  );
  return refreshedBy([...listed, ...read]);
});

export const refreshPortfolio = Effect.fnUntraced(function* ({
  author,
  role = "author",
  state = "open",
}: PortfolioScope = {}) {
  const listed = state === "merged" ? "closed" : state;
  if (author !== undefined && !(yield* isOwn(author))) return yield* refreshOther(author, listed);
  const discovery = yield* runStep(syncAuthored, { state: listed, role, limit: CALL_LIMITS.authored_pull_requests });
  if (discovery.data.status !== "succeeded") return refreshedByFirst(discovery);
  return refreshedBy([discovery, yield* runStep(syncStatus, {})]);
});
