import {
  Batch,
  batchOf,
  completeItem,
  type Item,
  incompleteItem,
  joinNextActions,
  NextAction,
  threadName,
} from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { Finite, Array as List, Literals, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";
import { surveyOf } from "../competing/survey.ts";
import { Coverage } from "../store/coverage.ts";
import { findRepository } from "../store/find.ts";
import type { CallContext } from "../store/hosts.ts";
import { listingCoverage } from "../store/listings.ts";
import { hydrateThreads, syncListing } from "../store/next-actions.ts";
import type { RepositoryRow } from "../store/rows.ts";
import { type Assessment, type Estimate, estimateIssues } from "./assess.ts";
import { bestFirst } from "./best-first.ts";
import { outlookOf } from "./outlook.ts";
import { ELIGIBILITIES, RANKING_RULE_VERSION, Signal } from "./signals.ts";

const RankedIssue = Struct({
  ref: Text,
  title: Text,
  url: Text,
  /** The sum of the signals' weights. */
  score: Finite,
  eligibility: Literals(ELIGIBILITIES),
  signals: List(Signal),
  /** What could not be checked, and so was not scored. */
  unknowns: List(Struct({ facet: Text, message: Text, next_action: optionalKey(NextAction) })),
  observed_at: Text,
});
type RankedIssue = typeof RankedIssue.Type;

const RankedRepository = Struct({
  ref: Text,
  /** How many stored open issues were ranked. */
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
  rule_version: Text,
});
export type Ranking = typeof Ranking.Type;

/** What to pass to `rankThreads`. */
export interface RankingQuery {
  readonly repositories: ReadonlyArray<string>;
  readonly limit?: number | undefined;
  readonly offset?: number | undefined;
}

const DEFAULT_LIMIT = 20;

const compareText = (a: string, b: string): number => (a === b ? 0 : a < b ? -1 : 1);

const byScore = (a: Estimate, b: Estimate): number =>
  b.score - a.score || b.updated_ms - a.updated_ms || compareText(a.repository, b.repository) || b.number - a.number;

const byStanding = (a: Estimate, b: Estimate): number =>
  (a.eligibility === b.eligibility ? 0 : ELIGIBILITIES.indexOf(a.eligibility) - ELIGIBILITIES.indexOf(b.eligibility)) ||
  byScore(a, b);

const BLOCKERS_UNREAD = {
  facet: "blocking_issues",
  message: "GitHub did not say whether other issues block this one.",
};

const candidateOf = ({ score, eligibility }: Estimate, { issue, signals, gaps }: Assessment): RankedIssue => {
  return {
    ref: issue.ref,
    title: issue.title,
    url: issue.url,
    score,
    eligibility,
    signals: signals.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight)),
    unknowns: [
      ...gaps.map(({ facet, message = `${facet} is incomplete.`, next_action }) => ({
        facet,
        message,
        ...(next_action && { next_action }),
      })),
      ...(issue.open_blockers === null ? [BLOCKERS_UNREAD] : []),
    ],
    observed_at: issue.observed_at,
  };
};

/** All that ranking needs of a repository, in one call. */
const syncOpenThreads = (ref: string): NextAction => {
  const listing = syncListing(ref, "both", "open");
  return { ...listing, arguments: { ...listing.arguments, with_metadata: true } };
};

const surveyRepository = (db: Reader, repository: RepositoryRow, context: CallContext) => {
  const survey = surveyOf(db, repository, context);
  const outlook = outlookOf(survey);
  const estimates = estimateIssues(survey, outlook);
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

const lacksComments = ({ comments_covered, eligibility }: Estimate): boolean =>
  !comments_covered && eligibility !== "blocked";

/**
 * Sorting by eligibility lets a poor issue with no comments come before a fine one whose comments were never read.
 * These are the best of the latter: all that could displace something shown, up to `count`.
 */
const worthReading = (
  estimates: ReadonlyArray<Estimate>,
  last: Estimate | undefined,
  count: number,
): Array<Estimate> => {
  const unread = estimates.filter(lacksComments);
  const contenders = last?.eligibility === "eligible" ? unread.filter(({ score }) => score > last.score) : unread;
  const best: Array<Estimate> = [];
  for (const estimate of bestFirst(contenders, byScore)) {
    if (last?.eligibility === "eligible" && estimate.score <= last.score) break;
    if (estimate.eligibility !== "unknown") continue;
    best.push(estimate);
    if (best.length >= count) break;
  }
  return best;
};

/** Ranks every stored open issue of the repositories: by eligibility, then score, then the latest update. */
export const rankThreads = (db: Reader, { hosts, now }: CallContext, query: RankingQuery): Ranking => {
  const surveyed = new Map<number, ReturnType<typeof surveyRepository>>();
  const items = query.repositories.map((key): Item<RankedRepository> => {
    const found = findRepository(db, hosts, key, syncOpenThreads);
    if (Result.isFailure(found)) return incompleteItem(key, found.failure);
    const result = surveyed.get(found.success.id) ?? surveyRepository(db, found.success, { hosts, now });
    surveyed.set(found.success.id, result);
    return result.itemFor(key);
  });
  const estimates = [...surveyed.values()].flatMap((result) => result.estimates);
  const { limit = DEFAULT_LIMIT, offset = 0 } = query;
  const leaders: Array<Estimate> = [];
  for (const estimate of offset < estimates.length && limit > 0 ? bestFirst(estimates, byStanding) : []) {
    leaders.push(estimate);
    if (leaders.length >= offset + limit) break;
  }
  const page = leaders.slice(offset);
  const toRead = [
    ...(page.length === 0 ? [] : worthReading(estimates, page.length < limit ? undefined : page.at(-1), limit)),
    ...page.filter(lacksComments),
  ];
  const refs = [...new Set(toRead.map(({ repository, number }) => threadName({ repository, number, kind: "issue" })))];
  const [cure] = joinNextActions([...surveyed.values()].flatMap((result) => result.next_action ?? []));
  const next_action = cure ?? (refs.length > 0 ? hydrateThreads(refs, ["issue_comments"]) : undefined);
  return {
    candidates: page.flatMap((estimate) => (estimate.assessment ? candidateOf(estimate, estimate.assessment) : [])),
    total: estimates.length,
    repositories: batchOf(items),
    ...(next_action && { next_action }),
    rule_version: RANKING_RULE_VERSION,
  };
};
