import { linkedReferences, threadName } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import type { CompetingFinding } from "../competing/findings.ts";
import { resemblingWork } from "../competing/resembling-work.ts";
import { revertsOf } from "../competing/reverts.ts";
import { type Survey, surveyOf } from "../competing/survey.ts";
import { outlookOf } from "../ranking/outlook.ts";
import type { Signal } from "../ranking/signals.ts";
import { findPrecedents, type Precedents } from "../search/precedents.ts";
import { type Coverage, missingCoverage } from "../store/coverage.ts";
import { threadNamed } from "../store/find.ts";
import { type CallContext, hostOfName, repositoryRefOf } from "../store/hosts.ts";
import { linksTo } from "../store/links.ts";
import { syncListing } from "../store/next-actions.ts";
import { repositoryNamed, type ThreadRow, threadById } from "../store/rows.ts";
import { identity } from "../store/settings.ts";
import { dayOf, daysSince } from "../store/time.ts";
import type { LiveIssue } from "./values.ts";

/** What the corpus adds to a live reading of an issue. */
export interface StoredKnowledge {
  readonly login: string | null;
  /** Of the open pull requests, among which unlinked rivals were sought. */
  readonly coverage: Coverage;
  readonly resembling: ReadonlyArray<CompetingFinding>;
  /** Those that name the issue, or that its comments name, and the reverts of these. */
  readonly pull_requests: ReadonlyArray<ThreadRow>;
  readonly merge_rate: ReadonlyArray<Signal>;
  readonly precedents: Precedents["matches"] | null;
  readonly precedent_gaps: ReadonlyArray<Coverage>;
}

/** An older list of open pull requests cannot vouch that nobody has begun since. */
const FRESH_DAYS = 1;
const PRECEDENTS_SHOWN = 3;
const RIVALS_UNSEEN = "Open pull requests that address it without naming it";

const rivalsGap = (repository: string, why: string): Coverage =>
  missingCoverage("pull_requests", `${RIVALS_UNSEEN}: ${why}`, syncListing(repository, "pull_request", "open"));

const precedentsGap = (repository: string, why: string): Coverage =>
  missingCoverage("precedents", `Precedents: ${why}`, syncListing(repository, "both", "all"));

export const nothingStored = (repository: string, why: string): StoredKnowledge => ({
  login: null,
  coverage: rivalsGap(repository, why),
  resembling: [],
  pull_requests: [],
  merge_rate: [],
  precedents: null,
  precedent_gaps: [precedentsGap(repository, why)],
});

const currentCoverage = (survey: Survey, live: LiveIssue): Coverage => {
  const { coverage, repository, now } = survey;
  if (coverage.status !== "complete" || coverage.observed_at === null) {
    return { ...coverage, message: `${RIVALS_UNSEEN}. ${coverage.message}` };
  }
  const added = (live.repository.value?.repository.open_pull_requests ?? 0) > survey.pullRequests().size;
  if (!added && daysSince(coverage.observed_at, now) < FRESH_DAYS) return coverage;
  const why = `the stored list is from ${dayOf(coverage.observed_at)}${added ? ", and more are open now" : ""}.`;
  return { ...coverage, ...rivalsGap(repository.ref, why), status: "partial", reason: "stale", scope: coverage.scope };
};

const precedentsOf = (db: Reader, context: CallContext, { header }: LiveIssue, isStored: boolean) => {
  const { repository, title, body } = header;
  const ref = threadName(header);
  const subject = isStored ? { threads: [ref] } : { text: `${title}\n${body}`, repository };
  const found = findPrecedents(db, context, { ...subject, limit: PRECEDENTS_SHOWN }).items[0];
  const matches = found?.value?.matches.filter(({ strength }) => strength !== "weak") ?? [];
  if (found?.status === "complete") return { precedents: matches, precedent_gaps: [] };
  const gap = precedentsGap(repository, "not all of the closed threads are stored.");
  return { precedents: matches.length > 0 ? matches : null, precedent_gaps: [gap] };
};

export const storedKnowledge = (db: Reader, context: CallContext, live: LiveIssue): StoredKnowledge => {
  const { header } = live;
  const login = identity(db, hostOfName(context.hosts, header.repository))?.login ?? null;
  const repository = repositoryNamed(db, header.repository);
  if (!repository) return { ...nothingStored(header.repository, `${header.repository} was never synced.`), login };
  const survey = surveyOf(db, repository, context);
  const stored = threadNamed(db, threadName(header));
  const home = repositoryRefOf(context.hosts, header.repository);
  const related = [
    ...linksTo(db, { ...header, id: stored?.id ?? 0, repository: repository.id }).map(({ thread }) =>
      threadById(db, thread),
    ),
    ...(live.comments.value ?? [])
      .flatMap(({ body }) => linkedReferences(body, home, context.hosts.parser))
      .map(({ name }) => threadNamed(db, name)),
  ].flatMap((row) => (row?.kind === "pull_request" && !row.gone ? row : []));
  return {
    login,
    coverage: currentCoverage(survey, live),
    resembling: resemblingWork(survey, header, []),
    pull_requests: [...related, ...related.flatMap((row) => (row.state === "merged" ? revertsOf(db, row) : []))],
    merge_rate: outlookOf(survey).signals.filter(({ code }) => code.startsWith("outsiders_")),
    ...precedentsOf(db, context, live, stored !== undefined),
  };
};
