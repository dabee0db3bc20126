import {
  ATTENTION_ORDER,
  ATTENTION_RULE_VERSION,
  assessAttention,
  NextAction,
  type PullRequestSnapshot,
  type ThreadState,
} from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import { Finite, Array as List, Literals, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";
import { accountsNamed, authoredBy, authoredCoverage } from "../store/authored.ts";
import { Coverage } from "../store/coverage.ts";
import type { CallContext } from "../store/hosts.ts";
import { syncStatus } from "../store/next-actions.ts";
import { facetCoverage } from "../store/read-facets.ts";
import type { ThreadRow } from "../store/rows.ts";
import { ownAccounts } from "../store/settings.ts";
import { ageSeconds } from "../store/time.ts";
import { ATTENTION_FACETS, storedSnapshot } from "./stored-snapshot.ts";

const PortfolioEntry = Struct({
  ref: Text,
  title: Text,
  url: Text,
  attention: Literals(ATTENTION_ORDER),
  reasons: List(Literals([...ATTENTION_ORDER, "optional_checks_failing"])),
  next_move: Literals(["author", "ci", "maintainer", "nobody", "unknown"]),
  /** What the reason `unknown` stands for. */
  unknowns: optionalKey(List(Text)),
  updated_at: Text,
  /** When the oldest fact behind `attention` was read. */
  observed_at: Text,
  age_seconds: Finite,
  next_action: optionalKey(NextAction),
});
type PortfolioEntry = typeof PortfolioEntry.Type;

/** Someone's pull requests, most urgent first, as `listPortfolio` answers. */
export const Portfolio = Struct({
  /** Partial when the list may lack pull requests, or something about a listed one is unknown. */
  status: Literals(["complete", "partial"]),
  /** Null when none was given and no identity is stored. */
  author: NullOr(Text),
  pull_requests: List(PortfolioEntry),
  /** How many are stored, whatever the limit. */
  total: Finite,
  /** Whether all of the author's pull requests were found. */
  coverage: Coverage,
  rule_version: Text,
  next_action: optionalKey(NextAction),
});
export type Portfolio = typeof Portfolio.Type;

/** What to pass to `listPortfolio`. */
export interface PortfolioQuery {
  /** Default: the stored identity of every host. */
  readonly author?: string | undefined;
  /** Default: open. `closed` includes merged. */
  readonly state?: ThreadState | "all" | undefined;
  /** Default: 100. */
  readonly limit?: number | undefined;
}

const readingAgainHelps = (db: Reader, row: ThreadRow, { pr_merge_state }: PullRequestSnapshot): boolean =>
  pr_merge_state.value?.mergeable === "unknown" ||
  pr_merge_state.value?.status === "unknown" ||
  ATTENTION_FACETS.some((name) => facetCoverage(db, row, name).next_action);

const entryOf = (db: Reader, row: ThreadRow, now: number): PortfolioEntry => {
  const snapshot = storedSnapshot(db, row);
  const { unknowns, ...assessment } = assessAttention(snapshot, now);
  const unknown = unknowns.length > 0;
  return {
    ref: row.ref,
    title: row.title,
    url: row.url,
    ...assessment,
    ...(unknown ? { unknowns } : {}),
    updated_at: row.updated_at,
    observed_at: snapshot.observed_at,
    age_seconds: ageSeconds(snapshot.observed_at, now),
    ...(unknown && readingAgainHelps(db, row, snapshot) ? { next_action: syncStatus([row.ref]) } : {}),
  };
};

/** Finished pull requests lead the order of attention, but need nothing. */
const urgency = ({ attention, next_move }: PortfolioEntry): number =>
  next_move === "nobody" ? ATTENTION_ORDER.length : ATTENTION_ORDER.indexOf(attention);

const mostUrgentFirst = (a: PortfolioEntry, b: PortfolioEntry): number =>
  urgency(a) - urgency(b) ||
  Number(b.next_move === "author") - Number(a.next_move === "author") ||
  Date.parse(b.updated_at) - Date.parse(a.updated_at);

export const listPortfolio = (db: Reader, { now }: CallContext, query: PortfolioQuery = {}): Portfolio => {
  const { state = "open", limit = 100 } = query;
  const named = query.author?.trim().replace(/^@/, "");
  const accounts = named === undefined ? ownAccounts(db) : accountsNamed(db, named);
  const author = accounts[0]?.login ?? null;
  const entries = accounts.flatMap((account) => authoredBy(db, account, state)).map((row) => entryOf(db, row, now));
  const pull_requests = entries.sort(mostUrgentFirst).slice(0, limit);
  const coverage = authoredCoverage(db, accounts, state === "merged" ? "closed" : state);
  const unread = entries.filter((entry) => entry.next_action).map(({ ref }) => ref);
  const next_action = coverage.next_action ?? (unread.length > 0 ? syncStatus(unread) : undefined);
  return {
    status: coverage.status === "complete" && !entries.some((entry) => entry.unknowns) ? "complete" : "partial",
    author,
    pull_requests,
    total: entries.length,
    coverage,
    rule_version: ATTENTION_RULE_VERSION,
    ...(next_action ? { next_action } : {}),
  };
};
