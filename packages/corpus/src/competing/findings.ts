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
import { Coverage } from "../store/coverage.ts";

export const COMPETING_RULE_VERSION = "competing/2";

/** Strongest first. */
export const RELATIONS = ["closes", "assigned", "claimed", "similar", "same_files", "mentions"] as const;

/** One sign that somebody is working on the same thing. */
export const CompetingFinding = Struct({
  /** The pull request, or the issue itself for a claim or an assignment. */
  ref: Text,
  relation: Literals(RELATIONS),
  evidence: Text,
  author: Text,
  mine: Flag,
  /** The pull request's title. */
  title: optionalKey(Text),
  /** When the pull request last changed, or the claimant last wrote. */
  active_at: optionalKey(Text),
  /** When this was read from GitHub. */
  observed_at: Text,
  age_seconds: Finite,
});
export type CompetingFinding = typeof CompetingFinding.Type;

/** A pull request for an issue that is over: a merged one may have done the work, and a closed one shows what failed. */
export const Attempt = Struct({
  ref: Text,
  state: Literals(["merged", "closed"]),
  /** False for one that only refers to the issue. */
  closes: Flag,
  /** It was merged as a fix, and the issue was not reopened since. */
  probably_fixed: Flag,
  author: Text,
  title: Text,
  /** Null where only the timeline knows of it, and does not say. */
  ended_at: NullOr(Text),
  evidence: Text,
});
export type Attempt = typeof Attempt.Type;

/** Who else is at work on one target, as `findCompetingWork` answers. */
export const CompetingWork = Struct({
  verdict: Literals(["competing", "mine", "none", "unknown"]),
  findings: List(CompetingFinding),
  /** Oldest first. Left out when none is known. */
  attempts: optionalKey(List(Attempt)),
  /** What could not be checked, each with the call that fetches it. */
  missing: List(Coverage),
  /** What bears on the choice and is no competition, such as an expired claim. */
  notes: List(Text),
  /** Whose work counts as `mine`. Null when no identity is stored. */
  identity: NullOr(Text),
  /** The oldest reading that the verdict rests on. */
  observed_at: NullOr(Text),
  rule_version: Text,
});
export type CompetingWork = typeof CompetingWork.Type;
