import { type Batch, CALL_LIMITS } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import * as Arr from "effect/Array";
import * as Result from "effect/Result";
import { type Coverage, missingCoverage } from "../store/coverage.ts";
import { type CallContext, hostOfName, OWN_HOST } from "../store/hosts.ts";
import { batchOver } from "../store/items.ts";
import { hydrateThreads, syncListing } from "../store/next-actions.ts";
import { facetCoverage } from "../store/read-facets.ts";
import { repositoryNamed, type ThreadRow } from "../store/rows.ts";
import { identity } from "../store/settings.ts";
import { isBefore } from "../store/time.ts";
import { attemptsAt } from "./attempts.ts";
import { CLAIM_DAYS, type Claim, claimsIn } from "./claims.ts";
import { assignments, claimFinding, claimSoFar, conversationOf } from "./conversation.ts";
import {
  type Attempt,
  COMPETING_RULE_VERSION,
  type CompetingFinding,
  type CompetingWork,
  RELATIONS,
} from "./findings.ts";
import { linkedWork } from "./linked-work.ts";
import type { Remark } from "./remarks.ts";
import { resemblingWork, similarWork, withFilesInside, workOnPaths } from "./resembling-work.ts";
import { isMine, type Survey, surveyOf } from "./survey.ts";
import { findTarget, type Plan, type Target } from "./targets.ts";

/** What one line of inquiry turned up, and the coverage that it rests on. */
export interface Inquiry {
  readonly findings: ReadonlyArray<CompetingFinding>;
  readonly coverage: ReadonlyArray<Coverage>;
  readonly notes: ReadonlyArray<string>;
  readonly attempts?: ReadonlyArray<Attempt>;
  /** A comment may be a claim, so nobody can be said to be on it or off it. */
  readonly unsure?: boolean;
}

const noteOn = (claim: Claim, comments: ReadonlyArray<Remark>): string => {
  if (claim.state === "possible")
    return `This may be a claim, so read it before you start. ${claimSoFar(claim, comments)}`;
  const fate = claim.state === "expired" ? `expired after ${CLAIM_DAYS} silent days` : "was withdrawn";
  return `A claim ${fate}. ${claimSoFar(claim, comments)}`;
};

export const aboutIssue = (survey: Survey, issue: ThreadRow): Inquiry => {
  const conversation = conversationOf(survey, issue);
  const claims = claimsIn([conversation.opening, ...conversation.comments], survey.now, survey.repository.ref);
  const linked = linkedWork(survey, issue);
  const attempts = attemptsAt(survey, issue);
  return {
    findings: [
      ...linked,
      ...assignments(survey, issue),
      ...claims
        .filter(({ state }) => state === "live")
        .map((claim) => claimFinding(survey, issue, conversation, claim)),
      ...resemblingWork(survey, issue, linked),
    ],
    // A header that counts no comments is enough to rank on, but this is the last check before work starts.
    coverage: [survey.coverage, facetCoverage(survey.db, issue, "issue_comments")],
    notes: [
      ...(issue.state === "open" ? [] : [`${issue.ref} is closed.`]),
      ...(issue.state === "open" ? attempts : []).flatMap((attempt) =>
        attempt.probably_fixed ? attempt.evidence : [],
      ),
      ...claims.filter(({ state }) => state !== "live").map((claim) => noteOn(claim, conversation.comments)),
    ],
    attempts,
    unsure: claims.some(({ state, author }) => state === "possible" && !isMine(survey, author)),
  };
};

/** One entry for each call that it takes to read the files which can be read, and one for each list that cannot. */
const unreadFiles = (survey: Survey): Array<Coverage> => {
  const gaps = survey.files().incomplete.map((pullRequest) => ({
    ref: pullRequest.ref,
    coverage: facetCoverage(survey.db, pullRequest, "pr_files"),
  }));
  const curable = gaps.filter(({ coverage }) => coverage.next_action).map(({ ref }) => ref);
  const calls = Arr.chunksOf(curable, CALL_LIMITS.refs).map((refs) =>
    missingCoverage(
      "pr_files",
      `Open pull requests whose changed files are unread or out of date: ${refs.length}.`,
      hydrateThreads(refs, ["pr_files"]),
    ),
  );
  const incurable = gaps.filter(({ coverage }) => !coverage.next_action);
  return [...calls, ...incurable.map(({ ref, coverage }) => ({ ...coverage, message: `${ref}: ${coverage.message}` }))];
};

