import { plural, shortSha } from "@pullscope/core";
import type { Folded, foldRemark } from "../../kit/reply/folding.ts";
import { code, fenced, inline, link } from "../../kit/reply/markdown.ts";
import type { Entry, Slice } from "../../kit/reply/pager.ts";
import { placeInFile } from "../../kit/reply/wording.ts";
import { type CheckData, failureTexts } from "./check-data.ts";
import type { ContextData } from "./context-schema.ts";

type Thread = ContextData["unresolved_review_threads"][number];
type Remark = ContextData["discussion"][number];
type Reviewer = ContextData["reviewers_status"][number];

const CHECK_ICONS: Record<CheckData["status"], string> = {
  success: "✅",
  neutral: "✅",
  failure: "❌",
  pending: "⏳",
  expected: "⏳",
  unknown: "❓",
};

const CHECK_NOTES: Partial<Record<CheckData["status"], string>> = {
  expected: "expected, and has never reported",
  unknown: "unknown, since not every check could be read",
};

const BASE_NOTES: Record<NonNullable<CheckData["base_status"]>, string> = {
  also_failing: "a check of this name is also failing on the base branch, which does not prove the same cause",
  passing: "passing on the base branch",
  not_run: "not run on the base branch",
  unknown: "its state on the base branch is unknown",
};

const newMark = (item: { readonly new?: boolean }): string => (item.new ? " (new)" : "");

const REVIEWER_ICONS: Record<Reviewer["status"], string> = {
  APPROVED: "🟢",
  CHANGES_REQUESTED: "🔴",
  COMMENTED: "💬",
  DISMISSED: "⚪",
  PENDING: "⏳",
};

export const person = (login: string, url: string | null): string => link(inline(`@${login}`), url);

export const bullet = (key: string, markdown: string): Entry<string> => ({
  key,
  texts: [],
  render: () => `- ${markdown}\n`,
});

const quoted = (slice: Slice, language?: string): string =>
  `${slice.resumed ? "(continued)\n" : ""}${fenced(slice.text, language)}\n${slice.cut ? "(cut here; the next page goes on)\n" : ""}\n`;

export const passage = (key: string, lead: string, text: string, language?: string): Entry<string> => ({
  key,
  texts: [text],
  render: (slices) => `${lead}${slices.map((slice) => quoted(slice, language)).join("")}`,
});

export const checkEntry = (check: CheckData): Entry<string> => {
  const state =
    CHECK_NOTES[check.status] ?? `${check.status}${check.conclusion ? ` (${inline(check.conclusion)})` : ""}`;
  const summary = check.summary ? ` · ${inline(check.summary)}` : "";
  const url = check.status === "success" ? null : check.details_url;
  const base = check.base_status ? ` · ${BASE_NOTES[check.base_status]}` : "";
  const cause = check.cause ? ` · cause: ${check.cause}` : "";
  const name = link(code(check.name), url);
  return bullet(check.name, `${CHECK_ICONS[check.status]} ${name}: ${state}${newMark(check)}${cause}${base}${summary}`);
};

const failureNotes = (check: CheckData): Array<string> => {
  const state = check.log_excerpt === null ? "log unavailable" : "log cut short";
  const { next_action, error_lines } = check;
  const rest = error_lines ? `${plural(error_lines, "line")} report errors. To read them all` : "To read it";
  return [
    ...(check.cause ? [`cause: ${check.cause}. ${inline(check.cause_evidence ?? "")}`] : []),
    ...(check.log_reason ? [`${state} (${check.log_reason}): ${inline(check.log_message ?? "")}`] : []),
    ...(next_action ? [`${rest}, call ${next_action.tool} with ${code(JSON.stringify(next_action.arguments))}`] : []),
    ...(check.annotations_reason ? [`annotations unavailable (${check.annotations_reason})`] : []),
    ...(check.annotations_omitted
      ? [`${plural(check.annotations_omitted, "more annotation")} at the check's link`]
      : []),
  ];
};

export const failureEntry = (check: CheckData): Entry<string> => {
  const { texts, annotationAt } = failureTexts(check);
  const notes = failureNotes(check).map((note) => `- ${note}\n`);
  const part = (slice: Slice) => {
    const annotation = annotationAt(slice.index);
    if (annotation === undefined) return `Log excerpt (… marks lines left out):\n${quoted(slice)}`;
    const place = code(placeInFile(annotation.path, annotation.line));
    return `Annotation (${inline(annotation.level)}) at ${place}:\n${quoted(slice)}`;
  };
  return {
    key: check.name,
    texts,
    render: (slices) =>
      `### ${code(check.name)}\n${notes.join("")}${notes.length > 0 ? "\n" : ""}${slices.map(part).join("")}`,
  };
};

