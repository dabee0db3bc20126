import { type Entry, fitPage, type Positions, paginate } from "../../kit/reply/pager.ts";
import { withUniqueKeys } from "../pull-request/context-paging.ts";
import { continuation } from "./issue-cursor.ts";
import type { IssueData } from "./issue-data.ts";

/** Every page has this many labels. Any others are paged last. */
const LABELS_KEPT = 10;

const whole = (key: string, value: unknown): Entry<unknown> => ({ key, texts: [], render: () => value });

const withBody = (key: string, body: string, rest: object): Entry<unknown> => ({
  key,
  texts: [body],
  render: ([slice]) => ({
    ...rest,
    body: slice?.text ?? "",
    ...(slice?.resumed && { resumed: true }),
    ...(slice?.cut && { cut: true }),
  }),
});

const sectionsOf = (data: IssueData) =>
  Object.entries({
    signals: data.signals.map((signal) => whole(signal.code, signal)),
    findings: data.competing.findings.map((finding) => whole(finding.ref, finding)),
    notes: data.competing.notes.map((note) => whole(note, note)),
    attempts: data.attempts.map((attempt) => whole(attempt.ref, attempt)),
    description: [withBody("description", data.issue.body, {})],
    discussion: data.discussion.map((it) => withBody(`${it.author}@${it.timestamp}`, it.body, it)),
    ...(data.policy && { policy: data.policy.map((rule) => whole(rule.code, rule)) }),
    ...(data.precedents && { precedents: data.precedents.map((match) => whole(match.ref, match)) }),
    labels: data.issue.labels.slice(LABELS_KEPT).map((label) => whole(label, label)),
  }).map(([name, entries]) => ({ name, entries: withUniqueKeys(entries) }));

/** One page of the data, as JSON that costs at most `maxCost`. */
export const issueJson = (
  data: IssueData,
  from: Positions | null,
  maxCost: number,
  cost: (value: unknown) => number,
): IssueData => {
  if (from === null && cost(data) <= maxCost) return data;
  const sections = sectionsOf(data);
  return fitPage(
    maxCost,
    (budget) => {
      const page = paginate(sections, { budget, from, cost });
      const { description = [], findings = [], notes = [], labels = [], ...lists } = Object.fromEntries(page.shown);
      const [text = { body: "", cut: true }] = description;
      return {
        ...data,
        ...lists,
        issue: Object.assign({}, data.issue, text, { labels: [...data.issue.labels.slice(0, LABELS_KEPT), ...labels] }),
        competing: Object.assign({}, data.competing, { findings, notes }),
        ...continuation(data, "json", page),
      };
    },
    cost,
  );
};
