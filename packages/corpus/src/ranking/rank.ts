import {
  Batch,
  batchOf,
  CALL_LIMITS,
  completeItem,
  type Item,
  incompleteItem,
  joinNextActions,
  NextAction,
  quote,
  threadName,
} from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { Finite, Boolean as Flag, Array as List, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";
import { surveyOf } from "../competing/survey.ts";
import { Coverage } from "../store/coverage.ts";
import { findRepository } from "../store/find.ts";
import type { CallContext } from "../store/hosts.ts";
import { listingCoverage } from "../store/listings.ts";
import { hydrateThreads, syncListing } from "../store/next-actions.ts";
import type { RepositoryRow } from "../store/rows.ts";
import { bestFirst } from "./best-first.ts";
import { type Estimate, estimateIssues } from "./estimates.ts";
import { outlookOf } from "./outlook.ts";
import type { Preferences } from "./preferences.ts";
import { type Progress, progressOf } from "./progress.ts";
import { RankedIssue } from "./ranked-issue.ts";
import { ELIGIBILITIES, RANKING_RULE_VERSION, Signal } from "./signals.ts";

const RankedRepository = Struct({
  ref: Text,
  /** How many stored open issues were ranked: all that suit the preferences. */
  open_issues: Finite,
  /** When the list of open issues was read. */
  observed_at: NullOr(Text),
  /** The signals that come from the repository and not from an issue. */
  signals: List(Signal),
  unknowns: List(Coverage),
});
type RankedRepository = typeof RankedRepository.Type;

/** Open issues, best first, as `rankThreads` answers. */
export const Ranking = Struct({
  candidates: List(RankedIssue),
  /** How many issues were ranked in all. */
  total: Finite,
  repositories: Batch(RankedRepository),
  /**
   * Fetches what a stored repository lacks, since none of its issues is eligible until then. After that, it reads the
   * comments of the issues shown, and of the best ones that are left out only for want of them.
   */
  next_action: optionalKey(NextAction),
  /** True while following `next_action` could change the page. */
  provisional: optionalKey(Flag),
  rule_version: Text,
});
export type Ranking = typeof Ranking.Type;

/** What to pass to `rankThreads`. */
export interface RankingQuery extends Preferences {
  readonly repositories: ReadonlyArray<string>;
  readonly limit?: number | undefined;
  readonly offset?: number | undefined;
}

const DEFAULT_LIMIT = 20;

const compareText = (a: string, b: string): number => (a === b ? 0 : a < b ? -1 : 1);

const byScore = (a: Estimate, b: Estimate): number =>
  Number(a.has_my_fix) - Number(b.has_my_fix) ||
  b.score - a.score ||
  b.updated_ms - a.updated_ms ||
  compareText(a.source.repository, b.source.repository) ||
  b.number - a.number;

const byStanding = (a: Estimate, b: Estimate): number =>
  (a.eligibility === b.eligibility ? 0 : ELIGIBILITIES.indexOf(a.eligibility) - ELIGIBILITIES.indexOf(b.eligibility)) ||
  byScore(a, b);

const untilExact = (estimate: Estimate) =>
  estimate.step === "header" || estimate.step === "text" ? estimate.source.refine(estimate) : undefined;
const untilRead = (estimate: Estimate) => (estimate.step === "header" ? estimate.source.refine(estimate) : undefined);

/** All that ranking needs of a repository, in one call. */
const syncOpenThreads = (ref: string): NextAction => {
  const listing = syncListing(ref, "both", "open");
  return { ...listing, arguments: { ...listing.arguments, with_metadata: true } };
};

const surveyRepository = (
  db: Reader,
  repository: RepositoryRow,
  context: CallContext,
  preferences: Preferences,
  progress: Progress,
) => {
  const survey = surveyOf(db, repository, context);
  const outlook = outlookOf(survey);
  const estimates = estimateIssues(survey, outlook, preferences, progress);
  const issues = listingCoverage(db, repository, "issue", "open");
  const gaps = [...(issues.status === "complete" ? [] : [issues]), ...outlook.gaps];
  const value: RankedRepository = {
    ref: repository.ref,
    open_issues: estimates.length,
    observed_at: issues.observed_at,
    signals: outlook.signals,
    unknowns: [...gaps, ...outlook.lesser_gaps],
  };
  const cures = gaps.flatMap((gap) => gap.next_action ?? []);
  const next_action = cures.length > 1 ? syncOpenThreads(repository.ref) : cures[0];
  const message = gaps.map((gap) => gap.message).join(" ");
  const itemFor = (key: string): Item<RankedRepository> =>
    next_action === undefined
      ? completeItem(key, value)
      : incompleteItem(key, { status: "unavailable", reason: "incomplete_coverage", message, next_action }, value);
  return { estimates, itemFor, next_action };
};

const lacksComments = ({ lacks_comments, eligibility }: Estimate): boolean =>
  lacks_comments && eligibility !== "blocked";

/** Many issues that look best turn out to be taken or doubted, so several are read for each row. */
const READS_PER_ROW = 5;
const MIN_READS = 25;

/**
 * Sorting by eligibility lets a poor issue with no comments come before a fine one whose comments were never read.
 * These are the best of the latter: all that could displace something shown, up to `count`.
 */
const worthReading = (
  estimates: ReadonlyArray<Estimate>,
  last: Estimate | undefined,
  count: number,
): Array<Estimate> => {
  const couldDisplace = (estimate: Estimate) => last?.eligibility !== "eligible" || byScore(estimate, last) < 0;
  const contenders = estimates.filter((estimate) => lacksComments(estimate) && couldDisplace(estimate));
  const best: Array<Estimate> = [];
  for (const estimate of bestFirst(contenders, byScore, untilRead)) {
    if (best.length >= count || !couldDisplace(estimate)) break;
    if (estimate.eligibility === "unknown" && lacksComments(estimate)) best.push(estimate);
  }
  return best;
};

/** The threads whose comments could change the page: those behind its own rows first. */
const threadsToRead = (estimates: ReadonlyArray<Estimate>, page: ReadonlyArray<Estimate>, limit: number) => {
  if (page.length === 0) return [];
  const count = Math.min(CALL_LIMITS.refs, Math.max(MIN_READS, READS_PER_ROW * limit));
  const contenders = worthReading(estimates, page.length < limit ? undefined : page.at(-1), count);
  const refs = [...page, ...contenders]
    .filter(({ eligibility }) => eligibility !== "blocked")
    .flatMap(({ source: { repository }, number, lacks_comments, unread_attempts }) => [
      ...(lacks_comments ? [threadName({ repository, number, kind: "issue" })] : []),
      ...unread_attempts,
    ]);
  return [...new Set(refs)];
};

const badDate = (text: string) =>
  ({
    status: "failed",
    reason: "invalid_arguments",
    message: `updated_after is ${quote(text)}, which is not a date. Give one such as 2026-01-31.`,
  }) as const;

/** Ranks the stored open issues of the repositories: by eligibility, then score, then the latest update. */
export const rankThreads = (db: Reader, { hosts, now }: CallContext, query: RankingQuery): Ranking => {
  const { repositories, labels, exclude_labels, updated_after, limit = DEFAULT_LIMIT, offset = 0 } = query;
  const question = JSON.stringify([repositories, labels, exclude_labels, query.query, updated_after]);
  const progress = progressOf(db, question, now, offset === 0);
  const context = { hosts, now: progress.now };
  const surveyed = new Map<number, ReturnType<typeof surveyRepository>>();
  const items = repositories.map((key): Item<RankedRepository> => {
    if (updated_after !== undefined && Number.isNaN(Date.parse(updated_after))) {
      return incompleteItem(key, badDate(updated_after));
    }
    const found = findRepository(db, hosts, key, syncOpenThreads);
    if (Result.isFailure(found)) return incompleteItem(key, found.failure);
    const result = surveyed.get(found.success.id) ?? surveyRepository(db, found.success, context, query, progress);
    surveyed.set(found.success.id, result);
    return result.itemFor(key);
  });
  const estimates = [...surveyed.values()].flatMap((result) => result.estimates);
  const leaders: Array<Estimate> = [];
  for (const estimate of offset < estimates.length && limit > 0 ? bestFirst(estimates, byStanding, untilExact) : []) {
    leaders.push(estimate);
    if (leaders.length >= offset + limit) break;
  }
  const page = leaders.slice(offset);
  const [cure] = joinNextActions([...surveyed.values()].flatMap((result) => result.next_action ?? []));
  const refs = cure ? [] : threadsToRead(estimates, page, limit);
  const next_action = refs.length > 0 ? hydrateThreads(refs, ["issue_comments"]) : cure;
  return {
    candidates: page.map((estimate) => estimate.source.rowOf(estimate)),
    total: estimates.length,
    repositories: batchOf(items),
    ...(next_action && { next_action }),
    provisional: next_action !== undefined,
    rule_version: RANKING_RULE_VERSION,
  };
};
