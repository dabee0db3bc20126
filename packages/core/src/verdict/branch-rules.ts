import type { Cure } from "./reason.ts";

const author = (step: string): Cure => ({ owner: "author", step });
const maintainer = (step: string): Cure => ({ owner: "maintainer", step });

/**
 * Who can meet each rule that names no check, under the forge's name for it in lower case. A forge often says only that the
 * merge is blocked, so the rules are in order of how likely each is to be the cause when a branch has several.
 */
export const BRANCH_RULES: ReadonlyMap<string, Cure> = new Map([
  // These stop every merge, whatever the pull request holds.
  ["lock_branch", maintainer("Unlock the base branch, which is read-only.")],
  ["update", maintainer("Merge it as someone who may bypass the rule that restricts updates to the base branch.")],
  ["merge_queue_locked_ref", { owner: "ci", step: "Wait until the merge queue releases the base branch." }],

  ["required_signatures", author("Sign every commit with a verified signature, and push again.")],
  ["code_scanning", author("Fix the code scanning alerts that the change brings, and push.")],
  ["secret_scanning", author("Remove and revoke the secret that secret scanning found, and push.")],
  ["code_quality", author("Fix the code quality findings that the change brings, and push.")],
  ["code_coverage", author("Add tests until the coverage meets the branch's rule, and push.")],
  ["license_compliance_scanning", author("Replace the dependencies whose licences the policy refuses, and push.")],
  ["commit_message_pattern", author("Reword the commit messages to fit the branch's pattern, and push.")],
  ["commit_author_email_pattern", author("Rewrite the commits with an author address that fits the branch's pattern.")],
  ["committer_email_pattern", author("Rewrite the commits with a committer address that fits the branch's pattern.")],
  ["file_path_restriction", author("Take the changes to restricted paths out of the commits, and push.")],
  ["file_extension_restriction", author("Take the files with restricted extensions out of the commits, and push.")],
  ["max_file_size", author("Take the files that are too large out of the commits, and push.")],
  ["max_file_path_length", author("Shorten the paths that are too long, and push.")],
  ["workflow_updates", author("Take the changes to workflow files out of the pull request, and push.")],

  ["last_push_approval", maintainer("Approve the latest push, as someone other than its pusher.")],
  ["required_reviewers", maintainer("Get a review from the team that the branch requires for these files.")],
  ["required_deployments", maintainer("Deploy it to the environments that the base branch requires.")],
  ["workflows", maintainer("See that the workflows which the organization requires have run and passed.")],
  ["required_workflow_status_checks", maintainer("See that the required workflows have run and passed.")],
  ["merge_queue", maintainer("Add it to the merge queue.")],
  // A squash or a rebase at the merge meets this rule, so it is seldom the cause.
  ["required_linear_history", author("Rebase to remove the merge commits, and push.")],
  ["authorization", maintainer("Merge it as someone who may push to the base branch.")],
  ["max_ref_updates", maintainer("Merge it by itself: the repository limits how many refs one push may update.")],
  ["tag", maintainer("Read which tag rule applies in the merge box, and lift or meet it.")],

  // GitLab and Bitbucket name the rule that is unmet, so the order of these does not matter.
  ["commits_status", author("Push the source branch, which is missing or has no commits.")],
  ["title_regex", author("Change the title to fit the project's pattern.")],
  ["jira_association_missing", author("Put a Jira issue key in the title or the description.")],
  [
    "security_policy_violations",
    author("Fix what the security policy reports, or ask for the approval that it needs."),
  ],
  [
    "security_policy_pipeline_check",
    author("Make every pipeline of the head commit pass, as the security policy demands."),
  ],
  ["pipeline_required", author("Run a pipeline for the head commit: the project requires one that passes.")],
  ["resolved_tasks", author("Do and resolve the open tasks.")],
  ["merge_impossible", author("Rebuild the branch on its base: git cannot merge the two.")],
  ["custom_pre_merge_check", author("Do what the custom merge check asks.")],
  ["pr_deps_merged", maintainer("Merge the pull requests that this one depends on first.")],
  ["merge_request_blocked", maintainer("Merge the merge request that this one depends on first.")],
  ["locked_paths", maintainer("Have the lock on the changed paths released.")],
  ["locked_lfs_files", maintainer("Have the lock on the changed LFS files released.")],
  ["manual_job", maintainer("Start the manual job that the pipeline waits for.")],
  ["status_checks_must_pass", { owner: "ci", step: "Wait for the external status checks to pass." }],
  ["merge_time", { owner: "ci", step: "Wait for the time after which it may be merged." }],
]);

export const UNNAMED_RULE: Cure = maintainer(
  "Read the merge box on the pull request's page, which names the rule, and meet or lift it.",
);
