import { quote } from "@pullscope/core";
import { CLAIM_DAYS, claimsIn, MAY_CLAIM } from "../competing/claims.ts";
import { assignments, claimFinding, conversationOf, describeClaim } from "../competing/conversation.ts";
import { linkedNumbers, linkedWork } from "../competing/linked-work.ts";
import { isMaintainer, type Remark } from "../competing/remarks.ts";
import { resemblingWork } from "../competing/resembling-work.ts";
import type { Survey } from "../competing/survey.ts";
import type { Coverage } from "../store/coverage.ts";
import { type ThreadRow, threadById } from "../store/rows.ts";
import { dayOf, daysSince, isBefore } from "../store/time.ts";
import type { Refinable } from "./best-first.ts";
import { descriptionSignals, MAY_REPRODUCE } from "./description.ts";
import { HEADER_COLUMNS, type Header, headerSignals } from "./header-signals.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { type Eligibility, eligibilityOf, type Signal, type SignalCode, scoreOf, signal, weightOf } from "./signals.ts";
import { MAY_TAKE_STANCE, stanceIn } from "./stance.ts";
import { earlierAttempts, workSignals } from "./work-signals.ts";

export interface Assessment {
  readonly issue: ThreadRow;
  readonly signals: ReadonlyArray<Signal>;
  /** What is missing of the facts that `eligible` rests on. */
  readonly gaps: ReadonlyArray<Coverage>;
}

/**
 * The best standing that an issue can have, given what has been read of it so far. There are three steps, each dearer
 * than the last: its header; its text, comments and links; and the pull requests that resemble it.
 */
export interface Estimate extends Refinable<Estimate> {
  readonly id: number;
  readonly repository: string;
  readonly number: number;
  readonly updated_ms: number;
  readonly eligibility: Eligibility;
  readonly score: number;
  readonly comments_covered: boolean;
  /** Set on the exact estimate. */
  readonly assessment?: Assessment;
}

interface ScannedHeader extends Header {
  /** The thread's `updated_at` when its comments were read, if they were. */
  readonly comments_as_of: string | null;
  readonly comments_whole: number | null;
  readonly has_timeline: number;
  readonly has_comments: number | null;
  readonly body: string;
}

const SCAN = `
  SELECT ${HEADER_COLUMNS.map((column) => `t.${column}`).join(", ")},
    iif(c.observed_at IS NULL, NULL, coalesce(c.thread_updated_at, t.updated_at)) AS comments_as_of,
    c.gap IS NULL AS comments_whole,
    EXISTS (SELECT 1 FROM facets WHERE thread = t.id AND name = 'issue_timeline') AS has_timeline,
    c.count > 0 AS has_comments, t.body
  FROM threads t LEFT JOIN facets c ON c.thread = t.id AND c.name = 'issue_comments'
  WHERE t.repository = ? AND t.kind = 'issue' AND t.state = 'open' AND t.gone = 0`;

const INVITED: ReadonlyArray<SignalCode> = [
  "label_newcomer",
  "label_help_wanted",
  "label_accepted",
  "maintainer_invitation",
  "old_invitation",
];

const OLD_INVITATION_DAYS = 730;

const stanceSignals = (opening: Remark, comments: ReadonlyArray<Remark>, now: number): Array<Signal> => {
  const stance = stanceIn(opening, comments);
  if (stance === undefined) return [];
  const { author, created_at } = stance.remark;
  const isOld = stance.kind === "invitation" && daysSince(created_at, now) > OLD_INVITATION_DAYS;
  return [
    signal(
      isOld ? "old_invitation" : `maintainer_${stance.kind}`,
      `${author} wrote on ${dayOf(created_at)}: ${quote(stance.sentence)}`,
    ),
  ];
};

/** A condition that this issue already meets no longer holds it back. */
const stillApplies = ({ code }: Signal, own: ReadonlyArray<Signal>, assignedToMe: boolean): boolean => {
  if (code === "assignment_first") return !assignedToMe;
  return code !== "invitation_first" || !(assignedToMe || own.some((other) => INVITED.includes(other.code)));
};

