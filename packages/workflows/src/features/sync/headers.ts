import { formatRepositoryRef, type Problem, type ThreadHeader, type ThreadRef, threadName } from "@pullscope/core";
import { CorpusWriter } from "@pullscope/corpus";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { now } from "../../kit/environment/clock.ts";
import { Forges } from "../../kit/forges/forges.ts";
import { splitAnswers, type Target } from "../../kit/jobs/targets.ts";

type Thread = Target<ThreadRef>;
type Placed = Pick<ThreadHeader, "repository" | "repository_id" | "number" | "kind">;

/** `not_found` is not among them: a repository that this token cannot see may still have the thread. */
const isGone = ({ reason }: Problem): boolean => reason === "thread_not_found" || reason === "gone";

/** Records the threads that are no longer where they were asked for, and the former names of renamed repositories. */
export const recordMoves = Effect.fnUntraced(function* (
  found: ReadonlyArray<readonly [Thread, Placed]>,
  missed: ReadonlyArray<readonly [Thread, { readonly problem: Problem }]>,
  observed_at: string,
) {
  const corpus = yield* CorpusWriter;
  const gone = [
    ...missed.filter(([, { problem }]) => isGone(problem)).map(([{ name }]) => ({ ref: name })),
    ...found
      .filter(([{ ref }, header]) => ref.number !== header.number)
      .map(([{ name }, header]) => ({ ref: name, moved_to: threadName(header) })),
  ];
  if (gone.length > 0) yield* corpus.markGone(gone, observed_at);

  const renamed = new Map<string, Placed>();
  for (const [{ ref }, header] of found) {
    const asked = formatRepositoryRef(ref).toLowerCase();
    if (ref.number === header.number && asked !== header.repository.toLowerCase()) renamed.set(asked, header);
  }
  for (const [requested_as, header] of renamed) {
    const repository = { id: header.repository_id, ref: header.repository, requested_as };
    yield* corpus.putThreads({ headers: [], observed_at, repository, deferred: true });
  }
});

export const syncHeaders = Effect.fnUntraced(function* (targets: ReadonlyArray<Thread>) {
  if (targets.length === 0) return { found: [], missed: [] };
  const observed_at = yield* now;
  const answers = yield* Forges.use((forges) => forges.threadHeaders(targets.map(({ ref }) => ref)));
  const { found, missed } = splitAnswers(targets, answers);
  const headers = found.map(([, header]) => header);
  yield* CorpusWriter.use((corpus) => corpus.putThreads({ headers, observed_at, deferred: true }));
  yield* recordMoves(found, missed, observed_at);
  return { found, missed };
});

/**
 * Fetches stored open threads that a whole list of open ones left out, to learn whether each closed, moved or is gone. One
 * that cannot be read still passes for open, so the answer is why the stored list may be wrong, with a passing fault first.
 */
export const syncAbsent = Effect.fnUntraced(function* (names: ReadonlyArray<string>) {
  const { parser } = yield* Forges;
  const targets = names.flatMap((name) =>
    Result.match(parser.thread(name), { onSuccess: (ref) => [{ ref, name, items: [] }], onFailure: () => [] }),
  );
  const { missed } = yield* syncHeaders(targets);
  // A repository that can no longer be seen would keep the list partial for ever.
  const problems = missed.map(([, { problem }]) => problem).filter((it) => !isGone(it) && it.reason !== "not_found");
  return problems.find(({ status }) => status === "retryable") ?? problems[0];
});
