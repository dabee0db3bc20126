import { requiredChecks } from "./merge-state.ts";
import type { Repository } from "./repository.ts";

export interface Rule {
  type: string;
  rulesetId: number;
  rulesetName: string;
  /** In GraphQL's spelling. REST's is the same in snake case. */
  parameters?: { __typename: string } & Record<string, unknown>;
}

export const branchRules = (repository: Repository, branch: string): Array<Rule> =>
  repository.rulesets(branch).flatMap((ruleset, index) => {
    const rules: Array<Pick<Rule, "type" | "parameters">> = [];
    if (ruleset.requiredChecks || ruleset.strict) {
      const parameters = {
        __typename: "RequiredStatusChecksParameters",
        requiredStatusChecks: requiredChecks(ruleset).map(({ context, appId }) => ({
          context,
          integrationId: appId ?? null,
        })),
        strictRequiredStatusChecksPolicy: ruleset.strict ?? false,
        doNotEnforceOnCreate: false,
      };
      rules.push({ type: "REQUIRED_STATUS_CHECKS", parameters });
    }
    if (
      ruleset.requiredApprovals !== undefined ||
      ruleset.requireCodeOwnerReviews ||
      ruleset.requireConversationResolution
    ) {
      const parameters = {
        __typename: "PullRequestParameters",
        requiredApprovingReviewCount: ruleset.requiredApprovals ?? 0,
        requireCodeOwnerReview: ruleset.requireCodeOwnerReviews ?? false,
        requiredReviewThreadResolution: ruleset.requireConversationResolution ?? false,
        dismissStaleReviewsOnPush: false,
        requireLastPushApproval: false,
      };
      rules.push({ type: "PULL_REQUEST", parameters });
    }
    if (ruleset.mergeQueue) rules.push({ type: "MERGE_QUEUE" });
    rules.push(...(ruleset.otherRules ?? []).map((type) => ({ type: type.toUpperCase() })));
    return rules.map((rule) => ({
      ...rule,
      rulesetId: index + 1,
      rulesetName: ruleset.name ?? `Ruleset ${index + 1}`,
    }));
  });
