import * as Predicate from "effect/Predicate";
import { type Entry, fitPage, type Page, type Positions, paginate, type Slice } from "../../kit/reply/pager.ts";
import { type CheckData, failureTexts } from "./check-data.ts";
import { continuation, inSectionOrder, LIST_OF_BOTS, peopleFirst, withUniqueKeys } from "./context-paging.ts";
import type { ContextData } from "./context-schema.ts";

const marks = (slice: Slice) => ({ ...(slice.resumed ? { resumed: true } : {}), ...(slice.cut ? { cut: true } : {}) });

const whole = (key: string, value: unknown): Entry<unknown> => ({ key, texts: [], render: () => value });

const withText = (key: string, value: object, field: string, text: string | null | undefined): Entry<unknown> => ({
  key,
  texts: typeof text === "string" ? [text] : [],
  render: ([slice]) => (slice ? { ...value, [field]: slice.text, ...marks(slice) } : value),
});

const remark = (value: ContextData["discussion"][number]) =>
  withText(`${value.author}@${value.timestamp}`, value, "body", value.body);

/** A page that holds no part of the excerpt leaves the field out, since null would mean that there is none. */
const check = (value: CheckData): Entry<unknown> => {
  const { texts, annotationAt } = failureTexts(value);
  if (texts.length === 0) return whole(value.name, value);
  const { log_excerpt, ...facts } = value;
  return {
    key: value.name,
    texts,
    render: (slices) => {
      const log = slices.find((slice) => annotationAt(slice.index) === undefined);
      const annotations = slices
        .filter((slice) => slice !== log)
        .map((slice) => ({ ...annotationAt(slice.index), message: slice.text, ...marks(slice) }));
      return {
        ...facts,
        ...(log_excerpt === null ? { log_excerpt } : log && { log_excerpt: log.text, ...marks(log) }),
        annotations: value.annotations && annotations,
      };
    },
  };
};

const thread = (value: ContextData["unresolved_review_threads"][number]): Entry<unknown> => ({
  key: value.thread_id,
  texts: value.comments.map((comment) => comment.body),
  render: (slices) => ({
    ...value,
    comments: slices.map((slice) => ({ ...value.comments[slice.index], body: slice.text, ...marks(slice) })),
  }),
});

const diff = (file: ContextData["file_diffs_with_blockers"][number]) =>
  withText(file.filename, file, "diff", file.diff);

const sectionsOf = (data: ContextData) => {
  const said = peopleFirst(data);
  return inSectionOrder({
    notes: (data.notes ?? []).map((note) => whole(note.evidence, note)),
    merge_blockers: data.merge_blockers.map((blocker) => whole(blocker.detail, blocker)),
    required_checks: data.required_checks.map(check),
    optional_checks: data.optional_checks.map(check),
    ...(data.commits ? { commits: data.commits.map((commit) => whole(commit.sha, commit)) } : {}),
    reviewers_status: data.reviewers_status.map((reviewer) => whole(reviewer.username, reviewer)),
    unresolved_review_threads: said.unresolved_review_threads.map(thread),
    description: [{ key: "description", texts: [data.pr_metadata.description], render: ([slice]) => slice?.text }],
    review_summaries: said.review_summaries.map(remark),
    discussion: said.discussion.map(remark),
    bot_threads: said.bot_threads.map(thread),
    bot_reviews: said.bot_reviews.map(remark),
    bot_comments: said.bot_comments.map(remark),
    closing_issues: data.closing_issues.map((issue) => whole(issue.ref, issue)),
    changed_files: data.changed_files.map((path) => whole(path, path)),
    file_diffs_with_blockers: data.file_diffs_with_blockers.map(diff),
    ...(data.file_diffs ? { file_diffs: data.file_diffs.map(diff) } : {}),
  } satisfies Record<string, Array<Entry<unknown>>>).map(({ name, value }) => ({
    name,
    entries: withUniqueKeys(value),
  }));
};

const orderOf = (item: unknown): string => {
  const order = Predicate.isObject(item) ? (item.timestamp ?? item.file) : "";
  return typeof order === "string" ? order : "";
};

/** People are chosen first for a page, and then each list is put back in its order, by time or by path. */
const listsOf = (shown: Page<unknown>["shown"]) => {
  const lists = new Map(shown);
  for (const [bots, list] of Object.entries(LIST_OF_BOTS)) {
    const all = [...(shown.get(list) ?? []), ...(shown.get(bots) ?? [])];
    lists.set(
      list,
      all.sort((a, b) => Number(orderOf(a) > orderOf(b)) - Number(orderOf(a) < orderOf(b))),
    );
    lists.delete(bots);
  }
  return Object.fromEntries(lists);
};

/** One page of the data, as JSON that costs at most `maxCost`. */
export const contextJson = (
  data: ContextData,
  from: Positions | null,
  maxCost: number,
  cost: (value: unknown) => number,
): ContextData => {
  if (from === null && cost(data) <= maxCost) return data;
  const sections = sectionsOf(data);
  return fitPage(
    maxCost,
    (budget) => {
      const page = paginate(sections, { budget, from, cost });
      const { description, ...lists } = listsOf(page.shown);
      const shown = description?.join("") ?? "";
      const pr_metadata = {
        ...data.pr_metadata,
        description: shown,
        ...(shown === data.pr_metadata.description ? {} : { description_cut: true }),
      };
      return { ...data, ...lists, pr_metadata, ...continuation(data, page) };
    },
    cost,
  );
};
