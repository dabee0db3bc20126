import {
  ATTENTION_ORDER,
  ATTENTION_RULE_VERSION,
  MOST_PULL_REQUESTS_WITH_LOGS,
  mayBeReviewer,
  NextAction,
  needsYou,
  type PullRequestSnapshot,
  type ThreadState,
  verdictOf,
} from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import {
  Finite,
  Boolean as Flag,
  Array as List,
  Literals,
  NullOr,
  optionalKey,
  Struct,
  String as Text,
} from "effect/Schema";
import { accountsNamed, authoredBy, authoredCoverage, type PortfolioRole } from "../store/authored.ts";
import { Coverage } from "../store/coverage.ts";
import type { CallContext } from "../store/hosts.ts";
import { syncStatus } from "../store/next-actions.ts";
import { reviewedBy } from "../store/reviewing.ts";
import type { ThreadRow } from "../store/rows.ts";
import { ownAccounts } from "../store/settings.ts";
import { verdictChangedAt } from "../store/status-changes.ts";
import { ageSeconds, isBefore } from "../store/time.ts";
import { DECIDING_FACETS, storedSnapshot } from "./stored-snapshot.ts";

const PortfolioEntry = Struct({
  ref: Text,
  title: Text,
  url: Text,
  attention: Literals(ATTENTION_ORDER),
  reasons: List(Literals([...ATTENTION_ORDER, "optional_checks_failing"])),
  next_move: Literals(["author", "ci", "maintainer", "nobody", "unknown"]),
  // Every row has the next four. They are optional only for programs that build rows of their own.
  role: optionalKey(Literals(["author", "reviewer"])),
  next_step: optionalKey(Text),
  failing_checks: optionalKey(List(Text)),
  /** Whether it waits for the person whose portfolio this is. */
  needs_you: optionalKey(Flag),
  /** Failed checks whose logs could change the move or the step. `next_action` reads them. */
  unread_logs: optionalKey(List(Text)),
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
  /** How many `since` left out. They are not in `total`. */
  unchanged: optionalKey(Finite),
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
  /** Default: author. A reviewer's pull requests are open ones. */
  readonly role?: PortfolioRole | "all" | undefined;
  /** An ISO time. Only those that were updated, finished a check or were seen to change their next step from then on. */
  readonly since?: string | undefined;
  /** Default: 100. */
  readonly limit?: number | undefined;
}

/** A pull request in someone's portfolio. */
interface Member {
  readonly row: ThreadRow;
  readonly snapshot: PullRequestSnapshot;
  readonly role: PortfolioRole;
  readonly login: string;
}

const readingAgainHelps = (snapshot: PullRequestSnapshot): boolean =>
  snapshot.pr_merge_state.value?.mergeable === "unknown" ||
  snapshot.pr_merge_state.value?.status === "unknown" ||
  DECIDING_FACETS.map((name) => snapshot[name]).some((facet) => facet?.status !== "complete" && facet?.retryable);

const entryOf = ({ row, snapshot, role, login }: Member, now: number): PortfolioEntry => {
  const verdict = verdictOf(snapshot, now);
  const { unknowns, attention, states, next_move, next_step } = verdict;
  const { required, optional } = verdict.assessment.checks;
  // Facets that format 1 never stored do not make a status from then ask for a new sync.
  const unread_logs = snapshot.pr_activity ? verdict.unread_logs.map(({ name }) => name) : [];
  const curable = unread_logs.length > 0 || (unknowns.length > 0 && readingAgainHelps(snapshot));
  return {
    ref: row.ref,
    title: row.title,
    url: row.url,
    role,
    attention,
    reasons: states,
    next_move,
    next_step,
    needs_you: needsYou(snapshot, verdict, login),
    failing_checks: [...required, ...optional].flatMap(({ name, status }) => (status === "failure" ? [name] : [])),
    ...(unread_logs.length > 0 ? { unread_logs } : {}),
    ...(unknowns.length > 0 ? { unknowns } : {}),
    updated_at: row.updated_at,
    observed_at: snapshot.observed_at,
    age_seconds: ageSeconds(snapshot.observed_at, now),
    ...(curable ? { next_action: syncStatus([row.ref]) } : {}),
  };
};

/** A check that ends does not move the pull request's `updated_at`. */
const changedSince = (db: Reader, { row, snapshot }: Member, since: string): boolean =>
  [
    row.updated_at,
    verdictChangedAt(db, row),
    ...(snapshot.pr_checks.value?.reported ?? []).map((check) => check.completed_at),
  ].some((time) => time !== null && !isBefore(time, since));

/** Finished pull requests lead the order of attention, but need nothing. */
const urgency = ({ attention, next_move }: PortfolioEntry): number =>
  next_move === "nobody" ? ATTENTION_ORDER.length : ATTENTION_ORDER.indexOf(attention);

const mostUrgentFirst = (a: PortfolioEntry, b: PortfolioEntry): number =>
  urgency(a) - urgency(b) ||
  Number(b.next_move === "author") - Number(a.next_move === "author") ||
  Date.parse(b.updated_at) - Date.parse(a.updated_at);

/** A reviewer has nothing to do about most of what is urgent to an author. */
const needingYouFirst = (a: PortfolioEntry, b: PortfolioEntry): number =>
  Number(b.needs_you) - Number(a.needs_you) || mostUrgentFirst(a, b);

/** Statuses first, and then as many logs as one sync reads. */
const cureOf = (entries: ReadonlyArray<PortfolioEntry>): NextAction | undefined => {
  const curable = entries.filter(({ next_action }) => next_action);
  const unread = curable.filter(({ unread_logs }) => !unread_logs);
  const wanted = unread.length > 0 ? unread : curable.slice(0, MOST_PULL_REQUESTS_WITH_LOGS);
  return wanted.length > 0 ? syncStatus(wanted.map(({ ref }) => ref)) : undefined;
};

export const listPortfolio = (db: Reader, { now }: CallContext, query: PortfolioQuery = {}): Portfolio => {
  const { state = "open", limit = 100, role = "author", since } = query;
  const named = query.author?.trim().replace(/^@/, "");
  const accounts = named === undefined ? ownAccounts(db) : accountsNamed(db, named);
  const members = accounts.flatMap((account) => {
    const inRole = (role: PortfolioRole, rows: ReadonlyArray<ThreadRow>) =>
      rows.map((row): Member => ({ row, snapshot: storedSnapshot(db, row), role, login: account.login }));
    const reviews = role !== "author" && (state === "open" || state === "all");
    return [
      ...inRole("author", role === "reviewer" ? [] : authoredBy(db, account, state)),
      ...inRole("reviewer", reviews ? reviewedBy(db, account) : []).filter((it) =>
        mayBeReviewer(it.snapshot, it.login),
      ),
    ];
  });
  const old = new Set(members.flatMap((it) => (since === undefined || changedSince(db, it, since) ? [] : it.row.ref)));
  const entries = members
    .map((member) => entryOf(member, now))
    .sort(role === "author" ? mostUrgentFirst : needingYouFirst);
  const wanted = entries.filter(({ ref }) => !old.has(ref));
  const coverage = authoredCoverage(db, accounts, state === "merged" ? "closed" : state, role);
  const next_action = coverage.next_action ?? cureOf(entries);
  return {
    status: coverage.status === "complete" && !entries.some((entry) => entry.unknowns) ? "complete" : "partial",
    author: accounts[0]?.login ?? null,
    pull_requests: wanted.slice(0, limit),
    total: wanted.length,
    ...(since === undefined ? {} : { unchanged: old.size }),
    coverage,
    rule_version: ATTENTION_RULE_VERSION,
    ...(next_action ? { next_action } : {}),
  };
};
