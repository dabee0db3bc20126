import { type BaseStatus, baseStatusOf, type CheckVerdict } from "@pullscope/core";
import { type Advice, ifAny, listed, type Rule, type Subject } from "./rule.ts";

const ON_BASE: Record<BaseStatus, string> = {
  also_failing: "A check of this name also fails on the base branch.",
  passing: "It passes on the base branch.",
  not_run: "It does not run on the base branch.",
  unknown: "Its state on the base branch is unknown.",
};

/** Conclusions that say nothing about the code. */
const INTERRUPTED = ["cancelled", "stale"];

const withStatus = (checks: ReadonlyArray<CheckVerdict>, status: CheckVerdict["status"]) =>
  checks.filter((check) => check.status === status);

const names = (checks: ReadonlyArray<{ readonly name: string }>): string => listed(checks.map(({ name }) => name));

const cureOf = (conclusion: string, base: BaseStatus): Pick<Advice, "recommendation" | "owner"> => {
  if (INTERRUPTED.includes(conclusion)) {
    return { recommendation: "It reached no verdict. Have it run again, or push a commit.", owner: "ci" };
  }
  if (conclusion === "action_required") {
    return { recommendation: "Open the check's page and do what it asks.", owner: "author" };
  }
  if (base === "also_failing") {
    const recommendation =
      "Compare the two logs before changing code. If the cause is the same, it must be fixed on the base branch.";
    return { recommendation, owner: "maintainer" };
  }
  return { recommendation: "Read its log excerpt in github_pr_context, fix the cause and push.", owner: "author" };
};

const failure = ({ context }: Subject, verdict: CheckVerdict, required: boolean): Advice => {
  const base = baseStatusOf(verdict, context.base_checks);
  const conclusion = verdict.check?.conclusion ?? "failure";
  const kind = context.pr_requirements.status === "complete" ? "Optional check" : "Check";
  const how = conclusion === "failure" ? "" : ` (${conclusion})`;
  return {
    severity: required ? "blocker" : "warning",
    evidence: `${required ? "Required check" : kind} ${verdict.name} failed${how}. ${ON_BASE[base]}`,
    ...cureOf(conclusion, base),
    ...(verdict.details_url ? { url: verdict.details_url } : {}),
  };
};

const cureOfSilence = ({ checks }: Subject["assessment"]): Pick<Advice, "recommendation" | "owner"> => {
  if (checks.held_workflows.length > 0) {
    return { recommendation: "It may start once a maintainer approves the held workflows.", owner: "maintainer" };
  }
  if (withStatus([...checks.required, ...checks.optional], "pending").length > 0) {
    return { recommendation: "Wait: it may start when the checks that are under way end.", owner: "ci" };
  }
  const recommendation =
    "Nothing is running. Update the branch to trigger it; if it stays silent, a maintainer must look at its trigger or at the branch's rule.";
  return { recommendation, owner: "maintainer" };
};

export const checkRules: ReadonlyArray<Rule> = [
  {
    code: "check_failing",
    needs: ["pr_checks", "pr_requirements"],
    apply: (subject) =>
      withStatus(subject.assessment.checks.required, "failure").map((check) => failure(subject, check, true)),
  },
  {
    code: "workflow_approval",
    needs: ["pr_checks"],
    apply: ({ assessment }) =>
      ifAny(assessment.checks.held_workflows, (runs) => ({
        severity: "blocker",
        evidence: `Workflows await approval to run: ${names(runs)}.`,
        recommendation: "Ask a maintainer to approve the workflow runs. Pushing again will not start them.",
        owner: "maintainer",
      })),
  },
  {
    code: "check_expected",
    needs: ["pr_checks", "pr_requirements"],
    apply: ({ assessment }) =>
      ifAny(withStatus(assessment.checks.required, "expected"), (checks) => ({
        severity: "blocker",
        evidence: `Required, and never reported for this commit: ${names(checks)}.`,
        ...cureOfSilence(assessment),
      })),
  },
  {
    code: "check_pending",
    needs: ["pr_checks", "pr_requirements"],
    apply: ({ assessment: { blockers, checks } }) =>
      ifAny(
        blockers.filter(({ kind }) => kind === "check_pending"),
        () => ({
          severity: "blocker",
          evidence: `Not finished: ${names([...withStatus(checks.required, "pending"), ...checks.starting_workflows])}.`,
          recommendation: "Wait, with wait_for_checks_ms on github_pr_context or with pullscope pr --wait.",
          owner: "ci",
        }),
      ),
  },
  {
    code: "optional_check_failing",
    needs: ["pr_checks"],
    apply: (subject) =>
      withStatus(subject.assessment.checks.optional, "failure").map((check) => failure(subject, check, false)),
  },
  {
    code: "failure_also_on_base",
    needs: ["pr_checks", "base_checks"],
    apply: ({ context, assessment: { checks } }) =>
      ifAny(
        withStatus([...checks.required, ...checks.optional], "failure").filter(
          (check) => baseStatusOf(check, context.base_checks) === "also_failing",
        ),
        (failing) => ({
          severity: "warning",
          evidence: `Also failing on ${context.details.base_branch}: ${names(failing)}. A matching name does not prove a matching cause.`,
          recommendation:
            "If the logs agree, say so in the pull request, and update the branch once the base is fixed.",
          owner: "maintainer",
        }),
      ),
  },
];