export const commitEntry = (commit: NonNullable<ContextData["commits"]>[number]): Entry<string> => {
  const mark = commit.possibly_new ? " (possibly new: when it was pushed is unknown)" : newMark(commit);
  return bullet(commit.sha, `${code(shortSha(commit.sha))} ${inline(commit.headline)}, ${commit.committed_at}${mark}`);
};

export const reviewerEntry = (reviewer: Reviewer): Entry<string> => {
  const earlier = reviewer.previous_status ? `; earlier ${reviewer.previous_status}` : "";
  const status = reviewer.status === "PENDING" ? `PENDING (review requested${earlier})` : reviewer.status;
  const older = reviewer.on_older_commit ? ", on an older commit" : "";
  const who = person(reviewer.username, reviewer.profile_url);
  return bullet(reviewer.username, `${REVIEWER_ICONS[reviewer.status]} ${who}: ${status}${older}${newMark(reviewer)}`);
};

/** Gives what the Markdown shows of a text. */
export type Fold = typeof foldRemark;

export const UNFOLDED: Fold = ({ body }) => ({ text: body, omitted: 0 });

const byline = (remark: Remark & { readonly status?: string }, { text, omitted }: Folded): string => {
  const notes = [remark.role === "unknown" ? undefined : remark.role, remark.status].filter(Boolean).join(", ");
  const hidden = remark.hidden === undefined ? "" : `, hidden as ${inline(remark.hidden)}`;
  const folded = omitted > 0 ? `, ${plural(omitted, "character")} folded` : "";
  const who = `**${inline(`@${remark.author}`)}**${notes && ` (${notes})`}`;
  return `${who}, ${link(remark.timestamp, remark.url)}${newMark(remark)}${hidden}${folded}${text === "" ? ".\n" : ":"}\n`;
};

const said = (remark: Remark, folded: Folded, slice: Slice | undefined): string =>
  `${byline(remark, folded)}${slice && folded.text !== "" ? quoted(slice) : ""}`;

export const remarkEntry = (remark: Remark & { readonly status?: string }, fold: Fold): Entry<string> => {
  const folded = fold(remark, remark.status !== undefined);
  return {
    key: `${remark.author}@${remark.timestamp}`,
    texts: [folded.text],
    render: ([slice]) => said(remark, folded, slice),
  };
};

export const threadEntry = (thread: Thread, fold: Fold): Entry<string> => {
  const { file, line, start_line = line } = thread;
  const lines = line === null || start_line === line ? placeInFile(file, line) : `${file}:${start_line}-${line}`;
  const place = file === "" ? "On the pull request as a whole" : code(lines);
  const flags = `${thread.isOutdated ? " (outdated)" : ""}${thread.isResolved === null ? " (resolution unknown)" : ""}`;
  // The line of an outdated thread is not in today's diff, so only its hunk shows what was meant.
  const hunk = thread.isOutdated && thread.diff_hunk ? `${fenced(thread.diff_hunk, "diff")}\n\n` : "";
  const remarks = thread.comments.map((comment) => ({ comment, folded: fold(comment, true) }));
  return {
    key: thread.thread_id,
    texts: remarks.map(({ folded }) => folded.text),
    render: (slices) => {
      const resumed = slices[0] !== undefined && (slices[0].index > 0 || slices[0].resumed);
      const comments = slices.map((slice) => {
        const remark = remarks[slice.index];
        return remark ? said(remark.comment, remark.folded, slice) : "";
      });
      const folded = thread.folded_comments ? `; ${plural(thread.folded_comments, "older comment")} folded` : "";
      const heading = `### ${place}${flags}${resumed ? ", continued" : ""}\nThread ${code(thread.thread_id)}${folded}\n\n`;
      return `${heading}${resumed ? "" : hunk}${comments.join("")}`;
    },
  };
};

export const diffEntry = ({
  filename,
  diff,
  reason,
}: ContextData["file_diffs_with_blockers"][number]): Entry<string> =>
  diff === null
    ? { key: filename, texts: [], render: () => `### ${code(filename)}\nNo diff. ${inline(reason ?? "")}\n\n` }
    : passage(filename, `### ${code(filename)}\n`, diff, "diff");