const issueReader = (survey: Survey, outlook: Outlook) => {
  const { now } = survey;
  const signalsOfHeader = headerSignals(survey);
  return (issue: ThreadRow) => {
    const conversation = conversationOf(survey, issue);
    const { opening, comments, coverage } = conversation;
    const claims = claimsIn([opening, ...comments], now);
    const mine = assignments(survey, issue).filter((finding) => finding.mine);
    const live = claims.filter(({ state }) => state === "live");
    const work = [
      ...linkedWork(survey, issue),
      ...mine,
      ...live.map((claim) => claimFinding(survey, issue, conversation, claim)),
    ];
    const expired = claims.findLast(({ state }) => state === "expired");
    const own = [
      ...signalsOfHeader(issue),
      ...descriptionSignals(issue.title, issue.body),
      ...stanceSignals(opening, comments, now),
      ...earlierAttempts(survey, issue),
      ...(expired ? [signal("claim_expired", describeClaim(expired))] : []),
    ];
    const signals = [...own, ...outlook.signals.filter((policy) => stillApplies(policy, own, mine.length > 0))];
    return { issue, work, signals, gaps: [...outlook.gaps, ...(coverage.status === "complete" ? [] : [coverage])] };
  };
};

/** One issue of any state, by the rules of ranking. */
export const assessIssue = (survey: Survey, issue: ThreadRow): Assessment => {
  const { work, signals, gaps } = issueReader(survey, outlookOf(survey))(issue);
  const all = [...work, ...resemblingWork(survey, issue, work)];
  return { issue, signals: [...signals, ...workSignals(all, survey.now)], gaps };
};

/** Where nearly every issue resembles a pull request, the search for one that does not would compare them all. */
const MAX_RESEMBLED = 200;
const FUTILE_SHARE = 0.9;

const notCompared = (ref: string): Coverage => ({
  facet: "similar_pull_requests",
  status: "missing",
  scope: null,
  observed_at: null,
  message: "It was not compared with the open pull requests, since nearly every issue before it resembles one.",
  next_action: { tool: "workflow.find_competing_work", arguments: { targets: [ref] } },
});

/** An estimate for each open issue of a repository, from its own row alone. */
export const estimateIssues = (survey: Survey, outlook: Outlook): Array<Estimate> => {
  const { db, now, repository } = survey;
  const signalsOfHeader = headerSignals(survey);
  const linkedIssues = linkedNumbers(survey);
  const unconditional = outlook.signals.filter((policy) => stillApplies(policy, [], true));

  const readIssue = issueReader(survey, outlook);
  const read = (id: number) => {
    const issue = threadById(db, id);
    if (issue === undefined) throw new Error(`Thread ${id} vanished during a read.`);
    return readIssue(issue);
  };

  const standing = (signals: ReadonlyArray<Signal>, gaps: ReadonlyArray<Coverage>) => ({
    eligibility: eligibilityOf(signals, gaps.length === 0),
    score: scoreOf(signals),
  });

  const compared = { issues: 0, resembled: 0 };
  const exactly = ({ refine: _, ...estimate }: Estimate): Estimate => {
    const { issue, work, signals: known, gaps: knownGaps } = read(estimate.id);
    const futile = compared.resembled >= MAX_RESEMBLED && compared.resembled > FUTILE_SHARE * compared.issues;
    const resembling = futile ? [] : resemblingWork(survey, issue, work);
    if (!futile) compared.issues++;
    if (resembling.length > 0) compared.resembled++;
    const signals = [...known, ...workSignals([...work, ...resembling], now)];
    const gaps = futile ? [...knownGaps, notCompared(issue.ref)] : knownGaps;
    return { ...estimate, ...standing(signals, gaps), assessment: { issue, signals, gaps } };
  };

  // It keeps no text: every issue may come this far, and the few that go further are read again.
  const fromText = (estimate: Estimate): Estimate => {
    const { work, signals, gaps } = read(estimate.id);
    return { ...estimate, ...standing([...signals, ...workSignals(work, now)], gaps), refine: exactly };
  };

  const fromHeader = (header: ScannedHeader): Estimate => {
    const { id, number, updated_at, comments_as_of } = header;
    const hasComments = header.has_comments === 1;
    const comments_covered =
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
      linkedIssues.has(number) ||
      unconditional.length < outlook.signals.length ||
      (daysSince(header.created_at, now) <= CLAIM_DAYS && MAY_CLAIM.test(header.body));
    const certain = eligibilityOf(signals, comments_covered && outlook.gaps.length === 0);
    const eligibility = certain === "unknown" && mayNeedCoordination() ? "needs_coordination" : certain;
    return {
      id,
      repository: repository.ref,
      number,
      updated_ms: Date.parse(updated_at),
      eligibility,
      score,
      comments_covered,
      refine: fromText,
    };
  };

  const estimates: Array<Estimate> = [];
  db.each<ScannedHeader>(SCAN, [repository.id], (header) => {
    estimates.push(fromHeader(header));
  });
  return estimates;
};
