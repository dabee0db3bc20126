import { MISSING_LABEL } from "../logs/cause-wordings.ts";
import { fileFinder } from "../logs/named-files.ts";
import {
  assessChecks,
  type BaseStatus,
  baseStatusOf,
  belongsTo,
  type CheckVerdict,
  inSameRun,
  laterRunsOf,
  wasCancelled,
} from "../pull-request/checks.ts";
import type { Check, FailureCause, PullRequestSnapshot } from "../pull-request/snapshot.ts";
import { anyOf, quote } from "../text/prose.ts";
import { listed } from "../text/wording.ts";
import { endedBefore, GATE_NAME, inSameMatrix, looksLikeGate, ranAfter } from "./job-order.ts";
import { isMaintainerAssociation } from "./roles.ts";

/** Why one check is red. */
export interface CheckCause {
  readonly cause: FailureCause;
  /** One or more sentences. */
  readonly evidence: string;
  /** For a job that was cancelled because another failed: that other one. */
  readonly follows?: string;
  /** For a job that only reports the failures of others: those. */
  readonly sums_up?: ReadonlyArray<string>;
}

const ON_BASE: Record<BaseStatus, string> = {
  also_failing: "A check of this name also fails on the base branch.",
  passing: "It passes on the base branch.",
  not_run: "It does not run on the base branch.",
  unknown: "Its state on the base branch is unknown.",
};

const CI_CONFIGURATION =
  /^\.github\/(?:workflows|actions)\/|(?:^|\/)\.gitlab-ci\.ya?ml$|^\.gitlab\/ci\/|^bitbucket-pipelines\.yml$/;

const OUT_OF_TIME = /exceeded the maximum execution time/i;

export const ranOutOfTime = ({ conclusion, summary, annotations }: Check): boolean =>
  conclusion === "timed_out" ||
  [summary ?? "", ...(annotations ?? []).map(({ message }) => message)].some((it) => OUT_OF_TIME.test(it));

/** What the CI service itself says, in a summary or an annotation. A test's output is never matched against these. */
const SERVICE_WORDS: ReadonlyArray<readonly [FailureCause, RegExp]> = [
  // A job that ran out of time is reported as cancelled, and a hang may well be the change's.
  ["unknown", OUT_OF_TIME],
  [
    "infrastructure",
    anyOf(
      "^the (?:self-hosted |hosted )?runner\\b.{0,80} (?:lost communication|has received a shutdown signal|encountered an error)",
      "^the job was not (?:acquired by runner|started because it repeatedly failed to be acquired)|^github actions has encountered an internal error",
    ),
  ],
  [
    "needs_permission",
    anyOf(
      "^authorization required to deploy|^the job was not started because",
      "\\b(?:member|maintainer|collaborator|owner)\\b.{0,60}\\b(?:must|needs? to|has to) (?:first )?(?:authori[sz]e|approve)",
      "\\b(?:needs|awaiting|waiting for) (?:/?ok-to-test|(?:a )?maintainer(?:'s)? approval|approval to run)",
    ),
  ],
];

/** A commit status has no state for a cancelled build, so only its description tells. */
const CANCELLED_BUILD = /^(?!.*(?:fail|error|time))[^.:]{0,60}\bcancell?ed\b/i;

const saidByService = ({ details }: PullRequestSnapshot, check: Check): CheckCause | undefined => {
  const { kind, summary, annotations } = check;
  if (kind === "status" && summary !== null && !wasCancelled(check) && CANCELLED_BUILD.test(summary)) {
    return { cause: "cancelled", evidence: `It says: ${quote(summary)}` };
  }
  if (check.conclusion === "system_failure")
    return { cause: "infrastructure", evidence: `The forge's reason is ${quote(summary ?? "")}` };
  const failures = (annotations ?? []).filter(({ level }) => level.toLowerCase() === "failure");
  const texts = [summary ?? "", ...failures.map(({ message }) => message)];
  const beyondAuthor = isMaintainerAssociation(details.author_association)
    ? []
    : [["needs_permission", MISSING_LABEL] as const];
  for (const [cause, pattern] of [...SERVICE_WORDS, ...beyondAuthor]) {
    const text = texts.find((it) => pattern.test(it));
    if (text !== undefined) return { cause, evidence: `It says: ${quote(text)}` };
  }
  return undefined;
};

/** Undefined when the files could not all be read. */
export const touchesCi = ({ pr_files }: PullRequestSnapshot): boolean | undefined =>
  pr_files.value?.some(({ path }) => CI_CONFIGURATION.test(path)) ||
  (pr_files.status === "complete" ? false : undefined);

const causeOfWorkflow = (snapshot: PullRequestSnapshot, name: string): CheckCause => {
  const run = snapshot.pr_checks.value?.workflow_runs?.findLast((it) => it.name === name && it.state === "failure");
  if (run?.conclusion === "cancelled")
    return { cause: "cancelled", evidence: "It was cancelled before its first job." };
  const evidence = `The workflow failed before its first job (${run?.conclusion ?? "failure"}).`;
  return touchesCi(snapshot)
    ? { cause: "change", evidence: `${evidence} This pull request changes the CI configuration.` }
    : { cause: "unknown", evidence };
};

