import {
  assessPullRequest,
  clip,
  completeFacet,
  coverageOf,
  type Facet,
  type PullRequestContext,
  partialFacet,
  singleLine,
} from "@pullscope/core";
import * as Schema from "effect/Schema";
import { Continuation } from "../../kit/reply/list-page.ts";
import { Coverage } from "../pull-request/context-schema.ts";
import { checkRules } from "./check-rules.ts";
import type { CorpusFacts } from "./corpus-facts.ts";
import { redact } from "./credentials.ts";
import { descriptionRules } from "./description-rules.ts";
import { addedCredentials, diffRules } from "./diff-rules.ts";
import { mergeRules } from "./merge-rules.ts";
import { reviewRules } from "./review-rules.ts";
import { Finding, listed, NotChecked, type Rule, SEVERITIES } from "./rule.ts";

export const Analysis = Schema.Struct({
  ref: Schema.String,
  title: Schema.String,
  url: Schema.String,
  head_sha: Schema.String,
  merge_readiness: Schema.Literals(["ready", "blocked", "unknown"]),
  /** What `ready` would rest on and is not known. */
  merge_unknowns: Schema.Array(Schema.String),
  findings: Schema.Array(Finding),
  not_checked: Schema.Array(NotChecked),
  coverage: Coverage,
  rule_version: Schema.String,
  ...Continuation,
});
export type Analysis = typeof Analysis.Type;

const RULE_VERSION = "analysis/1";
const MAX_TEXT_LENGTH = 400;
const MAX_URL_LENGTH = 500;

/** Findings of one severity keep this order. */
export const RULES: ReadonlyArray<Rule> = [
  ...mergeRules,
  ...checkRules,
  ...reviewRules,
  ...diffRules,
  ...descriptionRules,
];

/** A text file whose diff the forge withholds could hold anything. */
const patchesOf = ({ pr_patches, pr_files }: PullRequestContext): Facet<null> => {
  if (pr_patches.status !== "complete") return pr_patches;
  const unread = (pr_files.value ?? []).filter((file) => file.additions > 0 && typeof file.patch !== "string");
  if (unread.length === 0) return completeFacet(null);
  const message = `No diff is given for ${listed(unread.map(({ path }) => path))}.`;
  return partialFacet(null, { reason: "patch_withheld", message });
};

const byReason = (entries: ReadonlyArray<NotChecked>): Array<NotChecked> =>
  [...new Set(entries.map(({ reason }) => reason))].map((reason) => ({
    rules: entries.flatMap((entry) => (entry.reason === reason ? entry.rules : [])),
    reason,
  }));

/** Applies every rule. Each text passes through one filter here, so no rule can echo a credential. */
export const analyze = (read: PullRequestContext, corpus: CorpusFacts): Analysis => {
  const context = { ...read, pr_patches: patchesOf(read) };
  const { details } = context;
  const assessment = assessPullRequest(context);
  const secrets = new Set(addedCredentials(context).flatMap(({ values }) => values));
  const safe = (text: string) => clip(singleLine(redact(text, secrets)), MAX_TEXT_LENGTH);
  const safeFinding = ({ url, ...finding }: Finding): Finding => ({
    ...finding,
    evidence: safe(finding.evidence),
    recommendation: safe(finding.recommendation),
    ...(url && url.length <= MAX_URL_LENGTH && redact(url, secrets) === url ? { url } : {}),
  });

  const rules = RULES.filter((rule) => details.state === "open" || rule.outlivesClosing);
  const findings = rules.flatMap(({ code, apply }) => apply({ context, assessment }).map((it) => ({ code, ...it })));
  const anyFailed = [...assessment.checks.required, ...assessment.checks.optional].some(
    ({ status }) => status === "failure",
  );
  const needsOf = (rule: Rule) => rule.needs.filter((name) => anyFailed || name !== "base_checks");
  const unchecked = rules.flatMap((rule) => {
    const gap = needsOf(rule)
      .map((name) => context[name])
      .find((facet) => facet.status !== "complete");
    return gap ? [{ rules: [rule.code], reason: gap.message }] : [];
  });
  const coverage = [...new Set(rules.flatMap(needsOf))].map((name) => {
    // `not_checked` gives the message.
    const { message: _, ...state } = coverageOf(context[name]);
    return [name, state] as const;
  });

  return {
    ref: details.ref,
    title: safe(details.title),
    url: details.url,
    head_sha: details.head_sha,
    merge_readiness: assessment.readiness,
    merge_unknowns: assessment.unknowns,
    findings: [...findings, ...corpus.findings]
      .toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
      .map(safeFinding),
    not_checked: byReason([...unchecked, ...corpus.not_checked].map((it) => ({ ...it, reason: safe(it.reason) }))),
    coverage: { observed_at: context.observed_at, ...Object.fromEntries(coverage), corpus: corpus.coverage },
    rule_version: RULE_VERSION,
  };
};
