import * as Schema from "effect/Schema";

export const RANKING_RULE_VERSION = "ranking/2";

/** Best first. */
export const ELIGIBILITIES = ["eligible", "needs_coordination", "unknown", "blocked"] as const;
export type Eligibility = (typeof ELIGIBILITIES)[number];

/** A `suspects` signal is an inference: it calls for coordination, but does not outrank missing data. */
type Restraint = "blocks" | "coordinates" | "suspects";

const RULES = {
  label_newcomer: [25],
  label_help_wanted: [20],
  label_accepted: [12],
  label_small: [10],
  label_reproduced: [5],
  label_bug: [5],
  label_large: [-15],
  label_platform: [-10],
  label_stale: [-10],
  label_untriaged: [-5],
  label_needs_information: [-20, "coordinates"],
  label_needs_decision: [-20, "coordinates"],
  label_not_a_task: [-25, "coordinates"],
  label_in_progress: [-25, "coordinates"],
  label_blocked: [-40, "blocks"],
  label_reserved: [-40, "blocks"],
  label_rejected: [-60, "blocks"],

  maintainer_invitation: [20],
  old_invitation: [8],
  maintainers_silent: [-15],
  maintainer_question: [-10, "coordinates"],
  maintainer_doubt: [-15, "coordinates"],
  maintainer_hold: [-20, "coordinates"],
  maintainer_refusal: [-40, "blocks"],
  opened_by_maintainer: [4],
  opened_by_bot: [-10],

  reproduction: [10],
  hard_to_reproduce: [-10],
  unaccepted_feature: [-10],
  no_description: [-10],
  broad_scope: [-15],
  long_discussion: [-10],
  updated_this_month: [10],
  updated_this_half_year: [5],
  dormant: [-10],
  locked: [-30, "blocks"],
  blocked_by_issues: [-40, "blocks"],

  assigned: [-25, "coordinates"],
  claimed: [-25, "coordinates"],
  possible_claim: [-10, "coordinates"],
  claim_expired: [0],
  closing_pull_request: [-50, "blocks"],
  stalled_pull_request: [-25, "coordinates"],
  similar_pull_request: [-20, "suspects"],
  same_files_pull_request: [-10, "suspects"],
  discussed_pull_request: [-10, "coordinates"],
  mentioned_by_pull_request: [0],
  probably_fixed: [-25, "coordinates"],
  merged_pull_request: [-8],
  refused_pull_request: [-15, "coordinates"],
  just_closed_pull_request: [-10, "suspects"],
  abandoned_pull_request: [-4],
  mine: [0],

  archived: [-100, "blocks"],
  pull_requests_restricted: [-100, "blocks"],
  no_outside_contributions: [-100, "blocks"],
  assignment_first: [-5, "coordinates"],
  invitation_first: [-15, "coordinates"],
  ai_banned: [-20, "coordinates"],
  ai_mentioned: [0, "coordinates"],
  ai_disclosure: [0],
  issue_first: [0],
  outsiders_often_merged: [8],
  outsiders_sometimes_merged: [0],
  outsiders_rarely_merged: [-12],
} as const satisfies Record<string, readonly [weight: number, restraint?: Restraint]>;

export type SignalCode = keyof typeof RULES;

export const SIGNAL_CODES = Object.keys(RULES) as ReadonlyArray<SignalCode>;

export const Signal = Schema.Struct({
  code: Schema.Literals(SIGNAL_CODES),
  weight: Schema.Finite,
  evidence: Schema.String,
});
export type Signal = typeof Signal.Type;

export const weightOf = (code: SignalCode): number => RULES[code][0];

export const signal = (code: SignalCode, evidence: string): Signal => ({ code, weight: weightOf(code), evidence });

export const scoreOf = (signals: ReadonlyArray<Signal>): number => signals.reduce((sum, { weight }) => sum + weight, 0);

const restrains = (signals: ReadonlyArray<Signal>, restraint: Restraint): boolean =>
  signals.some(({ code }) => RULES[code][1] === restraint);

/** Bad news outranks missing data; `eligible` needs all of it. */
export const eligibilityOf = (signals: ReadonlyArray<Signal>, covered: boolean): Eligibility => {
  if (restrains(signals, "blocks")) return "blocked";
  if (restrains(signals, "coordinates")) return "needs_coordination";
  if (!covered) return "unknown";
  return restrains(signals, "suspects") ? "needs_coordination" : "eligible";
};
