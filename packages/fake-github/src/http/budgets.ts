import type { FakeGitHubOptions } from "../inputs.ts";
import type { Viewer } from "./context.ts";
import type { LoggedRequest } from "./fault-types.ts";

export type Resource = "core" | "search" | "graphql";

export interface Budget {
  resource: Resource;
  limit: number;
  used: number;
  /** Epoch seconds. */
  reset: number;
}

export const remaining = (budget: Budget): number => Math.max(0, budget.limit - budget.used);

export const resourceOf = (request: LoggedRequest): Resource =>
  request.api === "graphql" ? "graphql" : request.path.startsWith("/search/") ? "search" : "core";

export const budgetHeaders = (budget: Budget): Record<string, string> => ({
  "x-ratelimit-limit": String(budget.limit),
  "x-ratelimit-remaining": String(remaining(budget)),
  "x-ratelimit-used": String(budget.used),
  "x-ratelimit-reset": String(budget.reset),
  "x-ratelimit-resource": budget.resource,
});

/** One budget for each account and resource. */
export class Budgets {
  /** Enterprise Server has no limits unless an administrator sets them. */
  readonly enforced: boolean;
  readonly #limits: NonNullable<FakeGitHubOptions["rateLimits"]>;
  readonly #open = new Map<string, Budget>();

  constructor({ enterprise, rateLimits }: FakeGitHubOptions) {
    this.enforced = !enterprise || rateLimits !== undefined;
    this.#limits = rateLimits ?? {};
  }

  of(viewer: Viewer | undefined, resource: Resource): Budget {
    const key = JSON.stringify([resource, viewer?.login, viewer !== undefined]);
    const now = Math.floor(Date.now() / 1000);
    const open = this.#open.get(key);
    if (open && open.reset > now) return open;
    const budget = {
      resource,
      limit: this.#limit(viewer, resource),
      used: 0,
      reset: now + (resource === "search" ? 60 : 3600),
    };
    this.#open.set(key, budget);
    return budget;
  }

  #limit(viewer: Viewer | undefined, resource: Resource): number {
    if (!viewer) return { core: this.#limits.anonymous ?? 60, search: 10, graphql: 0 }[resource];
    return this.#limits[resource] ?? (resource === "search" ? 30 : viewer.login === null ? 1000 : 5000);
  }
}
