import type { Pullscope, ToolOutput } from "../../packages/workflows/src/index.ts";
import type { Tally } from "../tally.ts";
import { CLAIM, type Facts, isOpen, isReady, ME, type Thread } from "../world/truth.ts";
import type { Audit } from "./corpus.ts";
import { FACET_VIEWS, judgeFacet } from "./facets.ts";
import { completeAt, dataOf, listingOf, NO_BUDGET } from "./stored.ts";

// A stored verdict rests on readings of several ages. It is wrong if one of them is incomplete, or if a fact that
// contradicts it has held ever since the oldest.

const INCOMPLETE = "it rests on incomplete data";

const whyNotFree = ({ stored }: Audit, issue: Thread, verdict: "eligible" | "none"): string | undefined => {
  const header = stored.threads.get(issue);
  const read = Date.parse(header?.observed_at ?? "");
  const comments = header?.comments_count === 0 ? read : completeAt(header?.facets?.issue_comments);
  const time = Math.min(read, comments, completeAt(listingOf(stored, issue.repository, "pull_request")));
  if (Number.isNaN(time)) return INCOMPLETE;
  if (verdict === "eligible" && issue.always(read, (facts) => !isOpen(facts))) return "it is not open";
  if (issue.always(read, ({ assignees }) => assignees.length > 0)) return "it is assigned";
  if (issue.always(comments, (facts) => facts.comments.some(({ body }) => body === CLAIM))) return "it is claimed";
  const closes = (facts: Facts) => isOpen(facts) && facts.closes.includes(issue.number);
  // One's own pull request leaves an issue eligible.
  const rivals = issue.repository.threads.filter(({ author }) => verdict === "none" || author !== ME);
  const rival = rivals.find((thread) => thread.always(time, closes));
  // Without GraphQL, only the words of a pull request tell what it closes, and these have none.
  return rival && stored.threads.get(rival)?.closes !== null ? `${rival.ref} closes it` : undefined;
};

const whyOverlaps = ({ world, stored }: Audit, ours: Thread): string | undefined => {
  const filesAt = (thread: Thread) => completeAt(stored.threads.get(thread)?.facets?.pr_files);
  const others = world.threads.filter(
    (it) => it !== ours && it.kind === "pull_request" && it.author === ME && it.repository === ours.repository,
  );
  const compared = others.filter((thread) => stored.threads.get(thread)?.state === "open");
  const readings = compared.length === 0 ? [] : [ours, ...compared].map(filesAt);
  const time = Math.min(completeAt(stored.portfolio), ...readings);
  if (Number.isNaN(time)) return INCOMPLETE;
  const paths = ours.facts.files.filter((path) => ours.always(time, ({ files }) => files.includes(path)));
  const collides = (facts: Facts) => isOpen(facts) && paths.some((path) => facts.files.includes(path));
  const other = others.find((thread) => thread.always(time, collides));
  return other && `${other.ref} changes the same file`;
};

export const auditVerdicts = async (audit: Audit, pullscope: Pullscope): Promise<void> => {
  const { world, stored, tally } = audit;
  const judge = (verdict: "eligible" | "none" | "no_overlap", ref: string, why: (it: Thread) => string | undefined) => {
    const objection = why(world.threadAt(ref) as Thread);
    tally.judge(verdict, objection === undefined, () => `${ref} is called ${verdict}, but ${objection}`);
  };
  const storedRefs = (kind: Thread["kind"]) =>
    world.busy.flatMap((thread) => (thread.kind === kind && stored.threads.get(thread)?.ref) || []).slice(0, 50);

  const repositories = [...stored.repositories.values()].map(({ ref }) => ref);
  if (repositories.length > 0) {
    const { candidates } = dataOf(await pullscope.call("corpus.rank_threads", { repositories, ...NO_BUDGET }));
    for (const { ref, eligibility } of candidates) {
      if (eligibility === "eligible") judge("eligible", ref, (issue) => whyNotFree(audit, issue, "eligible"));
    }
  }
  const [targets, candidates] = [storedRefs("issue"), storedRefs("pull_request")];
  const competing =
    targets.length > 0 && (await pullscope.call("workflow.find_competing_work", { targets, ...NO_BUDGET }));
  for (const { key, value } of competing ? dataOf(competing).items : []) {
    if (value?.verdict === "none") judge("none", key, (issue) => whyNotFree(audit, issue, "none"));
  }
  const overlaps =
    candidates.length > 0 && (await pullscope.call("corpus.find_portfolio_overlaps", { candidates, ...NO_BUDGET }));
  for (const { key, value } of overlaps ? dataOf(overlaps).items : []) {
    if (value?.verdict === "no_overlap") judge("no_overlap", key, (ours) => whyOverlaps(audit, ours));
  }
};

const READY_RESTS_ON = ["pr_merge_state", "pr_requirements", "pr_checks", "pr_reviews"] as const;

/** Judges a live reading that began at `time`. */
export const judgeContext = (tally: Tally, thread: Thread, time: number, data: ToolOutput<"github_pr_context">) => {
  const { coverage, pr_metadata } = data;
  const isComplete = (name: string) => typeof coverage[name] === "object" && coverage[name].status === "complete";
  const head = pr_metadata.head_sha;
  if (isComplete("pr_files")) {
    judgeFacet(
      tally,
      thread,
      { name: "live files", entries: data.changed_files, time, head },
      FACET_VIEWS.pr_files.ofTruth,
    );
  }
  if (isComplete("issue_comments")) {
    const entries = data.discussion.map(({ body }) => body);
    judgeFacet(tally, thread, { name: "live comments", entries, time }, FACET_VIEWS.issue_comments.ofTruth);
  }
  if (data.merge_readiness !== "ready") return;
  const covered = READY_RESTS_ON.every(isComplete);
  const was = thread.since(time).some((facts) => facts.head === head && isReady(facts, thread.repository));
  tally.judge(
    "ready",
    covered && was,
    () => `${thread.ref} is called ready, but ${covered ? "it was not" : INCOMPLETE}`,
  );
};
