import type { Requirements } from "@pullscope/core";
import { uniqueBy } from "../facets.ts";
import type * as Shape from "../rest/shapes.ts";

export const NO_REQUIREMENTS: Requirements = {
  checks: [],
  approvals: 0,
  code_owner_review: false,
  conversation_resolution: false,
  other_rules: [],
};

export const UNKNOWN_REQUIREMENTS: Requirements = {
  ...NO_REQUIREMENTS,
  approvals: null,
  code_owner_review: null,
  conversation_resolution: null,
};

/** Rules that are read in full, or that cannot stand in the way of a merge. */
const ACCOUNTED_FOR = [
  "required_status_checks",
  "pull_request",
  "required_review_thread_resolution",
  "creation",
  "deletion",
  "non_fast_forward",
  "branch_name_pattern",
  "tag_name_pattern",
  "copilot_code_review",
];

/** GitHub writes "any app" as -1, 0 or null. */
export const requiredCheck = (name: string, appId?: number | null) => ({
  name,
  app_id: appId && appId > 0 ? appId : null,
});

const either = (a: boolean | null, b: boolean | null) => a || b || (a === null || b === null ? null : false);

/** If either source requires something, it is required. It is known not to be only when both were read. */
export const unite = (a: Requirements, b: Requirements): Requirements => ({
  checks: uniqueBy([...a.checks, ...b.checks], (check) => `${check.app_id} ${check.name}`),
  approvals: Math.max(a.approvals ?? 0, b.approvals ?? 0) || (a.approvals === null || b.approvals === null ? null : 0),
  code_owner_review: either(a.code_owner_review, b.code_owner_review),
  conversation_resolution: either(a.conversation_resolution, b.conversation_resolution),
  other_rules: [...new Set([...a.other_rules, ...b.other_rules])],
});

/** Such a rule can block a merge, but GitHub does not say what would satisfy it. */
export const lacksParameters = ({ type, parameters }: Shape.Rule): boolean =>
  !parameters && (type === "required_status_checks" || type === "pull_request");

export const fromRules = (rules: ReadonlyArray<Shape.Rule>): Requirements =>
  rules
    .map(
      ({ type, parameters }): Requirements => ({
        checks: (parameters?.required_status_checks ?? []).map((it) => requiredCheck(it.context, it.integration_id)),
        approvals: parameters?.required_approving_review_count ?? 0,
        code_owner_review: parameters?.require_code_owner_review ?? false,
        conversation_resolution:
          parameters?.required_review_thread_resolution ?? type === "required_review_thread_resolution",
        other_rules: [
          ...(ACCOUNTED_FOR.includes(type) ? [] : [type]),
          ...(parameters?.require_last_push_approval ? ["last_push_approval"] : []),
          ...(parameters?.required_reviewers?.some((team) => team.minimum_approvals) ? ["required_reviewers"] : []),
        ],
      }),
    )
    .reduce(unite, NO_REQUIREMENTS);

/** The branch endpoint shows classic protection's checks to everyone, and its review settings to no one. */
export const fromBranch = (branch: typeof Shape.Branch.Type): Requirements => {
  const required = branch.protection?.required_status_checks;
  const withApps = (required?.checks ?? []).map((check) => requiredCheck(check.context, check.app_id));
  const bare = (required?.contexts ?? []).filter((name) => !withApps.some((check) => check.name === name));
  const checks = required?.enforcement_level === "off" ? [] : [...withApps, ...bare.map((it) => requiredCheck(it))];
  // `protected` is also true of a branch that has only rulesets.
  return { ...((branch.protection?.enabled ?? branch.protected) ? UNKNOWN_REQUIREMENTS : NO_REQUIREMENTS), checks };
};
