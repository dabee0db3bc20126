import {
  Annotation,
  baseStatusOf,
  type Check,
  type CheckVerdict,
  causeOfFailure,
  clip,
  FailureCause,
  NextAction,
  type PullRequestContext,
  quote,
} from "@pullscope/core";
import {
  Finite as Count,
  Boolean as Flag,
  Array as List,
  Literals,
  NullOr,
  optionalKey,
  Struct,
  String as Text,
} from "effect/Schema";
import type { FailureEvidence } from "../../kit/forges/failures.ts";
import type { News } from "./since.ts";

/** Marks on a text that is spread over pages. */
export const sliced = { resumed: optionalKey(Flag), cut: optionalKey(Flag) };

export const CheckData = Struct({
  name: Text,
  status: Literals(["success", "failure", "pending", "neutral", "expected", "unknown"]),
  details_url: NullOr(Text),
  conclusion: optionalKey(Text),
  workflow: optionalKey(Text),
  summary: optionalKey(Text),
  new: optionalKey(Flag),
  base_status: optionalKey(Literals(["also_failing", "passing", "not_run", "unknown"])),
  cause: optionalKey(FailureCause),
  cause_evidence: optionalKey(Text),
  log_excerpt: optionalKey(NullOr(Text)),
  /** How many lines of the failed steps report an error. */
  error_lines: optionalKey(Count),
  /** The call that reads what the excerpt leaves out, where it lacks errors or the log was passed over. */
  next_action: optionalKey(NextAction),
  /** Why there is no excerpt, or why it is of a part of the log. */
  log_reason: optionalKey(Text),
  log_message: optionalKey(Text),
  annotations: optionalKey(NullOr(List(Struct({ ...Annotation.fields, ...sliced })))),
  annotations_reason: optionalKey(Text),
  annotations_omitted: optionalKey(Count),
  ...sliced,
});
export type CheckData = typeof CheckData.Type;

export interface CheckSources {
  readonly context: PullRequestContext;
  /** Holds every failed check that is not to be folded away. */
  readonly failures: ReadonlyMap<Check, FailureEvidence>;
  readonly news: News | null;
}

const MAX_ANNOTATIONS = 50;
const MAX_SUMMARY_LENGTH = 300;
const MAX_EVIDENCE_LENGTH = 400;
const CHECK_ORDER = ["failure", "expected", "pending", "unknown", "neutral", "success"];

const NOT_NEW = { value: null, gap: { reason: "not_new", message: "It failed before the time given as since." } };
const FOLDED: FailureEvidence = { log: NOT_NEW, annotations: NOT_NEW };
const NEVER_STARTED: FailureEvidence = {
  log: { value: null, gap: { reason: "no_job_log", message: "The workflow started no job; its page says why." } },
  annotations: { value: [] },
};

/** A name that several jobs share would be refused, so those are asked for by link. */
const logCall = ({ details, pr_checks }: PullRequestContext, { name, details_url }: CheckVerdict): NextAction => {
  const isShared = (pr_checks.value?.reported ?? []).filter((check) => check.name === name).length > 1;
  return {
    tool: "check_log",
    arguments: isShared && details_url ? { url: details_url } : { url: details.ref, check: name },
  };
};

const explanation = ({ log, annotations }: FailureEvidence) => {
  const all = annotations.value?.toSorted((a, b) => Number(b.level === "failure") - Number(a.level === "failure"));
  return {
    log_excerpt: log.value,
    ...(log.errorLines ? { error_lines: log.errorLines } : {}),
    ...(log.gap ? { log_reason: log.gap.reason, log_message: log.gap.message } : {}),
    annotations: all?.slice(0, MAX_ANNOTATIONS) ?? null,
    ...(annotations.gap ? { annotations_reason: annotations.gap.reason } : {}),
    ...(all && all.length > MAX_ANNOTATIONS ? { annotations_omitted: all.length - MAX_ANNOTATIONS } : {}),
  };
};

const failureData = (verdict: CheckVerdict, { context, failures }: CheckSources) => {
  const read = verdict.check ? (failures.get(verdict.check) ?? FOLDED) : NEVER_STARTED;
  const { cause, evidence } = causeOfFailure(context, verdict);
  // An excuse is always quoted. A real error is in the excerpt already, and this text is repeated on every page.
  const error = read.log.failure?.cause === "change" ? verdict.check?.diagnosis?.evidence : undefined;
  const isInExcerpt = error !== undefined && read.log.value?.includes(error);
  const brief = isInExcerpt ? evidence.replace(quote(error), "an error in the code, as in the excerpt.") : evidence;
  const hasMore = read.log.lacksErrors || read.log.gap?.reason === "log_limit";
  return {
    base_status: baseStatusOf(verdict, context.base_checks),
    cause,
    cause_evidence: clip(brief, MAX_EVIDENCE_LENGTH),
    ...explanation(read),
    ...(hasMore ? { next_action: logCall(context, verdict) } : {}),
  };
};

const checkData = (verdict: CheckVerdict, sources: CheckSources): CheckData => {
  const { name, status, details_url, check } = verdict;
  const { context, news } = sources;
  const failedRun = context.pr_checks.value?.workflow_runs?.find((run) => run.name === name && run.state === "failure");
  const conclusion = check?.conclusion ?? (status === "failure" ? failedRun?.conclusion : undefined) ?? status;
  return {
    name,
    status,
    details_url,
    ...(conclusion === status ? {} : { conclusion }),
    ...(check?.workflow ? { workflow: check.workflow } : {}),
    ...(check?.summary && status !== "success" ? { summary: clip(check.summary, MAX_SUMMARY_LENGTH) } : {}),
    ...(check && news?.check(check) ? { new: true } : {}),
    ...(status === "failure" ? failureData(verdict, sources) : {}),
  };
};

export const cancelledLast = (a: CheckData, b: CheckData): number =>
  Number(a.cause === "cancelled") - Number(b.cause === "cancelled");

export const checksWorstFirst = (checks: ReadonlyArray<CheckVerdict>, sources: CheckSources): Array<CheckData> =>
  checks
    .map((verdict) => checkData(verdict, sources))
    .sort((a, b) => CHECK_ORDER.indexOf(a.status) - CHECK_ORDER.indexOf(b.status) || cancelledLast(a, b));

/** The texts of a failure that may be spread over pages: its excerpt, if any, then each annotation's message. */
export const failureTexts = (check: CheckData) => {
  const log = typeof check.log_excerpt === "string" ? [check.log_excerpt] : [];
  const annotations = check.annotations ?? [];
  return {
    texts: [...log, ...annotations.map((annotation) => annotation.message)],
    /** Undefined for the excerpt. */
    annotationAt: (index: number) => annotations[index - log.length],
  };
};
