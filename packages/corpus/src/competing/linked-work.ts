import { GHOST, quote, type RelatedThread, splitThreadName, statedClosings, type TimelineEvent } from "@pullscope/core";
import { threadNamed } from "../store/find.ts";
import { repositoryRefOf } from "../store/hosts.ts";
import { linksTo } from "../store/links.ts";
import { listingCoverage } from "../store/listings.ts";
import { facetRow, readFacet } from "../store/read-facets.ts";
import { factsOf } from "../store/repositories.ts";
import { repositoryNamed, type ThreadRow, threadById } from "../store/rows.ts";
import { isBefore } from "../store/time.ts";
import type { CompetingFinding } from "./findings.ts";
import { findingOf, pullRequestFinding, type Survey } from "./survey.ts";

/** Holds the number of every issue of the repository that an open pull request links to, and perhaps others. */
export const linkedNumbers = ({ db, repository }: Survey): Set<number> =>
  new Set(
    db
      .all<{ number: number }>(
        `SELECT l.target_number AS number FROM repositories r CROSS JOIN threads p CROSS JOIN links l
         WHERE p.repository = r.id AND p.kind = 'pull_request' AND p.state = 'open' AND l.thread = p.id
           AND coalesce(l.target_repository, ?1) = ?1`,
        [repository.id],
      )
      .map((row) => row.number),
  );

/** GitHub reads closing words only in a pull request to the default branch, so there its links are the whole truth. */
const linksAreFinal = ({ db }: Survey, pullRequest: ThreadRow): boolean => {
  const details = readFacet(db, pullRequest, "pr_details");
  if (pullRequest.closes === null || details.status === "unavailable") return false;
  return details.value.base_branch === factsOf(db, pullRequest.repository)?.default_branch;
};

/** The sentence in which a pull request says that it closes the issue, if there is one. */
const closingSentence = ({ hosts }: Survey, text: string, home: string, issue: ThreadRow): string | undefined =>
  statedClosings(text, repositoryRefOf(hosts, home), hosts.parser).find(
    ({ name }) => name.toLowerCase() === issue.ref.toLowerCase(),
  )?.sentence;

/** Where a stored pull request says that it closes the issue, although the forge does not link the two. */
export const statedClosing = (survey: Survey, pullRequest: ThreadRow, issue: ThreadRow): string | undefined =>
  closingSentence(survey, pullRequest.title, pullRequest.repository_ref, issue) ??
  (linksAreFinal(survey, pullRequest)
    ? undefined
    : closingSentence(survey, pullRequest.body, pullRequest.repository_ref, issue));

const fromLinks = (survey: Survey, issue: ThreadRow): Array<CompetingFinding> =>
  linksTo(survey.db, issue).flatMap(({ thread, relation }) => {
    const pullRequest = threadById(survey.db, thread);
    if (pullRequest?.kind !== "pull_request" || pullRequest.state !== "open") return [];
    if (relation === "closes" && pullRequest.closes !== null) {
      return pullRequestFinding(survey, pullRequest, "closes", `Merging it closes ${issue.ref}.`);
    }
    const said = statedClosing(survey, pullRequest, issue);
    return said === undefined
      ? pullRequestFinding(survey, pullRequest, "mentions", `It mentions ${issue.ref}.`)
      : pullRequestFinding(survey, pullRequest, "closes", `It says ${quote(said)}`);
  });

interface Connection {
  readonly other: RelatedThread;
  readonly kind: "connected" | "will_close" | "mentions";
}

export const connectionsIn = (events: ReadonlyArray<TimelineEvent>): Array<Connection> => {
  const connections = new Map<string, Connection>();
  for (const event of events) {
    if (event.type === "connected" && event.other) {
      connections.set(event.other.ref, { other: event.other, kind: "connected" });
    } else if (event.type === "disconnected" && event.other) {
      connections.delete(event.other.ref);
    } else if (event.type === "cross_referenced" && event.source && !connections.has(event.source.ref)) {
      connections.set(event.source.ref, { other: event.source, kind: event.will_close ? "will_close" : "mentions" });
    }
  }
  return [...connections.values()].filter(({ other }) => other.kind === "pull_request");
};

/** A whole list of open pull requests, read after `seenAt`, would hold this one if it were still open. */
const leftOpenList = ({ db }: Survey, ref: string, seenAt: string): boolean => {
  const place = splitThreadName(ref);
  const repository = place && repositoryNamed(db, place.repository);
  const coverage = repository && listingCoverage(db, repository, "pull_request", "open");
  return coverage?.status === "complete" && coverage.observed_at !== null && isBefore(seenAt, coverage.observed_at);
};

const fromTimeline = (survey: Survey, issue: ThreadRow): Array<CompetingFinding> => {
  const timeline = readFacet(survey.db, issue, "issue_timeline");
  if (timeline.status === "unavailable") return [];
  const observed_at = facetRow(survey.db, issue.id, "issue_timeline")?.observed_at ?? issue.observed_at;
  return connectionsIn(timeline.value).flatMap(({ other, kind }) => {
    const stored = threadNamed(survey.db, other.ref);
    const newer = stored && !isBefore(stored.observed_at, observed_at) ? stored : undefined;
    const isOpen = newer
      ? newer.state === "open" && !newer.gone
      : other.state === "open" && (stored !== undefined || !leftOpenList(survey, other.ref, observed_at));
    if (!isOpen) return [];
    const relation = kind === "mentions" ? "mentions" : "closes";
    const evidence = `The timeline of ${issue.ref} shows it as ${kind === "mentions" ? "a mention" : "a linked fix"}.`;
    if (newer) return pullRequestFinding(survey, newer, relation, evidence);
    const author = other.author ?? GHOST.login;
    return findingOf(survey, {
      ref: stored?.ref ?? other.ref,
      relation,
      evidence,
      author,
      title: other.title,
      observed_at,
    });
  });
};

/** The open pull requests, of any repository, that close or mention an issue: one finding each. */
export const linkedWork = (survey: Survey, issue: ThreadRow): Array<CompetingFinding> => {
  const findings = new Map<string, CompetingFinding>();
  for (const finding of [...fromLinks(survey, issue), ...fromTimeline(survey, issue)]) {
    const known = findings.get(finding.ref);
    if (!known || (known.relation === "mentions" && finding.relation === "closes")) findings.set(finding.ref, finding);
  }
  return [...findings.values()];
};
