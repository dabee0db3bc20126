import * as Context from "effect/Context";

export interface RequestBudget {
  readonly limit: number;
  /** Requests sent under this budget, retries and redirects included. */
  readonly used: number;
  /** Takes one request, unless none is left. */
  readonly take: () => boolean;
}

/** Use it to cap the requests of one call, or of several that share the budget. */
export const makeRequestBudget = (limit: number): RequestBudget => {
  let used = 0;
  return {
    limit,
    get used() {
      return used;
    },
    take: () => {
      const allowed = used + 1 <= limit;
      if (allowed) used += 1;
      return allowed;
    },
  };
};

/** Bounds the requests of the work that it is provided to. Once it is spent, they fail with `request_budget`. */
export const RequestBudget = Context.Reference<RequestBudget>("@pullscope/github-adapter/RequestBudget", {
  defaultValue: () => makeRequestBudget(Number.POSITIVE_INFINITY),
});
