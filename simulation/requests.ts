import type { Random } from "./random.ts";
import type { Repository, Thread } from "./world/truth.ts";
import type { World } from "./world/world.ts";

export interface Request {
  readonly tool: string;
  readonly input: {
    readonly repositories?: Array<string>;
    readonly threads?: Array<string>;
    readonly pull_requests?: Array<string>;
    readonly facets?: Array<string>;
    readonly kind?: string;
    readonly state?: string;
    readonly limit_per_repository?: number;
  };
}

const HYDRATED = ["issue_timeline", "pr_details", "pr_reviews", "pr_review_comments", "pr_files"];
const BATCHES = ["repositories", "threads", "pull_requests"] as const;

/** Undefined for a request that finds its own items. */
export const keysOf = ({ input }: Request): Array<string> | undefined =>
  BATCHES.map((name) => input[name]).find((keys) => keys !== undefined);

export const withKeys = ({ tool, input }: Request, keys: Array<string>): Request => {
  const name = BATCHES.find((batch) => input[batch]);
  return { tool, input: name ? { ...input, [name]: keys } : input };
};

/** As users write it: under any name that it has had, and in any case. */
const nameOf = (random: Random, { names }: Repository) =>
  random.chance(0.1) ? random.pick(names).toUpperCase() : random.pick(names);

export const refOf = (random: Random, thread: Thread): string => nameOf(random, thread.repository) + thread.suffix;

export const busyPullRequests = (world: World): Array<Thread> =>
  world.busy.filter(({ kind }) => kind === "pull_request");

export const randomRequest = (random: Random, world: World, hasToken: boolean): Request => {
  const noise = () => random.some(["not a ref", `${world.repositories[0]?.names[0]}#9999`], 0.15);
  const batch = (threads: Array<Thread>) => [
    ...random.list(1, 3, () => refOf(random, random.pick(threads))),
    ...noise(),
    ...random.some(threads, 0.4).map((thread) => refOf(random, thread)),
    ...(world.long && threads.includes(world.long) ? [world.long.ref] : []),
  ];
  const repositories = random.list(1, 3, () => nameOf(random, random.pick(world.repositories)));
  const listing = () => ({
    tool: "github.sync_threads",
    input: {
      repositories,
      kind: random.pick(["both", "both", "both", "issue", "pull_request"]),
      state: random.pick(["open", "open", "open", "all", "closed"]),
      limit_per_repository: random.pick([5000, 5000, 5000, 5000, 3]),
    },
  });
  const hydration = () => ({
    tool: "github.hydrate_threads",
    input: { threads: batch(world.busy), facets: ["issue_comments", ...random.some(HYDRATED, 0.4)] },
  });
  return random.pick<() => Request>([
    listing,
    listing,
    listing,
    hydration,
    hydration,
    () => ({ tool: "github.sync_threads", input: { threads: batch(world.busy) } }),
    () => ({ tool: "github.sync_repository_metadata", input: { repositories } }),
    () => ({ tool: "github.sync_pull_request_status", input: { pull_requests: batch(busyPullRequests(world)) } }),
    hasToken ? () => ({ tool: "github.sync_authored_pull_requests", input: {} }) : listing,
  ])();
};

/** All that it takes to know the busy part of the world. */
export const requestsForEverything = (world: World, hasToken: boolean): Array<Request> => {
  const repositories = world.repositories.flatMap(({ names }) => names.slice(-1));
  const refs = (threads: Array<Thread>) => threads.map(({ ref }) => ref);
  return [
    { tool: "github.sync_repository_metadata", input: { repositories } },
    { tool: "github.sync_threads", input: { repositories } },
    ...(hasToken ? [{ tool: "github.sync_authored_pull_requests", input: {} }] : []),
    { tool: "github.hydrate_threads", input: { threads: refs(world.busy), facets: ["issue_comments", "pr_files"] } },
  ];
};
