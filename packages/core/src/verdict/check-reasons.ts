import { allReportsRead, type CheckVerdict, wasCancelled } from "../pull-request/checks.ts";
import { dayOf, listed } from "../text/wording.ts";
import { causeOfFailure } from "./causes.ts";
import { cureByWord, cureOfFailure } from "./failure-cures.ts";
import { gateOf } from "./gates.ts";
import { wasSkippedAfter } from "./job-order.ts";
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

/** How long after a push a check may stay silent before waiting for it stops making sense. */
const START_GRACE_MS = 30 * 60_000;

/** No usual job runs for this long, though one may queue for it. */
const LONG_PENDING_MS = 24 * 3_600_000;

/** A stored snapshot does not see what has happened since it was read. */
const seenAt = ({ snapshot, now }: Situation): number => Math.min(now, Date.parse(snapshot.observed_at) || now);

const withStatus = (checks: ReadonlyArray<CheckVerdict>, status: CheckVerdict["status"]) =>
  checks.filter((check) => check.status === status);

const underWay = (checks: ReadonlyArray<CheckVerdict>) => withStatus(checks, "pending").filter((it) => !gateOf(it));

const namesOf = (checks: ReadonlyArray<{ readonly name: string }>, maxLength?: number): string =>
  listed(
    checks.map(({ name }) => name),
    maxLength,
  );

/** Where the base branch requires no check, every check counts as if it were required. */
export const nothingIsRequired = ({ snapshot, assessment }: Situation): boolean =>
  snapshot.pr_requirements.status === "complete" && assessment.checks.required.length === 0;

const failureReasons = (situation: Situation): Array<VerdictReason> => {
  const { snapshot, assessment } = situation;
  const { required, optional } = assessment.checks;
  const awaitsRequired = withStatus(required, "expected").length > 0;
  const nothingWillStart = underWay([...required, ...optional]).length + assessment.checks.held_workflows.length === 0;
  // A job that needs a failed one may never report, and a matrix that was skipped reports under another name.
  const mayHoldRequired = ({ check }: CheckVerdict) =>
    awaitsRequired && (check === null || (nothingWillStart && check.run_id !== undefined && !wasCancelled(check)));
  const isCancelled = ({ check }: CheckVerdict) => Number(check !== null && wasCancelled(check));
  // A job that reached a result says more than one that was stopped.
  const failures = withStatus([...required, ...optional], "failure")
    .toSorted((a, b) => isCancelled(a) - isCancelled(b))
    .map((failure) => ({ failure, why: causeOfFailure(snapshot, failure) }));
  const culpritsOfRequired = failures.flatMap(({ failure, why }) =>
    required.includes(failure) ? (why.follows ?? why.sums_up ?? []) : [],
  );
  const independent = failures.filter(({ why }) => !why.follows && !why.sums_up);
  const skippedFor = ({ check: failed }: CheckVerdict) =>
    required.filter(({ check }) => check !== null && failed !== null && wasSkippedAfter(check, failed));
  const reasons = failures.map(({ failure, why }) => {
    const isRequired = required.includes(failure);
    const kind = isRequired
      ? "Required check"
      : snapshot.pr_requirements.status === "complete"
        ? "Optional check"
        : "Check";
    const conclusion = failure.check?.conclusion ?? "failure";
    const skipped = skippedFor(failure);
    const untested =
      skipped.length > 0 ? ` Required ${namesOf(skipped)} was then skipped, which counts as a pass.` : "";
    const evidence = `${kind} ${failure.name} failed${conclusion === "failure" ? "" : ` (${conclusion})`}. ${why.evidence}${untested}`;
    const usual = cureOfFailure(situation, failure, why);
    const mayBeExcused = usual.owner === "author" && (why.cause === "change" || why.cause === "unknown");
    const cure = (mayBeExcused ? cureByWord(situation, failure, independent.length === 1) : undefined) ?? usual;
    const reason = isRequired
      ? blocking("check_failing", evidence, cure)
      : awaiting("optional_check_failing", evidence, cure);
    // An optional failure decides the move when a required check cannot pass without it.
    const counts =
      isRequired ||
      (nothingIsRequired(situation) && conclusion !== "allowed_failure") ||
      culpritsOfRequired.includes(failure.name) ||
      skipped.length > 0 ||
      mayHoldRequired(failure);
    const decides = counts && !why.follows && !why.sums_up && allReportsRead(snapshot.pr_checks);
    return {
      ...linkedTo(failure.details_url, decides ? reason : advisory(reason)),
      cause: why.cause,
      ...(failure.check && { check: failure.check }),
    };
  });
  const onBase = failures.flatMap(({ failure, why }) => (why.cause === "base" && !why.sums_up ? [failure] : []));
  const baseNote = awaiting(
    "failure_also_on_base",
    `Also failing on ${snapshot.details.base_branch || "the base branch"}: ${namesOf(onBase)}. A matching name does not prove a matching cause.`,
    {
      owner: "maintainer",
      step: "If the logs agree, say so in the pull request, and update the branch once the base is fixed.",
    },
  );
  return [
    ...reasons.toSorted((a, b) => Number(a.move === null) - Number(b.move === null)),
    ...(onBase.length > 0 ? [advisory(baseNote)] : []),
  ];
};

