import type { Batch } from "../../packages/core/src/index.ts";
import type { StoredThread, TargetCoverage } from "../../packages/corpus/src/index.ts";
import type { Pullscope, Refusal } from "../../packages/workflows/src/index.ts";
import type { Repository, Thread } from "../world/truth.ts";
import type { World } from "../world/world.ts";
import { FACET_VIEWS } from "./facets.ts";

export const NO_BUDGET = { max_chars: 2_000_000 };

export const dataOf = <A>(answer: { outcome: "complete" | "partial" | "failed"; data: A } | Refusal): A => {
  if (answer.outcome === "error") throw new Error(`A call was refused: ${JSON.stringify(answer.problem)}`);
  return answer.data;
};

/** What the corpus says of the whole world, through the offline tools. */
export const readStored = async (pullscope: Pullscope, world: World) => {
  const targets = world.repositories.flatMap(({ names }) => names);
  const repositories = new Map<Repository, TargetCoverage>();
  for (const { key, value } of dataOf(await pullscope.call("corpus.get_coverage", { targets, ...NO_BUDGET })).items) {
    if (value) repositories.set(world.repositoryNamed(key) as Repository, value as TargetCoverage);
  }
  const refs = [...repositories].flatMap(([{ threads }, { ref }]) => threads.map(({ suffix }) => ref + suffix));
  const facets = Object.keys(FACET_VIEWS) as Array<keyof typeof FACET_VIEWS>;
  const threads = new Map<Thread, StoredThread>();
  const gone = new Set<Thread>();
  for (let start = 0; start < refs.length; start += 100) {
    const input = { threads: refs.slice(start, start + 100), view: "full" as const, facets, ...NO_BUDGET };
    for (const item of (dataOf(await pullscope.call("corpus.get_threads", input)) as Batch<unknown>).items) {
      const thread = world.threadAt(item.key) as Thread;
      if (item.value) threads.set(thread, item.value as StoredThread);
      else if (item.status !== "complete" && ["deleted", "transferred"].includes(item.reason)) gone.add(thread);
    }
  }
  const portfolio = dataOf(await pullscope.call("corpus.list_pull_request_portfolio", { limit: 1 })).coverage;
  return { repositories, threads, gone, portfolio };
};

export type Stored = Awaited<ReturnType<typeof readStored>>;

export const listingOf = (stored: Stored, repository: Repository, kind: Thread["kind"]) =>
  stored.repositories.get(repository)?.facets.find(({ facet }) => facet === `${kind}s`);

/** When a complete part was read. NaN for any other, which no comparison of times accepts. */
export const completeAt = (part: { status: string; observed_at: string | null } | undefined): number =>
  part?.status === "complete" ? Date.parse(part.observed_at ?? "") : Number.NaN;
