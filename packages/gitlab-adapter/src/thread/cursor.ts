import type { PageRequest } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Api } from "../api/api.ts";
import { type Paged, Thread } from "../api/rows.ts";
import type { ListArguments } from "../api/selections.ts";
import { GitLabError } from "../errors.ts";
import { stateOf } from "./headers.ts";

const GRAPHQL = "graphql:";

/** GitLab's `closed` leaves out what was merged, so those come from the list of every state. */
export const listOf = ({ state, size, after }: PageRequest, canMerge: boolean): ListArguments => ({
  state: state === "open" ? "opened" : state === "closed" && !canMerge ? "closed" : "all",
  size: Math.min(Math.max(1, size), 100),
  after: after?.startsWith(GRAPHQL) ? after.slice(GRAPHQL.length) : null,
});

export const isInState =
  ({ state }: PageRequest) =>
  (row: Thread) =>
    state !== "closed" || stateOf(row.state) !== "open";

/** A walk stays on the API that it began on. */
export const allowsGraphql = ({ after }: PageRequest): boolean => after === null || after.startsWith(GRAPHQL);

/** Undefined for a page that lacks a row, or the way on. */
export const wholePage = (page: ReturnType<typeof Paged<typeof Thread>>["Type"] | null | undefined) => {
  if (!page?.page_info || page.rows.includes(null)) return undefined;
  const { has_next_page, end_cursor } = page.page_info;
  if (has_next_page && !end_cursor) return undefined;
  return { rows: page.rows.filter((row) => row !== null), next: has_next_page ? GRAPHQL + end_cursor : null };
};

/** The cursor holds only numbers, so that one from elsewhere cannot send the token to another address. */
export const readRestPage = Effect.fnUntraced(function* (
  api: Api,
  route: {
    readonly path: string;
    readonly subject: string;
    readonly search?: Readonly<Record<string, string | undefined>>;
  },
  request: PageRequest,
  list: ListArguments,
) {
  const [, page, per_page] = /^rest:(\d+):(\d+)$/.exec(request.after ?? `rest:1:${list.size}`) ?? [];
  if (page === undefined) {
    const message =
      "GitLab could not go on from where the list stopped. Send the request again, to start from the top.";
    return yield* new GitLabError({ status: "retryable", reason: "invalid_cursor", message });
  }
  const search = { ...route.search, state: list.state, order_by: "updated_at", sort: "desc", per_page, page };
  const { value, next, headers } = yield* api.transport.page(
    api.route(route.path, route.subject, search),
    Schema.Array(Thread),
  );
  const total = headers.get("x-total");
  return {
    rows: value,
    next: next || headers.get("x-next-page") ? `rest:${Number(page) + 1}:${per_page}` : null,
    total: total ? Number(total) : null,
  };
});
