import { mapFacet, type PullRequestSnapshot } from "@pullscope/core";
import type { RecentCommit } from "./activity.ts";

const RULE = "required_signatures";
const NAMED = 3;

/** Takes a rule that is known to be met off the list of those that may block the merge. */
const cleared = <Snapshot extends PullRequestSnapshot>(snapshot: Snapshot, met: string): Snapshot => ({
  ...snapshot,
  pr_requirements: mapFacet(snapshot.pr_requirements, (rules) => ({
    ...rules,
    other_rules: rules.other_rules.filter((rule) => rule !== met),
  })),
});

/** Signatures are slow to verify, so they are read only where they may be what blocks the merge. */
export const signaturesMatter = ({ details, pr_merge_state, pr_requirements }: PullRequestSnapshot): boolean =>
  details.state === "open" &&
  pr_merge_state.value?.status === "blocked" &&
  pr_requirements.value?.other_rules.includes(RULE) === true;

/** One unsigned commit shows that the rule is unmet. Only all `total` commits can show that it is met. */
export const withSignatures = <Snapshot extends PullRequestSnapshot>(
  snapshot: Snapshot,
  commits: ReadonlyArray<{ readonly sha: string; readonly verified: boolean | undefined }>,
  total: number | null | undefined,
): Snapshot => {
  if (!signaturesMatter(snapshot)) return snapshot;
  const unsigned = commits.filter(({ verified }) => verified === false).map(({ sha }) => sha.slice(0, 7));
  if (unsigned.length > 0) {
    const more = unsigned.length > NAMED ? ` and ${unsigned.length - NAMED} more` : "";
    const detail = `Commits must be signed, and these have no verified signature: ${unsigned.slice(0, NAMED).join(", ")}${more}.`;
    const unmet_rules = [{ rule: RULE, detail }];
    return { ...snapshot, pr_merge_state: mapFacet(snapshot.pr_merge_state, (state) => ({ ...state, unmet_rules })) };
  }
  return total && commits.filter(({ verified }) => verified).length >= total ? cleared(snapshot, RULE) : snapshot;
};

/** A branch without a merge commit meets the rule of linear history, so that rule is not what blocks it. */
export const withLinearHistory = <Snapshot extends PullRequestSnapshot>(
  snapshot: Snapshot,
  commits: ReadonlyArray<RecentCommit>,
  total: number | null | undefined,
): Snapshot =>
  snapshot.pr_merge_state.value?.status === "blocked" &&
  commits.length === total &&
  commits.every(({ parents = 2 }) => parents < 2)
    ? cleared(snapshot, "required_linear_history")
    : snapshot;
