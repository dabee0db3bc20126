import { NextAction } from "@pullscope/core";
import { Finite, Array as List, Literals, NullOr, optionalKey, Struct, String as Text } from "effect/Schema";
import { hydrateThreads } from "../store/next-actions.ts";
import { fromJson } from "../store/rows.ts";
import type { Assessment } from "./assess.ts";
import { excerptOf, MaintainerWord } from "./last-word.ts";
import { ELIGIBILITIES, eligibilityOf, Signal, scoreOf } from "./signals.ts";

/** One row of a ranking. The optional fields are always given; they came after the first release. */
export const RankedIssue = Struct({
  ref: Text,
  title: Text,
  url: Text,
  /** The sum of the signals' weights. */
  score: Finite,
  eligibility: Literals(ELIGIBILITIES),
  labels: optionalKey(List(Text)),
  /** The start of the description. */
  excerpt: optionalKey(Text),
  /** Null when no stored comment is a maintainer's. `unknowns` says if the comments were not read. */
  last_maintainer_word: optionalKey(NullOr(MaintainerWord)),
  signals: List(Signal),
  /** What could not be checked, and so was not scored. */
  unknowns: List(Struct({ facet: Text, message: Text, next_action: optionalKey(NextAction) })),
  observed_at: Text,
});
export type RankedIssue = typeof RankedIssue.Type;

const EXCERPT_LENGTH = 160;

const BLOCKERS_UNREAD = {
  facet: "blocking_issues",
  message: "The forge did not say whether other issues block this one.",
};

const attemptsUnread = (refs: ReadonlyArray<string>) => ({
  facet: "attempt_comments",
  message: "Why an earlier fix was closed is unknown until its comments are read.",
  next_action: hydrateThreads(refs, ["issue_comments"]),
});

export const rankedIssueOf = (assessment: Assessment): RankedIssue => {
  const { issue, signals, gaps, last_maintainer_word, unread_attempts } = assessment;
  return {
    ref: issue.ref,
    title: issue.title,
    url: issue.url,
    score: scoreOf(signals),
    eligibility: eligibilityOf(signals, gaps.length === 0),
    labels: fromJson<Array<string>>(issue.labels),
    excerpt: excerptOf(issue.body, EXCERPT_LENGTH),
    last_maintainer_word,
    signals: signals.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight)),
    unknowns: [
      ...gaps.map(({ facet, message = `${facet} is incomplete.`, next_action }) => ({
        facet,
        message,
        ...(next_action && { next_action }),
      })),
      ...(unread_attempts.length > 0 ? [attemptsUnread(unread_attempts)] : []),
      ...(issue.open_blockers === null ? [BLOCKERS_UNREAD] : []),
    ],
    observed_at: issue.observed_at,
  };
};
