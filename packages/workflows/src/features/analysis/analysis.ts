import {
  clip,
  completeFacet,
  coverageOf,
  type Facet,
  listed,
  type PullRequestContext,
  partialFacet,
  singleLine,
  verdictOf,
} from "@pullscope/core";
import * as Schema from "effect/Schema";
import { redact } from "../../kit/reply/credentials.ts";
import { Continuation, CutRow } from "../../kit/reply/list-page.ts";
import { Coverage } from "../pull-request/context-schema.ts";
import type { CorpusFacts } from "./corpus-facts.ts";
import { descriptionRules } from "./description-rules.ts";
import { addedCredentials, diffRules } from "./diff-rules.ts";
import { Finding, NotChecked, type Rule, SEVERITIES } from "./rule.ts";
import { findingOf, unlistedRuns, verdictNeeds } from "./verdict-findings.ts";

export const Analysis = Schema.Struct({
  // Every reply has these two. They are optional only for programs that build an analysis of their own.
  next_move: Schema.optionalKey(Schema.Literals(["author", "ci", "maintainer", "nobody", "unknown"])),
  next_step: Schema.optionalKey(Schema.String),
  ref: Schema.String,
  title: Schema.String,
  url: Schema.String,
  head_sha: Schema.String,
  merge_readiness: Schema.Literals(["ready", "blocked", "unknown"]),
  /** What `ready` would rest on and is not known. */
  merge_unknowns: Schema.Array(Schema.String),
  findings: Schema.Array(Schema.Struct({ ...Finding.fields, ...CutRow })),
  not_checked: Schema.Array(NotChecked),
  coverage: Coverage,
  rule_version: Schema.String,
  ...Continuation,
});
export type Analysis = typeof Analysis.Type;

const RULE_VERSION = "analysis/2";
const MAX_TEXT_LENGTH = 400;
const MAX_URL_LENGTH = 500;

/** Advice on the diff and the description. It never decides the move, and follows the verdict's findings of its severity. */
export const RULES: ReadonlyArray<Rule> = [...diffRules, ...descriptionRules];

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

const QUOTED_FIELDS = ["body", "summary", "message", "evidence"];

/** The verdict shortens what it quotes, and half of a credential would no longer be recognised. */
const withQuotesRedacted = (context: PullRequestContext, secrets: ReadonlySet<string>): PullRequestContext => {
  const { pr_activity, pr_reviews, pr_checks } = context;
  const redacted = JSON.stringify({ pr_activity, pr_reviews, pr_checks }, (key, value) =>
    typeof value === "string" && QUOTED_FIELDS.includes(key) ? redact(value, secrets) : value,
  );
  return { ...context, ...JSON.parse(redacted) };
};

/** Shows the verdict at the time `now`, with the advice. Each text passes through one filter here, so no rule can echo a credential. */
export const analyze = (read: PullRequestContext, corpus: CorpusFacts, now: number): Analysis => {
  const context = { ...read, pr_patches: patchesOf(read) };
  const { details } = context;
  const secrets = new Set(addedCredentials(context).flatMap(({ values }) => values));
  const verdict = verdictOf(withQuotesRedacted(context, secrets), now);
  const { assessment } = verdict;
  const safe = (text: string) => clip(singleLine(redact(text, secrets)), MAX_TEXT_LENGTH);
  const safeFinding = ({ url, ...finding }: Finding): Finding => ({
    ...finding,
    evidence: safe(finding.evidence),
    recommendation: safe(finding.recommendation),
    ...(url && url.length <= MAX_URL_LENGTH && redact(url, secrets) === url ? { url } : {}),
  });

  const rules = RULES.filter((rule) => details.state === "open" || rule.outlivesClosing);
  const advice = rules.flatMap(({ code, apply }) => apply({ context }).map((it) => ({ code, ...it })));
  const needs = [...verdictNeeds(context, verdict), ...rules];
  const unchecked = needs.flatMap((rule) => {
    const gap = rule.needs
      .map((name) => context[name])
      .find((facet) => facet !== undefined && facet.status !== "complete");
    return gap ? [{ rules: [rule.code], reason: gap.message }] : [];
  });
  const coverage = [...new Set(needs.flatMap((rule) => rule.needs))].flatMap((name) => {
    const facet = context[name];
    if (facet === undefined) return [];
    // `not_checked` gives the message.
    const { message: _, ...state } = coverageOf(facet);
    return [[name, state] as const];
  });

  return {
    next_move: verdict.next_move,
    next_step: redact(verdict.next_step, secrets),
    ref: details.ref,
    title: safe(details.title),
    url: details.url,
    head_sha: details.head_sha,
    merge_readiness: assessment.readiness,
    merge_unknowns: assessment.unknowns,
    findings: [...verdict.reasons.map(findingOf), ...advice, ...corpus.findings]
      .toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
      .map(safeFinding),
    not_checked: byReason(
      [...unchecked, ...unlistedRuns(context), ...corpus.not_checked].map((it) => ({ ...it, reason: safe(it.reason) })),
    ),
    coverage: { observed_at: context.observed_at, ...Object.fromEntries(coverage), corpus: corpus.coverage },
    rule_version: RULE_VERSION,
  };
};