const causeOfCancellation = (snapshot: PullRequestSnapshot, check: Check): CheckCause | undefined => {
  const checks = snapshot.pr_checks.value;
  if (checks === undefined) return undefined;
  const runCancelled = checks.workflow_runs?.some((run) => belongsTo(check, run) && run.conclusion === "cancelled");
  const siblings = checks.reported.filter((it) => inSameRun(check, it));
  const stopped = siblings.filter(wasCancelled);
  const replaced = laterRunsOf(check, checks).length > 0;
  // In a cancelled run a gate job fails after the jobs that it needs. One that failed before them did so by itself.
  const mayBeGate = (it: Check) =>
    replaced ||
    it.diagnosis?.cause === "cancelled" ||
    GATE_NAME.test(it.name) ||
    checks.reported.some((twin) => twin.name === it.name && twin.state === "success") ||
    stopped.some((other) => endedBefore(other, it));
  const failedByItself = (it: Check) =>
    it.state === "failure" &&
    !wasCancelled(it) &&
    (!runCancelled ||
      it.diagnosis?.cause === "change" ||
      (stopped.length === 0 && !replaced) ||
      !mayBeGate(it) ||
      stopped.some((other) => endedBefore(it, other) || inSameMatrix(it, other)));
  if (failedByItself(check)) return undefined;
  if (replaced) {
    return { cause: "superseded", evidence: "A newer run of its workflow replaced the run that it was in." };
  }
  const culprit = siblings.find(failedByItself);
  return culprit && wasCancelled(check)
    ? { cause: "cancelled", evidence: `It was cancelled when ${culprit.name} failed.`, follows: culprit.name }
    : { cause: "cancelled", evidence: "Its run was cancelled, so it says nothing about the code." };
};

const causeOfGate = (snapshot: PullRequestSnapshot, gate: Check): CheckCause | undefined => {
  const checks = snapshot.pr_checks.value;
  if (!looksLikeGate(gate) || checks === undefined || laterRunsOf(gate, checks).length > 0) return undefined;
  const { required, optional } = assessChecks(snapshot);
  const culprits = [...required, ...optional].filter(
    ({ check }) => check?.state === "failure" && ranAfter(gate, check),
  );
  const telling = culprits.filter(({ check }) => check !== null && (!wasCancelled(check) || ranOutOfTime(check)));
  const causes = telling.map((culprit) => causeOfFailure(snapshot, culprit).cause);
  const cause = causes.find((it) => it === "change" || it === "unknown") ?? causes[0];
  const evidence = `It ran after ${listed(telling.map(({ name }) => name))} had failed, and shows no cause of its own.`;
  return cause && { cause, evidence, sums_up: culprits.map(({ name }) => name) };
};

/** A changed file that the failure's line in the log, or one of its annotations, points at. */
const changedFileAtFault = ({ pr_files }: PullRequestSnapshot, { diagnosis, annotations }: Check) => {
  const paths = (pr_files.value ?? []).map(({ path }) => path);
  const annotated = (annotations ?? []).filter(({ level }) => level.toLowerCase() === "failure");
  return (
    fileFinder(paths)(diagnosis?.evidence ?? "") ??
    // The service puts its own errors on the workflow's file.
    paths.find((path) => !CI_CONFIGURATION.test(path) && annotated.some((it) => it.path === path))
  );
};

/** Why a failed check is red. A failure is excused only on evidence; without any, its cause is `unknown`. */
export const causeOfFailure = (snapshot: PullRequestSnapshot, failure: CheckVerdict): CheckCause => {
  const { check } = failure;
  if (check === null) return causeOfWorkflow(snapshot, failure.name);
  const base = snapshot.base_checks ? baseStatusOf(failure, snapshot.base_checks) : "unknown";
  const diagnosed = check.diagnosis && check.diagnosis.cause !== "unknown" ? check.diagnosis : undefined;
  const doubt = diagnosed ? undefined : check.diagnosis?.evidence;
  const shown = diagnosed && { cause: diagnosed.cause, evidence: `It shows: ${quote(diagnosed.evidence)}` };
  const brokeByItself = shown?.cause === "change";
  const said = saidByService(snapshot, check);
  // A service takes the blame for a runner that the job itself brought down.
  const isRefuted = brokeByItself || (said?.cause === "infrastructure" && Boolean(doubt));
  const excuse = (isRefuted ? undefined : said) ?? causeOfGate(snapshot, check) ?? causeOfCancellation(snapshot, check);
  if (excuse) return shown?.cause === "infrastructure" && !excuse.follows ? shown : excuse;
  if (shown && !brokeByItself) return shown;
  const line = check.diagnosis?.evidence;
  const evidence = line ? `${ON_BASE[base]} It shows: ${quote(line)}` : ON_BASE[base];
  if (base === "also_failing") {
    const twins =
      snapshot.base_checks?.value?.filter(({ name, state }) => name === check.name && state === "failure") ?? [];
    if (brokeByItself && !ranOutOfTime(check) && twins.every(ranOutOfTime)) {
      return { cause: "change", evidence: `${evidence} On the base branch it only ran out of time.` };
    }
    const own = check.diagnosis && changedFileAtFault(snapshot, check);
    return own
      ? { cause: "change", evidence: `${evidence} This pull request changes ${own}.` }
      : { cause: "base", evidence };
  }
  const onlyHere = base === "passing" && check.conclusion === "failure";
  return { cause: brokeByItself || onlyHere ? "change" : "unknown", evidence };
};
