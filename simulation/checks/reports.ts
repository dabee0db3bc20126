import type { Job } from "../../packages/workflows/src/index.ts";
import { keysOf, type Request } from "../requests.ts";
import type { Tally } from "../tally.ts";
import type { Repository, Thread } from "../world/truth.ts";
import type { World } from "../world/world.ts";

const STATUS_FACETS = ["pr_details", "pr_reviews", "pr_checks", "pr_review_threads", "pr_merge_state", "pr_files"];

/** What jobs have reported complete, each with the time at which the latest of them was asked for. */
export class Reported {
  readonly #parts = new Map<Thread | Repository | World, Map<string, number>>();

  add(owner: Thread | Repository | World, part: string, time: number): void {
    const parts = this.#parts.get(owner) ?? new Map();
    this.#parts.set(owner, parts.set(part, Math.max(time, parts.get(part) ?? 0)));
  }

  at(owner: Thread | Repository | World, part: string): number | undefined {
    return this.#parts.get(owner)?.get(part);
  }
}

const leadsTo = (asked: Thread | undefined, given: Thread): boolean =>
  asked !== undefined && (asked === given || leadsTo(asked.movedTo, given));

const partsOf = ({ tool, input }: Request, { kind }: Thread): Array<string> =>
  (tool === "github.sync_pull_request_status" ? STATUS_FACETS : (input.facets ?? []))
    .map((name) => name.replace("pr_review_comments", "pr_review_threads"))
    .filter((name) => kind === "pull_request" || name.startsWith("issue_"));

/** Judges the order of an ended job's items, and notes what the complete ones vouch for. */
export const receive = (world: World, reported: Reported, tally: Tally, request: Request, job: Job): void => {
  const items = job.result?.items ?? [];
  const asked = Date.parse(job.created_at);
  const keys = keysOf(request);
  const given = items.map(({ key }) => key);
  if (keys && keys.length > 1) tally.judge("order", `${keys}` === `${given}`, () => `asked for ${keys}, got ${given}`);
  if (!keys && job.status === "succeeded" && job.result?.status === "complete") reported.add(world, "authored", asked);

  for (const { key, status, value } of items) {
    if (status !== "complete") continue;
    const { ref, repository: name, truncated } = value as { ref: string; repository?: string; truncated?: boolean };
    const misplaced = () => `the item for ${key} holds ${JSON.stringify(value)}`;
    if (request.input.repositories) {
      const repository = world.repositoryNamed(name ?? ref);
      tally.judge("order", repository !== undefined && repository === world.repositoryNamed(key), misplaced);
      const { kind = "both", state = "open" } = request.input;
      if (!repository || request.tool !== "github.sync_threads" || truncated || state === "closed") continue;
      for (const listed of kind === "both" ? ["issue", "pull_request"] : [kind])
        reported.add(repository, listed, asked);
    } else {
      const thread = world.threadAt(ref);
      tally.judge("order", thread !== undefined && leadsTo(world.threadAt(key), thread), misplaced);
      if (thread) for (const part of ["header", ...partsOf(request, thread)]) reported.add(thread, part, asked);
    }
  }
};