const silenceReason = (situation: Situation, silent: ReadonlyArray<CheckVerdict>): VerdictReason => {
  const { snapshot, assessment } = situation;
  const { required, optional, held_workflows } = assessment.checks;
  const names = namesOf(silent, 80);
  const because = (cure: Cure) =>
    blocking("check_expected", `Required, and never reported for this commit: ${namesOf(silent)}.`, cure);
  if (held_workflows.length > 0)
    return because({ owner: "maintainer", step: `Approve the held workflows, so that ${names} may start.` });
  if (blockersOf(situation, "conflict").length > 0) {
    return because({ owner: "author", step: `Resolve the conflict, which keeps ${names} from starting.` });
  }
  if (underWay([...required, ...optional]).length > 0) {
    return because({ owner: "ci", step: `Wait: ${names} may start when the checks that are under way end.` });
  }
  const stuck = because({
    owner: "maintainer",
    step: `Look at the trigger of ${names} or at the branch's rule, since nothing is running; updating the branch may also start it.`,
  });
  // A workflow run that was not read may be held.
  if (snapshot.pr_checks.status !== "complete") return { ...stuck, move: "unknown" };
  const pushed = Date.parse(snapshot.pr_activity?.value?.pushed_at ?? snapshot.details.updated_at);
  const started = Math.max(pushed, Date.parse(snapshot.details.created_at) || 0);
  return seenAt(situation) - started < START_GRACE_MS
    ? {
        ...stuck,
        move: "ci",
        step: `Wait for ${names} to start; if it stays silent, a maintainer must look at its trigger or at the branch's rule.`,
      }
    : stuck;
};

/** A maintainer's gate waits its turn behind the checks that are still running, as the review does. */
const gateReasons = (situation: Situation): Array<VerdictReason> => {
  const { required, optional } = situation.assessment.checks;
  const running = underWay([...required, ...optional]).length > 0;
  const isBehindAnother = ({ check }: CheckVerdict) => Number(check?.conclusion === "blocked");
  return [...required, ...optional]
    .sort((a, b) => isBehindAnother(a) - isBehindAnother(b))
    .flatMap((gate) => {
      const cure = gateOf(gate);
      if (cure === undefined) return [];
      const isRequired = required.includes(gate);
      const evidence = `${gate.name} is pending until a person acts.`;
      const reason = linkedTo(
        gate.details_url,
        (isRequired ? blocking : awaiting)("check_awaits_person", evidence, cure),
      );
      const decides = (isRequired || nothingIsRequired(situation)) && (cure.owner === "author" || !running);
      return [decides ? reason : advisory(reason)];
    });
};

/** A service may lose its last report, and leave its status pending for ever. */
const doubtAbout = (situation: Situation, awaited: ReadonlyArray<{ readonly name: string }>): string => {
  const { required, optional } = situation.assessment.checks;
  for (const { name, check } of [...required, ...optional].filter((it) => awaited.includes(it))) {
    const since = Date.parse(check?.started_at ?? "");
    if (check?.kind === "status" && seenAt(situation) - since > LONG_PENDING_MS)
      return `; ${name} has been pending since ${dayOf(since)}, so look at its page first`;
  }
  return "";
};

const waitingReasons = (situation: Situation): Array<VerdictReason> => {
  const { required, optional, held_workflows, starting_workflows } = situation.assessment.checks;
  const reasons: Array<VerdictReason> = [];
  if (held_workflows.length > 0) {
    reasons.push(
      blocking("workflow_approval", `Workflows await approval to run: ${namesOf(held_workflows)}.`, {
        owner: "maintainer",
        step: "Approve the held workflow runs, which a new push will not start.",
      }),
    );
  }
  const waitFor = (checks: ReadonlyArray<{ readonly name: string }>) =>
    blocking("check_pending", `Not finished: ${namesOf(checks)}.`, {
      owner: "ci",
      step: `Wait for ${namesOf(checks, 80)}, with wait_for_checks_ms on github_pr_context or with pullscope pr --wait${doubtAbout(situation, checks)}.`,
    });
  const running = underWay(optional);
  const awaited = [...underWay(required), ...starting_workflows];
  if (blockersOf(situation, "check_pending").length > 0 && awaited.length > 0) {
    reasons.push(waitFor(awaited));
  } else if (nothingIsRequired(situation) && running.length > 0) {
    reasons.push({ ...waitFor(running), code: "optional_check_pending", severity: "info" });
  }
  reasons.push(...gateReasons(situation));
  const silent = withStatus(required, "expected");
  if (silent.length > 0) reasons.push(silenceReason(situation, silent));
  return allReportsRead(situation.snapshot.pr_checks) ? reasons : reasons.map((reason) => advisory(reason));
};

export const checkReasons = (situation: Situation): Array<VerdictReason> => [
  ...failureReasons(situation),
  ...waitingReasons(situation),
];