const aboutPlan = (survey: Survey, { description, paths }: Plan): Inquiry => ({
  findings: [
    ...(description ? similarWork(survey, description) : []),
    ...workOnPaths(survey, withFilesInside(survey, paths)),
  ],
  coverage: [survey.coverage, ...(paths.length > 0 ? unreadFiles(survey) : [])],
  notes: [],
});

/** Undefined for a repository that is not stored. */
type SurveyOf = (repository: string) => Survey | undefined;

const inquire = (surveyed: SurveyOf, { issue, plan }: Target): Array<Inquiry> => {
  const within = (repository: string, ask: (survey: Survey) => Inquiry): Inquiry => {
    const survey = surveyed(repository);
    if (survey) return ask(survey);
    const message = `The pull requests of ${repository} were never synced.`;
    const missing = missingCoverage("pull_requests", message, syncListing(repository, "pull_request", "open"));
    return { findings: [], coverage: [missing], notes: [] };
  };
  return [
    ...(issue ? [within(issue.repository_ref, (survey) => aboutIssue(survey, issue))] : []),
    ...(plan
      ? [
          within(plan.repository, (survey) => aboutPlan(survey, plan)),
          { findings: [], coverage: plan.coverage, notes: plan.notes },
        ]
      : []),
  ];
};

const verdictOf = (findings: ReadonlyArray<CompetingFinding>, covered: boolean): CompetingWork["verdict"] => {
  const work = findings.filter(({ relation }) => relation !== "mentions");
  if (work.length > 0) return work.every(({ mine }) => mine) ? "mine" : "competing";
  return covered ? "none" : "unknown";
};

const NO_IDENTITY = "No identity is stored, so this work may be your own. github.get_authenticated_identity stores it.";

export const conclude = (inquiries: ReadonlyArray<Inquiry>, target: Target, login: string | null): CompetingWork => {
  const distinct = new Map(
    inquiries
      .flatMap((inquiry) => inquiry.findings)
      .map((finding) => [`${finding.relation} ${finding.ref} ${finding.author}`, finding]),
  );
  const findings = [...distinct.values()]
    .map((finding) => ({ ...finding, mine: finding.mine || target.linked.includes(finding.ref) }))
    .sort((a, b) => RELATIONS.indexOf(a.relation) - RELATIONS.indexOf(b.relation));
  const coverage = [...new Set(inquiries.flatMap((inquiry) => inquiry.coverage))];
  const missing = coverage.filter(({ status }) => status !== "complete");
  const readings = [...coverage, target.issue].flatMap((reading) => reading?.observed_at ?? []);
  const verdict = verdictOf(findings, missing.length === 0 && !inquiries.some(({ unsure }) => unsure));
  const attempts = inquiries.flatMap((inquiry) => inquiry.attempts ?? []);
  const notes = inquiries.flatMap((inquiry) => inquiry.notes);
  return {
    verdict,
    findings,
    ...(attempts.length > 0 && { attempts }),
    missing,
    notes: verdict === "competing" && login === null ? [...notes, NO_IDENTITY] : notes,
    identity: login,
    observed_at: readings.length === 0 ? null : readings.reduce((a, b) => (isBefore(b, a) ? b : a)),
    rule_version: COMPETING_RULE_VERSION,
  };
};

/** Whether anyone is at work on each target: an issue ref, `opportunity:ID` or `workspace:ID`. */
export const findCompetingWork = (
  db: Reader,
  { hosts, now }: CallContext,
  targets: ReadonlyArray<string>,
): Batch<CompetingWork> => {
  const surveys = new Map<number, Survey>();
  const surveyed: SurveyOf = (name) => {
    const repository = repositoryNamed(db, name);
    if (repository && !surveys.has(repository.id)) surveys.set(repository.id, surveyOf(db, repository, { hosts, now }));
    return repository && surveys.get(repository.id);
  };
  const loginFor = ({ issue, plan }: Target) =>
    identity(db, issue?.host ?? (plan ? hostOfName(hosts, plan.repository) : OWN_HOST))?.login ?? null;
  return batchOver(targets, (key) =>
    Result.map(findTarget(db, hosts, key), (target) => conclude(inquire(surveyed, target), target, loginFor(target))),
  );
};
