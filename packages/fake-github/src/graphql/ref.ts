import type { RequirementsInput } from "../inputs.ts";
import type { Commit } from "../world/commit.ts";
import { requiredChecks } from "../world/merge-state.ts";
import type { Repository } from "../world/repository.ts";
import { branchRules, type Rule } from "../world/rules.ts";
import { commitView } from "./commit.ts";
import { connection, type Page, paged } from "./connection.ts";
import type { View } from "./view.ts";
import type { Views } from "./views.ts";

const protectionView = (pattern: string, rule: RequirementsInput): View => ({
  pattern,
  requiredStatusCheckContexts: requiredChecks(rule).map((check) => check.context),
  requiredApprovingReviewCount: rule.requiredApprovals ?? 0,
  requiresApprovingReviews: (rule.requiredApprovals ?? 0) > 0,
  requiresCodeOwnerReviews: rule.requireCodeOwnerReviews ?? false,
  requiresConversationResolution: rule.requireConversationResolution ?? false,
  requiresStatusChecks: requiredChecks(rule).length > 0,
  requiresStrictStatusChecks: rule.strict ?? false,
  requiresLinearHistory: false,
  requiresSignatures: false,
});

const ruleView = ({ type, parameters, rulesetId, rulesetName }: Rule): View => ({
  __typename: "RepositoryRule",
  id: `RR_${rulesetId}_${type}`,
  type,
  parameters,
  repositoryRuleset: { id: `RRS_${rulesetId}`, databaseId: rulesetId, name: rulesetName, enforcement: "ACTIVE" },
});

export const refView = (views: Views, repository: Repository, name: string, tip: Commit): View => {
  const protection = repository.protection(name);
  return {
    __typename: "Ref",
    id: `REF_${repository.id}_${name}`,
    name,
    prefix: "refs/heads/",
    target: () => commitView(views, tip),
    repository: () => views.repository(repository),
    refUpdateRule: protection && !protection.viewerCanBypass ? protectionView(name, protection) : null,
    branchProtectionRule:
      protection && repository.input.viewerPermission === "ADMIN" ? protectionView(name, protection) : null,
    associatedPullRequests: (args: Page & { states?: Array<string> }) =>
      connection(
        [repository, repository.parent]
          .flatMap(
            (target) => target?.threads.list({ kind: "PullRequest", states: args.states, headBranch: name }) ?? [],
          )
          .filter((pull) => pull.kind === "PullRequest" && pull.headRepository === repository),
        args,
        views.thread,
      ),
    rules: paged(() => branchRules(repository, name), ruleView),
  };
};
