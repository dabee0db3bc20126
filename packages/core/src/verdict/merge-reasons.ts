import { sameLogin } from "../people.ts";
import type { CheckVerdict } from "../pull-request/checks.ts";
import { describeLayer } from "../pull-request/readiness.ts";
import type { StackLayer } from "../pull-request/snapshot.ts";
import { quote } from "../text/prose.ts";
import { dayOf } from "../text/wording.ts";
import { BRANCH_RULES, UNNAMED_RULE } from "./branch-rules.ts";
import {
  advisory,
  awaiting,
  blockersOf,
  blocking,
  type Cure,
  linkedTo,
  type Situation,
  type VerdictReason,
} from "./reason.ts";

const baseOf = ({ snapshot }: Situation): string => snapshot.details.base_branch || "the base branch";

const forAuthor = (situation: Situation, kind: "conflict" | "behind_base" | "draft", step: string) =>
  blockersOf(situation, kind).map((detail) => blocking(kind, detail, { owner: "author", step }));

export const conflictReasons = (situation: Situation): Array<VerdictReason> =>
  forAuthor(situation, "conflict", `Merge or rebase onto ${baseOf(situation)}, resolve the conflicts and push.`);

const cureOfLayer = ({ snapshot }: Situation, { ref, state, author }: StackLayer): Cure => {
  if (state === "open")
    return { owner: "maintainer", step: `Review and merge ${ref} first, since this one is stacked on it.` };
  const work = {
    conflicted: "Resolve the conflict",
    checks_failing: "Fix the checks",
    changes_requested: "Make the requested changes",
    draft: "Finish the draft",
  }[state];
  return sameLogin(author, snapshot.details.author.login)
    ? { owner: "author", step: `${work} in ${ref} first, since this one is stacked on it.` }
    : { owner: "maintainer", step: `Have ${author} get ${ref} ready first, since this one is stacked on it.` };
};

const ruleReasons = (situation: Situation): Array<VerdictReason> => {
  const { pr_merge_state, pr_requirements, pr_activity } = situation.snapshot;
  const named = [
    ...(pr_merge_state.value?.unmet_rules ?? []).map(({ rule, detail }) =>
      blocking("other_rule", detail, BRANCH_RULES.get(rule) ?? UNNAMED_RULE),
    ),
    // The lowest layer lands first.
    ...(pr_activity?.value?.stack ?? [])
      .toReversed()
      .map((layer) => linkedTo(layer.url, blocking("stacked", describeLayer(layer), cureOfLayer(situation, layer)))),
  ];
  if (named.length > 0) return named;
  const suspects = pr_requirements.value?.other_rules ?? [];
  const [, likeliest = UNNAMED_RULE] = [...BRANCH_RULES].find(([rule]) => suspects.includes(rule)) ?? [];
  return [
    ...blockersOf(situation, "other_rule").map((detail) => blocking("other_rule", detail, likeliest)),
    ...blockersOf(situation, "unexplained").map((detail) => blocking("unexplained", detail, UNNAMED_RULE)),
  ];
};

export const BASE_MERGED = "base_already_merged";

/** A merge into a branch that has itself been merged shows no error, and the change arrives nowhere. */
const mergedBase = (situation: Situation): Array<VerdictReason> => {
  const merged = situation.snapshot.pr_activity?.value?.base_merged;
  if (!merged) return [];
  const evidence = `Its base, ${baseOf(situation)}, was merged into ${merged.into} by ${merged.ref}.`;
  const step = `Change its base to ${merged.into} before merging, since ${merged.ref} has merged ${baseOf(situation)} already.`;
  return [advisory(awaiting(BASE_MERGED, evidence, { owner: "author", step }))];
};

/** A queue such as Mergify's shows only as a check that stays pending. */
export const isOutsideQueue = ({ name, status, check }: CheckVerdict): boolean =>
  status === "pending" && /\b(?:embarked|in (?:the )?merge (?:queue|train))\b/i.test(`${name} ${check?.summary ?? ""}`);

export const REMOVED_FROM_QUEUE = "removed_from_merge_queue";

const cureOfRemoval = (reason: string): Cure => {
  if (/time.?out|timed|no response/i.test(reason))
    return { owner: "maintainer", step: "Add it to the merge queue again: the queue's checks ran out of time." };
  if (/conflict/i.test(reason))
    return { owner: "author", step: "Update the branch: it conflicts with what was ahead of it in the merge queue." };
  return /fail|check|\bci\b/i.test(reason)
    ? {
        owner: "author",
        step: "Read the checks that failed in the merge queue, where it ran on top of the newest base, and fix them or ask to be queued again.",
      }
    : { owner: "maintainer", step: "Add it to the merge queue again, or say why it was taken out." };
};

const queueReasons = ({ snapshot, conversation }: Situation): Array<VerdictReason> => {
  const entry = snapshot.pr_merge_queue.value;
  if (entry) {
    const state = entry.state?.toLowerCase();
    const evidence = `It is in the merge queue${entry.position === null ? "" : ` at position ${entry.position}`} (${state}).`;
    return state === "unmergeable"
      ? [
          awaiting("merge_queue", evidence, {
            owner: "author",
            step: "Read why the merge queue finds it unmergeable, before the queue drops it.",
          }),
        ]
      : [
          {
            ...awaiting("merge_queue", evidence, {
              owner: "ci",
              step: "Wait for the merge queue, and do not push: that would take it out.",
            }),
            severity: "info",
          },
        ];
  }
  const removal = snapshot.pr_activity?.value?.dequeued;
  if (!removal) return [];
  const at = Date.parse(removal.at);
  if (conversation.pushedSince({ at })) return [];
  const evidence = `It was removed from the merge queue on ${dayOf(at)}${removal.reason ? `: ${quote(removal.reason)}` : "."}`;
  return [
    awaiting(REMOVED_FROM_QUEUE, evidence, cureOfRemoval(conversation.answeredSince(at) ? "" : (removal.reason ?? ""))),
  ];
};

export const mergeReasons = (situation: Situation): Array<VerdictReason> => [
  ...queueReasons(situation),
  ...ruleReasons(situation),
  ...mergedBase(situation),
  ...forAuthor(situation, "behind_base", `Merge or rebase onto ${baseOf(situation)} and push.`),
  ...forAuthor(situation, "draft", "Mark it ready for review when the work is done."),
];
