import {
  type FacetCoverage,
  GHOST,
  listed,
  type PullRequestContext,
  plural,
  type RefParser,
  type RepositoryRef,
  sameLogin,
  statedClosings,
} from "@pullscope/core";
import { CorpusReader } from "@pullscope/corpus";
import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { closedIssueAdvice, visibleText } from "./description-rules.ts";
import type { Finding, NotChecked } from "./rule.ts";

interface Inquiry {
  readonly findings: ReadonlyArray<Finding>;
  readonly not_checked: ReadonlyArray<NotChecked>;
}

export interface CorpusFacts extends Inquiry {
  readonly coverage: FacetCoverage;
}

export const CORPUS_UNREADABLE = "corpus_unreadable";

const RIVALS = "competing_pull_request";
const OVERLAPS = "overlaps_own_work";
const CLOSED_ISSUE = "linked_issue_closed";
const MAX_ISSUES = 50;

/** Issues that the description says it closes and the forge has not linked: without a token, or on a side branch. */
const unlinkedIssues = (
  { details, pr_closing_issues }: PullRequestContext,
  home: RepositoryRef,
  parser: RefParser,
): Array<string> => {
  const linked = new Set(pr_closing_issues.value?.map(({ ref }) => ref.toLowerCase()));
  const named = statedClosings(visibleText(details.body), home, parser).flatMap(({ ref, name }) =>
    ref.kind === "pull_request" ? [] : [name],
  );
  return [...new Set(named)].filter((ref) => !linked.has(ref.toLowerCase())).slice(0, MAX_ISSUES);
};

/** The first gap speaks for all, which keeps the reply short. */
const gapIn = (rule: string, gaps: ReadonlyArray<{ readonly message?: string }>): Array<NotChecked> =>
  gaps.slice(0, 1).map(({ message = "The corpus is incomplete." }) => ({
    rules: [rule],
    reason: gaps.length > 1 ? `${message} There ${gaps.length > 2 ? "are more gaps" : "is another gap"}.` : message,
  }));

const closedIssues = Effect.fnUntraced(function* (threads: ReadonlyArray<string>) {
  const { items } = yield* CorpusReader.use((corpus) => corpus.getThreads({ threads }));
  const findings = items.flatMap(({ value }) => {
    if (value?.kind !== "issue" || value.state === "open") return [];
    const evidence = `${value.ref}, which it says it closes, was closed when synced at ${value.observed_at}.`;
    return [{ code: CLOSED_ISSUE, ...closedIssueAdvice(evidence) }];
  });
  const gaps = items.flatMap((item) => (item.status === "complete" ? [] : [item]));
  return { findings, not_checked: gapIn(CLOSED_ISSUE, gaps) };
});

const rivals = Effect.fnUntraced(function* (context: PullRequestContext, unlinked: ReadonlyArray<string>) {
  const { details, pr_closing_issues: linked } = context;
  const issues = [...(linked.value ?? []).map(({ ref }) => ref), ...unlinked].slice(0, MAX_ISSUES);
  const { items } = yield* CorpusReader.use((corpus) => corpus.findCompetingWork(issues));
  const findings = items.flatMap(({ key, value }) =>
    (value?.findings ?? [])
      .filter(({ relation }) => relation === "closes" || relation === "similar")
      .filter(({ ref, author }) => ref !== details.ref && !sameLogin(author, details.author.login))
      .map(
        ({ ref, author, relation, observed_at }): Finding => ({
          code: RIVALS,
          severity: "warning",
          evidence: `${ref} by ${author} ${relation === "closes" ? "also closes" : "resembles"} ${key}, and was open when synced at ${observed_at}.`,
          recommendation: "Read it, then say how this one differs or join forces.",
          owner: "author",
        }),
      ),
  );
  const gaps = [
    ...(linked.status === "complete" ? [] : [linked]),
    ...(issues.length === 0 ? [{ message: "It closes no issue by which to find rivals." }] : []),
    // An issue's comments bear on claims, not on pull requests.
    ...items.flatMap(
      (item): ReadonlyArray<{ readonly message?: string }> =>
        item.status === "complete" ? item.value.missing.filter(({ facet }) => facet !== "issue_comments") : [item],
    ),
  ];
  return { findings, not_checked: gapIn(RIVALS, gaps) };
});

const unchecked = (rules: ReadonlyArray<string>, reason: string, message: string): CorpusFacts => ({
  findings: [],
  not_checked: [{ rules, reason: message }],
  coverage: { status: "unavailable", reason },
});

/** What the corpus adds to an analysis. It only reads, and whatever goes wrong ends as something not checked. */
export const corpusFacts = (
  context: PullRequestContext,
  asked: RepositoryRef,
  parser: RefParser,
): Effect.Effect<CorpusFacts, never, CorpusReader> => {
  const { details, pr_files } = context;
  if (details.state !== "open")
    return Effect.succeed({ findings: [], not_checked: [], coverage: { status: "complete" } });
  // The repository may have been renamed, and the corpus knows it by its current name.
  const home = Result.getOrElse(parser.repository(details.repository), () => asked);
  const unlinked = unlinkedIssues(context, home, parser);
  const rules = [RIVALS, OVERLAPS, ...(unlinked.length > 0 ? [CLOSED_ISSUE] : [])];

  return Effect.gen(function* () {
    const overlap = yield* CorpusReader.use((corpus) => corpus.findOwnOverlaps(context));
    if (overlap === null) {
      const remedy = `Sync it with github.sync_threads, or pullscope sync ${details.repository}.`;
      return unchecked(rules, "not_stored", `No local corpus holds ${details.repository}. ${remedy}`);
    }
    // Deleted accounts share one login.
    const matches = details.author.login === GHOST.login ? [] : overlap.matches;
    const overlaps: Inquiry = {
      findings: matches.flatMap(({ ref, evidence }) =>
        evidence
          .filter((shared) => shared.kind === "changed_paths")
          .map(({ count, paths }) => ({
            code: OVERLAPS,
            severity: "info",
            evidence: `The author's ${ref} shares ${plural(count, "file")} with it, as last synced: ${listed(paths)}.`,
            recommendation: "Say which should be merged first, and expect to update the other.",
            owner: "author",
          })),
      ),
      not_checked: gapIn(OVERLAPS, [...(pr_files.status === "complete" ? [] : [pr_files]), ...overlap.missing]),
    };
    const inquiries: Array<Inquiry> = [yield* closedIssues(unlinked), yield* rivals(context, unlinked), overlaps];
    const not_checked = inquiries.flatMap((inquiry) => inquiry.not_checked);
    const coverage: FacetCoverage =
      not_checked.length === 0 ? { status: "complete" } : { status: "partial", reason: "not_checked" };
    return { findings: inquiries.flatMap((inquiry) => inquiry.findings), not_checked, coverage };
  }).pipe(
    Effect.catchCause((cause) => {
      if (Cause.hasInterruptsOnly(cause)) return Effect.interrupt;
      const error = Cause.squash(cause);
      const message = `The corpus could not be read. ${error instanceof Error ? error.message : String(error)}`;
      return Effect.succeed(unchecked(rules, CORPUS_UNREADABLE, message));
    }),
  );
};
