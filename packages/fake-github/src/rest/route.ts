import type { Context } from "../http/context.ts";
import { json, type Reply } from "../http/reply.ts";
import type { Repository } from "../world/repository.ts";

/** A path under `/repos/{owner}/{repo}`, and its answer: `undefined` is 404. Captures arrive decoded. */
export type Route = [
  path: RegExp,
  answer: (context: Context, repository: Repository, ...captures: Array<string>) => Reply | undefined,
];

const positive = (value: string | undefined, fallback: number): number =>
  Number(value) >= 1 ? Math.floor(Number(value)) : fallback;

export const pageOf = ({ request }: Context): { page: number; size: number } => ({
  page: positive(request.search.page, 1),
  size: Math.min(100, positive(request.search.per_page, 30)),
});

export const link = ({ api, request }: Context, rel: string, change: Record<string, string>): string =>
  `<${api}${request.path}?${new URLSearchParams({ ...request.search, ...change })}>; rel="${rel}"`;

export const paginate = <T>(
  context: Context,
  items: Array<T>,
  shape: (item: T) => unknown,
  wrap: (rows: Array<unknown>) => unknown = (rows) => rows,
): Reply => {
  const { page, size } = pageOf(context);
  const last = Math.ceil(items.length / size);
  const targets = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const links = Object.entries(targets).map(([rel, target]) => link(context, rel, { page: String(target) }));
  const rows = items.slice((page - 1) * size, page * size).map((item) => shape(item));
  return json(wrap(rows), 200, links.length > 0 ? { link: links.join(", ") } : {});
};
