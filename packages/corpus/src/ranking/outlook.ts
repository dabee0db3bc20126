import type { Repository } from "@pullscope/core";
import { MAINTAINER_ASSOCIATIONS } from "../competing/remarks.ts";
import type { Survey } from "../competing/survey.ts";
import type { Coverage } from "../store/coverage.ts";
import { listingCoverage, listingsOf } from "../store/listings.ts";
import { syncListing } from "../store/next-actions.ts";
import { factsOf, guidanceOf } from "../store/repositories.ts";
import { guidanceCoverage, metadataCoverage } from "../store/repository-coverage.ts";
import { policyOf } from "./policy.ts";
import { type Signal, signal } from "./signals.ts";

/** What holds for every issue of a repository. */
export interface Outlook {
  readonly signals: ReadonlyArray<Signal>;
  /** What is missing of the facts that `eligible` rests on. */
  readonly gaps: ReadonlyArray<Coverage>;
  /** What else is missing, such as the closed pull requests that the merge rate needs. */
  readonly lesser_gaps: ReadonlyArray<Coverage>;
}

/** Enough to draw the sample from, in ten requests. A whole history can take hundreds. */
const RECENT_PULL_REQUESTS = 1_000;
const MERGE_SAMPLE = 200;
const MIN_MERGE_SAMPLE = 10;
const OFTEN_MERGED = 0.6;
const RARELY_MERGED = 0.25;

const repositorySignals = ({ archived, pull_requests_from }: Repository): Array<Signal> => [
  ...(archived ? [signal("archived", "The repository is archived.")] : []),
  ...(pull_requests_from === "collaborators" || pull_requests_from === "nobody"
    ? [signal("pull_requests_restricted", `Who may open a pull request: ${pull_requests_from}.`)]
    : []),
];

const mergeRate = ({ db, repository }: Survey): Array<Signal> => {
  // The unary plus keeps SQLite on the index by number, where it can stop at the limit.
  // An author whose role could not be read may be a maintainer, and so does not count as an outsider.
  const outcomes = db.all<{ state: string }>(
    `SELECT state FROM threads
     WHERE repository = ? AND +kind = 'pull_request' AND state <> 'open' AND gone = 0 AND author_is_bot = 0
       AND author_association NOT IN (?, ?, ?, 'UNKNOWN')
     ORDER BY number DESC LIMIT ?`,
    [repository.id, ...MAINTAINER_ASSOCIATIONS, MERGE_SAMPLE],
  );
  if (outcomes.length < MIN_MERGE_SAMPLE) return [];
  const merged = outcomes.filter(({ state }) => state === "merged").length;
  const evidence = `${merged} of ${outcomes.length} recent finished pull requests by outsiders were merged.`;
  if (merged >= OFTEN_MERGED * outcomes.length) return [signal("outsiders_often_merged", evidence)];
  const rarely = merged < RARELY_MERGED * outcomes.length;
  return [signal(rarely ? "outsiders_rarely_merged" : "outsiders_sometimes_merged", evidence)];
};

/** What the merge rate lacks, if anything. */
const historyGaps = ({ db, repository }: Survey): Array<Coverage> => {
  const closed = listingCoverage(db, repository, "pull_request", "closed");
  const hasRecent = listingsOf(db, repository).some(
    ({ kind, state, updated_after, limit }) =>
      kind === "pull_request" && state !== "open" && updated_after === null && (limit ?? 0) >= RECENT_PULL_REQUESTS,
  );
  if (closed.status === "complete" || hasRecent) return [];
  return [
    {
      ...closed,
      facet: "closed_pull_requests",
      message: `How often outsiders' work is merged is unknown without the newest ${RECENT_PULL_REQUESTS} closed pull requests.`,
      next_action: syncListing(repository.ref, "pull_request", "closed", RECENT_PULL_REQUESTS),
    },
  ];
};

export const outlookOf = (survey: Survey): Outlook => {
  const { db, repository, coverage } = survey;
  const facts = factsOf(db, repository.id);
  const guidance = guidanceOf(db, repository.id);
  const documents = guidanceCoverage(repository.ref, guidance);
  const history = historyGaps(survey);
  // A document too long to store whole stays so however often it is synced, and must not hold every issue back.
  const cutShort = documents.status === "partial" && documents.next_action === undefined;
  const metadata = facts === null ? [metadataCoverage(repository)] : cutShort ? [] : [documents];
  const incomplete = ({ status }: Coverage) => status !== "complete";
  return {
    signals: [
      ...(facts ? repositorySignals(facts) : []),
      ...policyOf(guidance?.value ?? []).map(({ code, path, evidence }) => signal(code, `${path}: ${evidence}`)),
      ...(history.length === 0 ? mergeRate(survey) : []),
    ],
    gaps: [coverage, ...metadata].filter(incomplete),
    lesser_gaps: [...(cutShort ? [documents] : []), ...history],
  };
};
