import { CLAIM_DAYS, MAY_CLAIM } from "../competing/claims.ts";
import { isMaintainer } from "../competing/remarks.ts";
import { resemblingWork } from "../competing/resembling-work.ts";
import type { Survey } from "../competing/survey.ts";
import type { Coverage } from "../store/coverage.ts";
import { type ThreadRow, threadById } from "../store/rows.ts";
import { daysSince, isBefore } from "../store/time.ts";
import { type Assessment, assessorOf, stillApplies } from "./assess.ts";
import { MAY_REPRODUCE } from "./description.ts";
import { HEADER_COLUMNS, type Header, headerSignals } from "./header-signals.ts";
import type { Outlook } from "./outlook.ts";
import { isPreferred, type Preferences } from "./preferences.ts";
import type { Progress, Standing } from "./progress.ts";
import { type RankedIssue, rankedIssueOf } from "./ranked-issue.ts";
import { eligibilityOf, type SignalCode, scoreOf, weightOf } from "./signals.ts";
import { MAY_TAKE_STANCE } from "./stance.ts";

/** The best standing that an issue can have, given what has been read of it so far. */
export interface Estimate extends Standing {
  readonly id: number;
  readonly number: number;
  readonly updated_ms: number;
  /** Shared by a repository's estimates, since closures for each would keep its row alive. */
  readonly source: Source;
}

interface Source {
  readonly repository: string;
  /** Takes the next step, which never moves an issue earlier in the order. */
  readonly refine: (estimate: Estimate) => Estimate;
  readonly rowOf: (exact: Estimate) => RankedIssue;
}

interface ScannedHeader extends Header {
  /** The thread's `updated_at` when its comments were read, if they were. */
  readonly comments_as_of: string | null;
  readonly comments_whole: number | null;
  readonly has_timeline: number;
  readonly is_linked: number;
  readonly has_comments: number | null;
  readonly body: string;
}

const SCAN = `
  SELECT ${HEADER_COLUMNS.map((column) => `t.${column}`).join(", ")},
    iif(c.observed_at IS NULL, NULL, coalesce(c.thread_updated_at, t.updated_at)) AS comments_as_of,
    c.gap IS NULL AS comments_whole,
    EXISTS (SELECT 1 FROM facets WHERE thread = t.id AND name = 'issue_timeline') AS has_timeline,
    EXISTS (SELECT 1 FROM links WHERE target_number = t.number) AS is_linked,
    c.count > 0 AS has_comments, t.body
  FROM threads t LEFT JOIN facets c ON c.thread = t.id AND c.name = 'issue_comments'
  WHERE t.repository = ? AND t.kind = 'issue' AND t.state = 'open' AND t.gone = 0`;

/** Where nearly every issue resembles a pull request, the search for one that does not would compare them all. */
const MAX_RESEMBLED = 200;
const FUTILE_SHARE = 0.9;
/** Enough for a page and the one after it. */
const ROWS_KEPT = 300;
const RESEMBLANCES: ReadonlyArray<SignalCode> = ["similar_pull_request", "same_files_pull_request"];
const NONE: ReadonlyArray<string> = [];

const notCompared = (ref: string): Coverage => ({
  facet: "similar_pull_requests",
  status: "missing",
  scope: null,
  observed_at: null,
  message: "It was not compared with the open pull requests, since nearly every issue before it resembles one.",
  next_action: { tool: "workflow.find_competing_work", arguments: { targets: [ref] } },
});

const standingOf = (step: Standing["step"], { signals, gaps, has_my_fix, unread_attempts }: Assessment): Standing => ({
  step,
  eligibility: eligibilityOf(signals, gaps.length === 0),
  score: scoreOf(signals),
  has_my_fix,
  lacks_comments: gaps.some(({ facet, next_action }) => facet === "issue_comments" && next_action !== undefined),
  unread_attempts: unread_attempts.length > 0 ? unread_attempts : NONE,
});

/** Spelled out, since spreading makes each of what may be 100,000 objects several times as large. */
const estimateOf = (
  { id, number, updated_ms, source }: Omit<Estimate, keyof Standing>,
  standing: Standing,
): Estimate => {
  const { step, eligibility, score, has_my_fix, lacks_comments, unread_attempts } = standing;
  return { id, number, updated_ms, source, step, eligibility, score, has_my_fix, lacks_comments, unread_attempts };
};

