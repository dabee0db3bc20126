import type { ContextData } from "./context-schema.ts";

type Thread = ContextData["unresolved_review_threads"][number];

const isNew = (item: { readonly new?: boolean }): boolean => item.new === true;

/** A new reply keeps the comment that opened the thread and the one that it answers. */
const foldThread = (thread: Thread): Thread => {
  const comments = thread.comments.filter((it, place, all) => place === 0 || it.new || all[place + 1]?.new);
  const folded_comments = thread.comments.length - comments.length;
  return { ...thread, comments, ...(folded_comments > 0 ? { folded_comments } : {}) };
};

/** Leaves out, and counts, the texts that are not marked new. Blockers, checks and reviewers all stay. */
export const foldOld = (
  data: ContextData,
  since: { readonly time: string; readonly opened: boolean; readonly commits: number },
): ContextData => {
  const threads = data.unresolved_review_threads.filter(isNew).map(foldThread);
  const commits = data.commits ?? [];
  const lists = {
    unresolved_review_threads: threads,
    review_summaries: data.review_summaries.filter(isNew),
    discussion: data.discussion.filter(isNew),
    changed_files: commits.length > 0 ? data.changed_files : [],
    file_diffs_with_blockers: data.file_diffs_with_blockers.filter((diff) =>
      threads.some((thread) => thread.file === diff.filename),
    ),
  };
  const foldDescription = !since.opened && data.pr_metadata.description !== "";
  const counts = [
    ...(Object.keys(lists) as Array<keyof typeof lists>).map((it) => [it, data[it].length - lists[it].length] as const),
    ["commits", since.commits - commits.length] as const,
    ["description", foldDescription ? 1 : 0] as const,
  ];
  return {
    ...data,
    ...lists,
    pr_metadata: foldDescription ? { ...data.pr_metadata, description: "", description_cut: true } : data.pr_metadata,
    since: { time: since.time, folded: Object.fromEntries(counts.filter(([, count]) => count > 0)) },
  };
};
