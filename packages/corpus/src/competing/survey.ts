import { sameLogin, splitThreadName, threadName } from "@pullscope/core";
import type { Reader } from "@pullscope/sqlite";
import { TextIndex } from "../search/text-index.ts";
import type { Coverage } from "../store/coverage.ts";
import { type CallContext, hostOfName } from "../store/hosts.ts";
import { listingCoverage } from "../store/listings.ts";
import { readFacet } from "../store/read-facets.ts";
import type { RepositoryRow, ThreadRow } from "../store/rows.ts";
import { identity } from "../store/settings.ts";
import { ageSeconds } from "../store/time.ts";
import type { CompetingFinding } from "./findings.ts";

export type OpenPullRequest = Pick<
  ThreadRow,
  "id" | "ref" | "title" | "author" | "updated_at" | "observed_at" | "head_sha"
>;

interface ChangedFiles {
  readonly by_path: ReadonlyMap<string, ReadonlyArray<OpenPullRequest>>;
  /** The pull requests whose files are absent, cut short or out of date. */
  readonly incomplete: ReadonlyArray<OpenPullRequest>;
}

/** What is the same for every target in one repository, read once and only on need. */
export interface Survey extends CallContext {
  readonly db: Reader;
  readonly repository: RepositoryRow;
  /** The user's, on the repository's host. */
  readonly login: string | null;
  /** Of the open pull requests. */
  readonly coverage: Coverage;
  readonly pullRequests: () => ReadonlyMap<number, OpenPullRequest>;
  readonly files: () => ChangedFiles;
  readonly index: () => TextIndex;
}

const once = <A extends object>(compute: () => A): (() => A) => {
  let value: A | undefined;
  return () => {
    value ??= compute();
    return value;
  };
};

const openPullRequests = (db: Reader, repository: RepositoryRow): Map<number, OpenPullRequest> =>
  new Map(
    db
      .all<Omit<OpenPullRequest, "ref"> & { number: number }>(
        `SELECT id, number, title, author, updated_at, observed_at, head_sha FROM threads
         WHERE repository = ? AND kind = 'pull_request' AND state = 'open' AND gone = 0 ORDER BY id`,
        [repository.id],
      )
      .map(({ number, ...row }) => [
        row.id,
        { ...row, ref: threadName({ repository: repository.ref, number, kind: "pull_request" }) },
      ]),
  );

const changedFiles = (db: Reader, pullRequests: Iterable<OpenPullRequest>): ChangedFiles => {
  const by_path = new Map<string, Array<OpenPullRequest>>();
  const incomplete: Array<OpenPullRequest> = [];
  for (const pullRequest of pullRequests) {
    const facet = readFacet(db, pullRequest, "pr_files");
    if (facet.status !== "complete") incomplete.push(pullRequest);
    if (facet.status === "unavailable") continue;
    for (const path of new Set(facet.value.flatMap((file) => [file.path, file.previous_path ?? file.path]))) {
      const changers = by_path.get(path) ?? [];
      changers.push(pullRequest);
      by_path.set(path, changers);
    }
  }
  return { by_path, incomplete };
};

export const surveyOf = (db: Reader, repository: RepositoryRow, { hosts, now }: CallContext): Survey => {
  const pullRequests = once(() => openPullRequests(db, repository));
  return {
    db,
    hosts,
    now,
    repository,
    login: identity(db, repository.host)?.login ?? null,
    coverage: listingCoverage(db, repository, "pull_request", "open"),
    pullRequests,
    index: once(() => new TextIndex(db, [repository.id])),
    files: once(() => changedFiles(db, pullRequests().values())),
  };
};

export const isMine = ({ login }: Survey, author: string): boolean => login !== null && sameLogin(login, author);

/** A finding may be on another host than the survey, where the user has another login. */
const isMineAt = (survey: Survey, ref: string, author: string): boolean => {
  const place = splitThreadName(ref);
  const host = place ? hostOfName(survey.hosts, place.repository) : survey.repository.host;
  if (host === survey.repository.host) return isMine(survey, author);
  const user = identity(survey.db, host);
  return user !== null && sameLogin(user.login, author);
};

export const findingOf = (survey: Survey, facts: Omit<CompetingFinding, "mine" | "age_seconds">): CompetingFinding => ({
  ...facts,
  mine: isMineAt(survey, facts.ref, facts.author),
  age_seconds: ageSeconds(facts.observed_at, survey.now),
});

export const pullRequestFinding = (
  survey: Survey,
  { ref, title, author, updated_at, observed_at }: OpenPullRequest,
  relation: CompetingFinding["relation"],
  evidence: string,
): CompetingFinding =>
  findingOf(survey, { ref, relation, evidence, author, title, active_at: updated_at, observed_at });
