import { type Facet, threadName } from "@pullscope/core";
import { Sql, type SqlError, sqlJsLayer, type Writer } from "@pullscope/sqlite";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import { aboutIssue, conclude } from "../competing/competing.ts";
import { surveyOf } from "../competing/survey.ts";
import { assessIssue } from "../ranking/assess.ts";
import { policyOf } from "../ranking/policy.ts";
import { eligibilityOf } from "../ranking/signals.ts";
import { workSignals } from "../ranking/work-signals.ts";
import { type Access, accessTo } from "../store/access.ts";
import type { Coverage } from "../store/coverage.ts";
import { threadNamed } from "../store/find.ts";
import type { CallContext, Hosts } from "../store/hosts.ts";
import { putRepositories } from "../store/repositories.ts";
import { headerOf, repositoryNamed } from "../store/rows.ts";
import { CORPUS_TABLES } from "../store/tables.ts";
import { putThreads } from "../store/threads.ts";
import { putFacets } from "../store/write-facets.ts";
import { nothingStored, type StoredKnowledge, storedKnowledge } from "./stored-knowledge.ts";
import type { IssueAssessment, LiveIssue } from "./values.ts";

const gapIn = (name: string, facet: Facet<unknown>, observed_at: string): Array<Coverage> => {
  if (facet.status === "complete") return [];
  const status = facet.status === "partial" ? "partial" : "missing";
  return [{ facet: name, status, scope: null, observed_at, reason: facet.reason, message: facet.message }];
};

const storeReading = (db: Writer, { hosts }: CallContext, live: LiveIssue, stored: StoredKnowledge) => {
  const { header, comments, timeline, pull_requests, observed_at } = live;
  for (const row of stored.pull_requests)
    putThreads(db, hosts, { headers: [headerOf(row)], observed_at: row.observed_at });
  if (live.repository.value) putRepositories(db, hosts, [live.repository.value], observed_at);
  putThreads(db, hosts, { headers: pull_requests.value ?? [], observed_at });
  putFacets(db, hosts, [{ header, facets: { issue_comments: comments, issue_timeline: timeline } }], observed_at);
  const issue = threadNamed(db, threadName(header));
  const repository = repositoryNamed(db, header.repository);
  if (!issue || !repository) throw new Error(`${threadName(header)} was stored and then not found.`);
  return { issue, repository };
};

/** `db` is a scratch corpus, so that the rules of ranking and of competing work apply to the live reading unchanged. */
const assess = (db: Writer, context: CallContext, live: LiveIssue, stored: StoredKnowledge): IssueAssessment => {
  const { issue, repository } = storeReading(db, context, live, stored);
  const survey = { ...surveyOf(db, repository, context), login: stored.login, coverage: stored.coverage };

  const seen = aboutIssue(survey, issue);
  // A stored look-alike may since have ended, or have been linked as the fix.
  const settled = [...(seen.attempts ?? []), ...seen.findings.filter(({ relation }) => relation === "closes")];
  const resembling = stored.resembling.filter(({ ref }) => !settled.some((other) => other.ref === ref));
  const linkGaps = [
    ...gapIn("issue_timeline", live.timeline, live.observed_at),
    ...gapIn("linked_pull_requests", live.pull_requests, live.observed_at),
  ];
  const inquiries = [{ findings: resembling, coverage: linkGaps, notes: [] }, seen];
  const { attempts = [], ...competing } = conclude(inquiries, { issue, linked: [] }, stored.login);

  const own = assessIssue(survey, issue);
  const fromBoth = [...workSignals(competing.findings, context.now), ...stored.merge_rate];
  const signals = [...own.signals.filter(({ code }) => !fromBoth.some((other) => other.code === code)), ...fromBoth];
  const gaps = [
    ...own.gaps.filter(({ facet }) => live.repository.value !== undefined || facet !== "metadata"),
    ...gapIn("metadata", live.repository, live.observed_at),
    ...linkGaps,
  ];
  const guidance = live.repository.value?.guidance.value;
  return {
    eligibility: issue.state === "open" ? eligibilityOf(signals, gaps.length === 0) : "blocked",
    competing,
    attempts,
    signals: signals.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight)),
    last_maintainer_word: own.last_maintainer_word,
    policy: guidance ? policyOf(guidance) : null,
    precedents: stored.precedents,
    not_checked: [...gaps, ...stored.precedent_gaps],
  };
};

export const makeIssueAssessor = (corpus: Access, hosts: Hosts) => ({
  /** A corpus that is absent, out of date or unreadable is no error: `not_checked` says what it would have added. */
  assess: (live: LiveIssue): Effect.Effect<IssueAssessment, SqlError> =>
    Effect.gen(function* () {
      const stored = yield* Effect.catch(
        corpus.read((db, context) => storedKnowledge(db, context, live)),
        ({ message }) =>
          Effect.succeed(nothingStored(live.header.repository, `the corpus could not be read. ${message}`)),
      );
      const scratch = accessTo((yield* Sql).open(CORPUS_TABLES), hosts);
      return yield* scratch.write((db, context) => assess(db, context, live, stored));
    }).pipe(Effect.provide(sqlJsLayer())),
});

/** Decides on an issue that was just read from a forge and need not be stored. It reads the corpus, and never writes to it. */
export class IssueAssessor extends Context.Service<IssueAssessor, ReturnType<typeof makeIssueAssessor>>()(
  "@pullscope/corpus/IssueAssessor",
) {}
