import { sameLogin } from "@pullscope/core";
import { attemptsAt } from "../competing/attempts.ts";
import { conversationOf } from "../competing/conversation.ts";
import type { Attempt } from "../competing/findings.ts";
import type { Survey } from "../competing/survey.ts";
import { threadNamed } from "../store/find.ts";
import { fromJson, type ThreadRow } from "../store/rows.ts";
import { daysSince } from "../store/time.ts";
import { meaningOfLabel } from "./labels.ts";
import { excerptOf, isByMaintainer, wrote } from "./last-word.ts";
import { type Signal, type SignalCode, signal } from "./signals.ts";
import { stanceIn } from "./stance.ts";

const JUST_CLOSED_DAYS = 30;
const ATTEMPTS_SHOWN = 3;
const REASON_LENGTH = 200;

interface Ending {
  readonly code: SignalCode;
  readonly evidence: string;
  /** The pull request, if reading its comments may show why it was closed. */
  readonly unread?: string;
}

/** A maintainer who had the last word on someone else's closed pull request turned it down, unless they invite another. */
const closedEnding = (survey: Survey, { ref, author, evidence, ended_at }: Attempt): Ending => {
  const isRecent = ended_at !== null && daysSince(ended_at, survey.now) <= JUST_CLOSED_DAYS;
  const unexplained = { code: isRecent ? "just_closed_pull_request" : "abandoned_pull_request", evidence } as const;
  const row = threadNamed(survey.db, ref);
  if (row === undefined) return unexplained;
  const rejection = fromJson<Array<string>>(row.labels).find((label) => meaningOfLabel(label) === "label_rejected");
  if (rejection) return { code: "refused_pull_request", evidence: `${evidence} It is labelled ${rejection}.` };

  const { opening, comments, coverage } = conversationOf(survey, row);
  if (coverage.status !== "complete") return coverage.next_action ? { ...unexplained, unread: ref } : unexplained;
  const last = comments.findLast(({ is_bot }) => !is_bot);
  if (last === undefined) return unexplained;
  const told = `${evidence} ${wrote(last, excerptOf(last.body, REASON_LENGTH))}`;
  if (sameLogin(last.author, author) || !isByMaintainer(last)) return { ...unexplained, evidence: told };
  const stance = stanceIn(opening, [last]);
  const invites = stance?.kind === "invitation" && stance.remark === last;
  return { code: invites ? "abandoned_pull_request" : "refused_pull_request", evidence: told };
};

const endingOf = (survey: Survey, attempt: Attempt): Array<Ending> => {
  const { state, closes, probably_fixed, evidence } = attempt;
  if (state === "merged") return [{ code: probably_fixed ? "probably_fixed" : "merged_pull_request", evidence }];
  return closes ? [closedEnding(survey, attempt)] : [];
};

/** How the finished pull requests for an issue ended: one signal for each kind of ending, newest first. */
export const attemptSignals = (survey: Survey, issue: ThreadRow) => {
  const endings = attemptsAt(survey, issue)
    .toReversed()
    .flatMap((attempt) => endingOf(survey, attempt));
  const signals: Array<Signal> = [...new Set(endings.map(({ code }) => code))].map((code) => {
    const told = endings.filter((ending) => ending.code === code).map(({ evidence }) => evidence);
    const more = told.length > ATTEMPTS_SHOWN ? ` And ${told.length - ATTEMPTS_SHOWN} more.` : "";
    return signal(code, told.slice(0, ATTEMPTS_SHOWN).join(" ") + more);
  });
  return { signals, unread: endings.flatMap(({ unread }) => unread ?? []) };
};
