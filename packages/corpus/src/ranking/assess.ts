import { claimsIn } from "../competing/claims.ts";
import { assignments, claimFinding, claimSoFar, conversationOf, describeClaim } from "../competing/conversation.ts";
import type { CompetingFinding } from "../competing/findings.ts";
import { linkedWork } from "../competing/linked-work.ts";
import { resemblingWork } from "../competing/resembling-work.ts";
import { isMine, type Survey } from "../competing/survey.ts";
import type { Coverage } from "../store/coverage.ts";
import { fromJson, type ThreadRow } from "../store/rows.ts";
import { attemptSignals } from "./attempt-signals.ts";
import { descriptionSignals } from "./description.ts";
import { headerSignals } from "./header-signals.ts";
import { isFeatureLabel } from "./labels.ts";
import { lastMaintainerWord, lastWordSignals, type MaintainerWord } from "./last-word.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { type Signal, type SignalCode, signal } from "./signals.ts";
import { discussedWork, workSignals } from "./work-signals.ts";

export interface Assessment {
  readonly issue: ThreadRow;
  readonly signals: ReadonlyArray<Signal>;
  /** What is missing of the facts that `eligible` rests on. */
  readonly gaps: ReadonlyArray<Coverage>;
  readonly last_maintainer_word: MaintainerWord | null;
  /** Closed fixes whose comments were not read, so why they were closed is unknown. */
  readonly unread_attempts: ReadonlyArray<string>;
  /** The user has an open pull request that closes it. */
  readonly has_my_fix: boolean;
}

/** Finds the open pull requests that seem to address an issue. It is by far the dearest step. */
export type Comparison = (issue: ThreadRow, linked: ReadonlyArray<CompetingFinding>) => ReadonlyArray<CompetingFinding>;

const INVITED: ReadonlyArray<SignalCode> = [
  "label_newcomer",
  "label_help_wanted",
  "label_accepted",
  "maintainer_invitation",
  "old_invitation",
];

/** A condition that this issue already meets no longer holds it back. */
export const stillApplies = ({ code }: Signal, own: ReadonlyArray<Signal>, assignedToMe: boolean): boolean => {
  if (code === "assignment_first") return !assignedToMe;
  return code !== "invitation_first" || !(assignedToMe || own.some((other) => INVITED.includes(other.code)));
};

/** A bug fix is usually welcome, but a feature needs a maintainer who wants it. */
const unacceptedFeature = (issue: ThreadRow, own: ReadonlyArray<Signal>): Array<Signal> => {
  const isWanted = own.some(({ code }) => INVITED.includes(code) || code === "opened_by_maintainer");
  if (isWanted || !fromJson<Array<string>>(issue.labels).some(isFeatureLabel)) return [];
  return [signal("unaccepted_feature", "An outsider asks for a feature, and no label or maintainer invites it.")];
};

/** Returns a function that assesses the issues of one repository. */
export const assessorOf = (survey: Survey, outlook: Outlook) => {
  const { now } = survey;
  const signalsOfHeader = headerSignals(survey);
  return (issue: ThreadRow, compare?: Comparison): Assessment => {
    const conversation = conversationOf(survey, issue);
    const { opening, comments, coverage } = conversation;
    const claims = claimsIn([opening, ...comments], now, survey.repository.ref);
    const mine = assignments(survey, issue).filter((finding) => finding.mine);
    const live = claims.filter(({ state }) => state === "live");
    const work = [
      ...linkedWork(survey, issue),
      ...mine,
      ...live.map((claim) => claimFinding(survey, issue, conversation, claim)),
    ];
    const expired = claims.findLast(({ state }) => state === "expired");
    const possible = claims.findLast(({ state, author }) => state === "possible" && !isMine(survey, author));
    const attempts = attemptSignals(survey, issue);
    const own = [
      ...signalsOfHeader(issue),
      ...descriptionSignals(issue.title, issue.body),
      ...lastWordSignals(conversation, now),
      ...attempts.signals,
      ...(expired ? [signal("claim_expired", describeClaim(expired))] : []),
      ...(possible ? [signal("possible_claim", claimSoFar(possible, comments))] : []),
      ...discussedWork(survey, conversation, work),
    ];
    return {
      issue,
      signals: [
        ...own,
        ...(coverage.status === "complete" ? unacceptedFeature(issue, own) : []),
        ...outlook.signals.filter((policy) => stillApplies(policy, own, mine.length > 0)),
        ...workSignals([...work, ...(compare?.(issue, work) ?? [])], now),
      ],
      gaps: [...outlook.gaps, ...(coverage.status === "complete" ? [] : [coverage])],
      last_maintainer_word: lastMaintainerWord(comments),
      unread_attempts: attempts.unread,
      has_my_fix: work.some((finding) => finding.mine && finding.relation === "closes"),
    };
  };
};

/** One issue of any state, by the rules of ranking. */
export const assessIssue = (survey: Survey, issue: ThreadRow): Assessment =>
  assessorOf(survey, outlookOf(survey))(issue, (_, linked) => resemblingWork(survey, issue, linked));
