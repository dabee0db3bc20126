import {
  type Batch,
  batchOf,
  completeItem,
  type Item,
  incompleteItem,
  NextAction,
  splitThreadName,
  ThreadHeader,
} from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { Finite, Array as List, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";
import { Coverage } from "../store/coverage.ts";
import { failed, findRepository, findThread } from "../store/find.ts";
import type { CallContext } from "../store/hosts.ts";
import { hydrateThreads, syncListing } from "../store/next-actions.ts";
import { facetCoverage } from "../store/read-facets.ts";
import { currentResolution, Resolution } from "../store/resolutions.ts";
import type { RepositoryRow, ThreadRow } from "../store/rows.ts";
import { idFlags, selectIds } from "../store/text-index/segments.ts";
import { epochDays } from "../store/time.ts";
import { type Kinds, listingsCoverage, listingsGap } from "./coverage.ts";
import { bestMatches } from "./matches.ts";
import { MatchReason } from "./reasons.ts";
import { type SubjectText, subjectOf } from "./subject.ts";
import { TextIndex } from "./text-index.ts";

const header = ThreadHeader.fields;

const RULE_VERSION = "precedents/1";

/** Threads like a given one. They are candidates to read, not verdicts. */
export const Precedents = Struct({
  matches: List(
    Struct({
      ref: Text,
      kind: header.kind,
      title: Text,
      state: header.state,
      state_reason: header.state_reason,
      created_at: Text,
      /** From 0 to 1, which is kept for the same text. */
      score: Finite,
      reasons: List(MatchReason),
      /** Null until a complete timeline has shown how the thread ended. */
      resolution: NullOr(Resolution),
    }),
  ),
  /** How much of the history that was asked for is stored. */
  coverage: List(Coverage),
  /** Reads the timelines that would show how the closed issues among the matches ended. */
  next_action: optionalKey(NextAction),
  rule_version: Text,
});
export type Precedents = typeof Precedents.Type;

/** What to pass to `findPrecedents`. */
export interface PrecedentsQuery {
  readonly threads?: ReadonlyArray<string> | undefined;
  /** With `repository`. Its first line counts as a title, and its item, keyed `text`, follows those of `threads`. */
  readonly text?: string | undefined;
  readonly repository?: string | undefined;
  /** Default: both. */
  readonly kind?: Kinds | undefined;
  /** Default: closed, which includes merged. */
  readonly state?: "closed" | "all" | undefined;
  /** Leaves out what was created after the thread. */
  readonly older_only?: boolean | undefined;
  /** Default: 10. */
  readonly limit?: number | undefined;
}

const MIN_SCORE = 0.04;
const MAX_TITLE_LENGTH = 256;
/** Covers the rounding of dates in the index. */
const DAY_MARGIN = 0.01;
const OPEN_THREADS =
  "SELECT id FROM threads WHERE repository = ? AND kind IN ('issue', 'pull_request') AND state = 'open'";

const asThread = (text: string): SubjectText => {
  const [first = "", ...rest] = text.trim().split("\n");
  const titled = first.length <= MAX_TITLE_LENGTH && !/^(?:```|~~~|<!--|#+ )/.test(first);
  return { kind: "issue", title: titled ? first : "", body: titled ? rest.join("\n") : text };
};

const isOlder = (row: ThreadRow, than: ThreadRow): boolean =>
  (Date.parse(row.created_at) - Date.parse(than.created_at) || row.number - than.number) < 0;

const lacksEnding = (db: Reader, row: ThreadRow): boolean =>
  row.kind === "issue" &&
  row.state === "closed" &&
  currentResolution(db, row.id) === null &&
  facetCoverage(db, row, "issue_timeline").next_action !== undefined;

/** The thread may be of either kind and in any state, so only the whole list brings both it and its precedents. */
const withHistory = (thread: string) => syncListing(splitThreadName(thread)?.repository ?? thread, "both", "all");

/** An item is incomplete, and still carries its matches, when part of the history was never synced. */
export const findPrecedents = (db: Reader, { hosts }: CallContext, query: PrecedentsQuery): Batch<Precedents> => {
  const { kind = "both", state = "closed", limit = 10 } = query;
  const histories = new Map<number, { index: TextIndex; excluded: Uint8Array }>();

  const answer = (key: string, repository: RepositoryRow, text: SubjectText, thread?: ThreadRow): Item<Precedents> => {
    const { index, excluded } = histories.get(repository.id) ?? {
      index: new TextIndex(db, [repository.id]),
      excluded: idFlags(state === "closed" ? selectIds(db, OPEN_THREADS, [repository.id]) : []),
    };
    histories.set(repository.id, { index, excluded });
    const { documents } = index;
    const before = query.older_only ? thread : undefined;
    const lastDay = before ? epochDays(before.created_at) + DAY_MARGIN : Infinity;
    const best = bestMatches(db, index, subjectOf(index, text), {
      limit,
      min_score: MIN_SCORE,
      considers: (ordinal) =>
        (kind === "both" || documents.kind(ordinal) === kind) &&
        !(documents.created(ordinal) > lastDay) &&
        documents.thread(ordinal) !== thread?.id &&
        excluded[documents.thread(ordinal)] !== 1,
      accepts: (row) => before === undefined || isOlder(row, before),
    });
    const matches = best.map(({ row: { id, ref, kind, title, state, state_reason, created_at }, score, reasons }) => ({
      ref,
      kind,
      title,
      state,
      state_reason,
      created_at,
      score,
      reasons,
      resolution: currentResolution(db, id),
    }));
    const coverage = listingsCoverage(db, repository, kind, state);
    const value = { matches, coverage, rule_version: RULE_VERSION };
    const gap = listingsGap(repository, kind, state, coverage);
    if (gap) return incompleteItem(key, gap, value);
    const unread = best.filter(({ row }) => lacksEnding(db, row)).map(({ row }) => row.ref);
    return completeItem(
      key,
      unread.length > 0 ? { ...value, next_action: hydrateThreads(unread, ["issue_timeline"]) } : value,
    );
  };

  const forThread = (key: string): Item<Precedents> => {
    const found = findThread(db, hosts, key, withHistory);
    if (Result.isFailure(found)) return incompleteItem(key, found.failure);
    const thread = found.success;
    const repository = findRepository(db, hosts, thread.repository_ref);
    if (Result.isFailure(repository)) return incompleteItem(key, repository.failure);
    return answer(key, repository.success, thread, thread);
  };

  const forText = (text = "", repository?: string): Item<Precedents> => {
    if (text.trim() === "" || repository === undefined) {
      return incompleteItem("text", failed("invalid_input", "Give `threads`, or some `text` with its `repository`."));
    }
    const found = findRepository(db, hosts, repository, (ref) => syncListing(ref, kind, "all"));
    return Result.isSuccess(found)
      ? answer("text", found.success, asThread(text))
      : incompleteItem("text", found.failure);
  };

  const items = (query.threads ?? []).map(forThread);
  if (query.text !== undefined || query.threads === undefined) items.push(forText(query.text, query.repository));
  return batchOf(items);
};
