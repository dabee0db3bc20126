import type { Problem } from "@pullscope/core";
import type { Errors } from "./errors.ts";
import { type Caller, describeWait } from "./reply.ts";

/** Stands for one call or one run of a job. Null when the caller did not say which requests belong together. */
export type Attempt = object | null;

/** GitHub locks an account out after several bad tokens in a short time, and does not say how many. */
const REJECTIONS_BEFORE_PAUSE = 6;
const FIRST_PAUSE_MS = 15_000;
const LONGEST_PAUSE_MS = 2 * 60_000;
const FORGET_AFTER_MS = 5 * 60_000;

/**
 * Tells a bad token from the stray 401 that a good one gets now and then. A second rejection ends an attempt, and the
 * next attempt asks the forge afresh. Only a long run of rejections holds a new attempt back.
 */
export const makeRejections = <E extends Problem>({ name, failed }: Errors<E>) => {
  let inARow = 0;
  let latestAt = 0;
  let ended = new WeakMap<object, E>();

  const forget = (): void => {
    if (inARow > 0) ended = new WeakMap();
    inARow = 0;
  };

  const inDoubt = (caller: Caller): boolean => {
    if (caller.now() - latestAt > FORGET_AFTER_MS) forget();
    return inARow > 0;
  };

  const obstacle = (attempt: Attempt, caller: Caller): E | undefined => {
    if (!inDoubt(caller)) return undefined;
    const verdict = attempt && ended.get(attempt);
    if (verdict) return verdict;
    if (inARow < REJECTIONS_BEFORE_PAUSE) return undefined;
    const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** (inARow - REJECTIONS_BEFORE_PAUSE), LONGEST_PAUSE_MS);
    const waitMs = latestAt + pauseMs - caller.now();
    if (waitMs <= 0) return undefined;
    return failed(
      "authentication_failed",
      `Authentication failed: ${name} rejected the token ${inARow} times in a row. To avoid a lock-out it is not sent ` +
        `again before ${describeWait(waitMs, caller)}. Put a valid one in ${caller.tokenVariable}.`,
    );
  };

  /** A first rejection may be stray. Requests that were in flight together count as one. */
  const suspect = (caller: Caller): void => {
    inARow = Math.max(inARow, 1);
    latestAt = caller.now();
  };

  /** For the rejection of a request that was sent while the token was already in doubt. */
  const confirm = (attempt: Attempt, error: E, caller: Caller): void => {
    inARow += 1;
    latestAt = caller.now();
    if (attempt) ended.set(attempt, error);
  };

  return { inDoubt, obstacle, suspect, confirm, forget };
};
