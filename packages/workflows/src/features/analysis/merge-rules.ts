import type { MergeBlocker } from "@pullscope/core";
import type { Advice, Rule, Subject } from "./rule.ts";

type Cure = Pick<Advice, "recommendation" | "owner"> & Partial<Advice>;

/** A rule that gives one kind of merge blocker the step that clears it. */
export const blockerRule = (
  kind: MergeBlocker["kind"],
  needs: Rule["needs"],
  cure: (subject: Subject) => Cure,
): Rule => ({
  code: kind,
  needs,
  apply: (subject) =>
    subject.assessment.blockers
      .filter((blocker) => blocker.kind === kind)
      .map(({ detail }) => ({ severity: "blocker", evidence: detail, ...cure(subject) })),
});

export const mergeRules: ReadonlyArray<Rule> = [
  {
    ...blockerRule("not_open", [], ({ context }) =>
      context.details.state === "merged"
        ? { severity: "info", recommendation: "Put any further change in a new pull request.", owner: "author" }
        : { recommendation: "Read why it was closed, then reopen it or start a new one.", owner: "author" },
    ),
    outlivesClosing: true,
  },
  blockerRule("conflict", ["pr_merge_state"], ({ context }) => ({
    recommendation: `Merge or rebase onto ${context.details.base_branch}, resolve the conflicts and push.`,
    owner: "author",
  })),
  blockerRule("behind_base", ["pr_merge_state"], ({ context }) => ({
    recommendation: `Merge or rebase onto ${context.details.base_branch} and push.`,
    owner: "author",
  })),
  blockerRule("draft", [], () => ({
    recommendation: "Mark it ready for review when the work is done.",
    owner: "author",
  })),
  blockerRule("other_rule", ["pr_merge_state", "pr_requirements"], () => ({
    recommendation: "The merge box on the pull request's page names the rule. Ask a maintainer how to meet it.",
    owner: "maintainer",
  })),
  blockerRule("unexplained", ["pr_merge_state"], () => ({
    recommendation: "Read the merge box on the pull request's page, or ask a maintainer, who can see every rule.",
    owner: "maintainer",
  })),
];
