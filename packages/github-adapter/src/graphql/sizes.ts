import type { GitHubError, Reason } from "../errors.ts";

/**
 * What a smaller query may cure. GitHub reports running out of time as a 502 or 504, or as a 200 whose body is empty or
 * cut short.
 */
export const HEAVY: ReadonlyArray<Reason> = ["timeout", "server_error", "too_heavy", "response_too_large"];

/** False if an outage could have caused the same error. */
export const blamesSize = ({ reason }: GitHubError): boolean => reason !== "timeout" && reason !== "server_error";

/** The steps by which a size changes. */
export interface Scale {
  readonly smaller: (size: number) => number;
  readonly larger: (size: number) => number;
}

const PAGE_STEPS = [100, 30, 10, 3, 1];

export const PAGES: Scale = {
  smaller: (size) => PAGE_STEPS.find((step) => step < size) ?? size,
  larger: (size) => PAGE_STEPS.findLast((step) => step > size) ?? size,
};

export const BATCHES: Scale = {
  smaller: (size) => Math.max(1, Math.floor(size / 2)),
  larger: (size) => Math.ceil(size * 1.5),
};

/** A size that followed a real limit is kept for this many queries, before a larger one is tried. */
const HOLD_FOR = 8;
const REMEMBERED_QUERIES = 100;

interface Memory {
  readonly size: number;
  readonly failedAt: number;
  /** The last size that worked, or 0. */
  readonly workedAt: number;
  /** Successes still to come before the size grows. */
  readonly hold: number;
  /** The failure at `failedAt` has not been disproved by a success at that size. */
  readonly suspected: boolean;
}

/** Remembers what size of each query GitHub can answer, since each one too heavy costs 10 seconds and extra points. */
export const makeSizes = ({ smaller, larger }: Scale) => {
  const memories = new Map<string, Memory>();

  /** For the query called `key`, whose size is `wanted` when all is well. */
  return (key: string, wanted: number) => ({
    toTry: (): number => Math.min(memories.get(key)?.size ?? wanted, wanted),
    /** One failure may be chance, unless it is `certain` that the size was the cause. */
    failed: (size: number, certain: boolean): void => {
      const { workedAt = 0, suspected = false } = memories.get(key) ?? {};
      if (!memories.has(key) && memories.size === REMEMBERED_QUERIES) memories.clear();
      const next = workedAt > 0 && workedAt < size ? workedAt : smaller(size);
      const hold = certain || suspected ? HOLD_FOR : 1;
      memories.set(key, { size: next, failedAt: size, workedAt: 0, hold, suspected: true });
    },
    worked: (size: number): void => {
      const memory = memories.get(key);
      // A list's last page may be short, so its success does not show that the full size works.
      if (memory === undefined || size < memory.size) return;
      const { failedAt, hold } = memory;
      const suspected = memory.suspected && size < failedAt;
      if (!suspected && size >= wanted) memories.delete(key);
      else
        memories.set(key, {
          size: hold > 1 ? size : larger(size),
          failedAt,
          workedAt: size,
          hold: hold - 1,
          suspected,
        });
    },
    /** The failures had another cause than the size. */
    forget: (): void => void memories.delete(key),
  });
};
