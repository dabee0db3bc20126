import {
  Annotation,
  baseStatusOf,
  type Check,
  type CheckVerdict,
  clip,
  type Facet,
  type ForgeKind,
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
import { type FailureEvidence, noJobLog } from "./failures.ts";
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
  log_excerpt: optionalKey(NullOr(Text)),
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
  readonly forge: ForgeKind;
  readonly base: Facet<ReadonlyArray<Check>>;
  /** Holds every failed check that is not to be folded away. */
  readonly failures: ReadonlyMap<Check, FailureEvidence>;
  readonly news: News | null;
}

const MAX_ANNOTATIONS = 50;
const MAX_SUMMARY_LENGTH = 300;
const CHECK_ORDER = ["failure", "expected", "pending", "unknown", "neutral", "success"];

const NOT_NEW = { value: null, gap: { reason: "not_new", message: "It failed before the time given as since." } };
const FOLDED: FailureEvidence = { log: NOT_NEW, annotations: NOT_NEW };
const neverStarted = (forge: ForgeKind): FailureEvidence => ({ log: noJobLog(forge), annotations: { value: [] } });

const explanation = ({ log, annotations }: FailureEvidence) => {
  const all = annotations.value?.toSorted((a, b) => Number(b.level === "failure") - Number(a.level === "failure"));
  return {
    log_excerpt: log.value,
    ...(log.gap ? { log_reason: log.gap.reason, log_message: log.gap.message } : {}),
    annotations: all?.slice(0, MAX_ANNOTATIONS) ?? null,
    ...(annotations.gap ? { annotations_reason: annotations.gap.reason } : {}),
    ...(all && all.length > MAX_ANNOTATIONS ? { annotations_omitted: all.length - MAX_ANNOTATIONS } : {}),
  };
};

const checkData = (verdict: CheckVerdict, { forge, base, failures, news }: CheckSources): CheckData => {
  const { name, status, details_url, check } = verdict;
  return {
    name,
    status,
    details_url,
    ...(check && check.conclusion !== status ? { conclusion: check.conclusion } : {}),
    ...(check?.workflow ? { workflow: check.workflow } : {}),
    ...(check?.summary && status !== "success" ? { summary: clip(check.summary, MAX_SUMMARY_LENGTH) } : {}),
    ...(check && news?.check(check) ? { new: true } : {}),
    ...(status === "failure"
      ? {
          base_status: baseStatusOf(verdict, base),
          ...explanation(check ? (failures.get(check) ?? FOLDED) : neverStarted(forge)),
        }
      : {}),
  };
};

export const checksWorstFirst = (checks: ReadonlyArray<CheckVerdict>, sources: CheckSources): Array<CheckData> =>
  checks
    .toSorted((a, b) => CHECK_ORDER.indexOf(a.status) - CHECK_ORDER.indexOf(b.status))
    .map((verdict) => checkData(verdict, sources));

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