const sourceOf = (survey: Survey, outlook: Outlook, { standings, rows, comparisons }: Progress): Source => {
  const assess = assessorOf(survey, outlook);
  const compared = comparisons.get(survey.repository.id) ?? { issues: 0, resembled: 0 };
  comparisons.set(survey.repository.id, compared);

  const issueOf = ({ id }: Estimate): ThreadRow => {
    const issue = threadById(survey.db, id);
    if (issue === undefined) throw new Error(`Thread ${id} vanished during a read.`);
    return issue;
  };

  const isFutile = () => compared.resembled >= MAX_RESEMBLED && compared.resembled > FUTILE_SHARE * compared.issues;

  const withComparison = (issue: ThreadRow) => assess(issue, (_, linked) => resemblingWork(survey, issue, linked));

  const withoutComparison = (issue: ThreadRow): Assessment => {
    const assessment = assess(issue);
    return { ...assessment, gaps: [...assessment.gaps, notCompared(issue.ref)] };
  };

  const compare = (issue: ThreadRow): Standing => {
    const assessment = withComparison(issue);
    compared.issues++;
    if (assessment.signals.some(({ code }) => RESEMBLANCES.includes(code))) compared.resembled++;
    rows.set(issue.id, rankedIssueOf(assessment));
    const [oldest] = rows.keys();
    if (oldest !== undefined && rows.size > ROWS_KEPT) rows.delete(oldest);
    return standingOf("compared", assessment);
  };

  const stepAfter = ({ step }: Standing, issue: ThreadRow): Standing => {
    if (isFutile()) return standingOf("uncompared", withoutComparison(issue));
    return step === "header" ? standingOf("text", assess(issue)) : compare(issue);
  };

  return {
    repository: survey.repository.ref,
    refine: (estimate) => {
      const known = standings.get(estimate.id);
      const standing = known && known.step !== estimate.step ? known : stepAfter(estimate, issueOf(estimate));
      standings.set(estimate.id, standing);
      return estimateOf(estimate, standing);
    },
    rowOf: (exact) =>
      rows.get(exact.id) ??
      rankedIssueOf((exact.step === "compared" ? withComparison : withoutComparison)(issueOf(exact))),
  };
};

/** An estimate for each preferred open issue of a repository, from its own row alone. */
export const estimateIssues = (
  survey: Survey,
  outlook: Outlook,
  preferences: Preferences,
  progress: Progress,
): Array<Estimate> => {
  const { db, now, repository } = survey;
  const source = sourceOf(survey, outlook, progress);
  const signalsOfHeader = headerSignals(survey);
  const unconditional = outlook.signals.filter((policy) => stillApplies(policy, [], true));

  const fromHeader = (header: ScannedHeader): Standing => {
    const { updated_at, comments_as_of } = header;
    const hasComments = header.has_comments === 1;
    const covered =
      header.comments_count === 0 ||
      (comments_as_of !== null && header.comments_whole === 1 && !isBefore(comments_as_of, updated_at));
    const signals = [...signalsOfHeader(header), ...unconditional];
    const mayBeInvited = hasComments || (isMaintainer(header.author_association) && MAY_TAKE_STANCE.test(header.body));
    const score =
      scoreOf(signals) +
      (MAY_REPRODUCE.test(header.body) ? weightOf("reproduction") : 0) +
      (mayBeInvited ? weightOf("maintainer_invitation") : 0);
    // `needs_coordination` comes before `unknown`, so bad news can move an issue up.
    const mayNeedCoordination = () =>
      hasComments ||
      header.has_timeline === 1 ||
      header.is_linked === 1 ||
      unconditional.length < outlook.signals.length ||
      (daysSince(header.created_at, now) <= CLAIM_DAYS && MAY_CLAIM.test(header.body));
    const certain = eligibilityOf(signals, covered && outlook.gaps.length === 0);
    const eligibility = certain === "unknown" && mayNeedCoordination() ? "needs_coordination" : certain;
    return { step: "header", eligibility, score, has_my_fix: false, lacks_comments: !covered, unread_attempts: NONE };
  };

  const wanted = isPreferred(survey, preferences);
  const estimates: Array<Estimate> = [];
  db.each<ScannedHeader>(SCAN, [repository.id], (header) => {
    if (!wanted(header)) return;
    const { id, number, updated_at } = header;
    const standing = progress.standings.get(id) ?? fromHeader(header);
    estimates.push(estimateOf({ id, number, updated_ms: Date.parse(updated_at), source }, standing));
  });
  return estimates;
};
