import { FailureCause, type PullRequestContext } from "@pullscope/core";
import * as Schema from "effect/Schema";

/** Most urgent first. */
export const SEVERITIES = ["critical", "blocker", "warning", "info"] as const;

export const Finding = Schema.Struct({
  code: Schema.String,
  severity: Schema.Literals(SEVERITIES),
  evidence: Schema.String,
  recommendation: Schema.String,
  owner: Schema.Literals(["author", "maintainer", "ci"]),
  url: Schema.optionalKey(Schema.String),
  /** Why a failed check is red. */
  cause: Schema.optionalKey(FailureCause),
});
export type Finding = typeof Finding.Type;

export const NotChecked = Schema.Struct({ rules: Schema.Array(Schema.String), reason: Schema.String });
export type NotChecked = typeof NotChecked.Type;

/** All that a rule may read. None of it is in a forge's wire format. */
export interface Subject {
  readonly context: PullRequestContext;
}

export type Advice = Omit<Finding, "code">;

export interface Rule {
  readonly code: string;
  /** While one of these is incomplete, the rule's silence proves nothing, and the reply says so. */
  readonly needs: ReadonlyArray<Exclude<keyof PullRequestContext, "details" | "observed_at">>;
  /** Whether it still matters once the pull request is merged or closed. */
  readonly outlivesClosing?: true;
  readonly apply: (subject: Subject) => ReadonlyArray<Advice>;
}

/** A rule that says one thing about all its matches, or nothing when there are none. */
export const ifAny = <A>(matches: ReadonlyArray<A>, advise: (matches: ReadonlyArray<A>) => Advice): Array<Advice> =>
  matches.length === 0 ? [] : [advise(matches)];
