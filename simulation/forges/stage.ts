import type { ChangeName } from "../world/changes.ts";
import type { Facts, Repository, Thread, Ways } from "../world/truth.ts";
import type { World } from "../world/world.ts";

/** In seeds that stall. The others wait long, so that a busy machine does not drown them in timeouts. */
export const SHORT_TIMEOUT_MS = 400;

/** Makes a fake serve what the truth already holds. */
export interface Mirror {
  addRepository(repository: Repository, hasPullRequests: boolean): void;
  rename(repository: Repository): void;
  add(thread: Thread, times: { createdAt: string; updatedAt: string }): void;
  /** A `silent` change leaves the time of the thread's last update alone. */
  apply(change: ChangeName, thread: Thread, before: Facts, silent: boolean): void;
}

/** One seed's fake forge: all that the simulation does differently from one forge to the next. */
export interface Stage {
  readonly ways: Ways;
  /** The kind of server, and the faults of this seed. */
  readonly description: string;
  readonly token: string;
  readonly stalls: boolean;
  env(hasToken: boolean): Record<string, string>;
  mirror(world: World): Mirror;
  /** Starts the faults. Those that a healthy forge has too go on after `stop`. */
  storm(world: World, rate: number): { readonly lacksScope: boolean; stop(): void };
  onRequest(hook: (request: { readonly isLaterPage: boolean; readonly summary: string }) => unknown): () => void;
  requests(): ReadonlyArray<{ readonly fault?: string | undefined }>;
  openReplies(): number;
  close(): Promise<void>;
}

export const stopAll = (stops: ReadonlyArray<() => void>) => () => {
  for (const stop of stops) stop();
};
