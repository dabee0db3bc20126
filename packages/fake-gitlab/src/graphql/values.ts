import { isBot } from "../world/access.ts";
import type { Project, View } from "../world/model.ts";

/** One request. It carries the way back to a project, which the modules under `projects.ts` cannot import. */
export interface Scope extends View {
  projectNode(project: Project | null): object | null;
}

export interface PageArguments {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

export const globalId = (type: string, id: number | string): string => `gid://gitlab/${type}/${id}`;

/** GraphQL drops the milliseconds that REST gives. */
export const time = (ms: number | null): string | null =>
  ms === null ? null : `${new Date(ms).toISOString().slice(0, 19)}Z`;

export const userNode = ({ world }: View, username: string) => ({
  id: globalId("User", world.userId(username)),
  username,
  name: username,
  bot: isBot(username),
  webUrl: `${world.url}/${username}`,
});

/** How a cursor marks a row. `compare` is positive for the rows after the mark. */
interface Marks<T> {
  of(row: T, index: number): Array<number>;
  compare(row: T, index: number, mark: Array<number>): number;
}

const BY_OFFSET: Marks<unknown> = { of: (_row, index) => [index], compare: (_row, index, [mark = 0]) => index - mark };

const decode = (cursor: string): Array<number> => {
  const mark = Buffer.from(cursor, "base64url").toString();
  if (!/^\d+(,\d+)*$/.test(mark)) throw new Error("Please provide a valid cursor");
  return mark.split(",").map(Number);
};

/** A page of more than 100 is cut without a word. */
export const connection = <T>(
  rows: Array<T>,
  { first, last, after, before }: PageArguments,
  node: (row: T) => unknown,
  marks: Marks<T> = BY_OFFSET,
) => {
  const indexOf = (cursor: string, least: number) => {
    const mark = decode(cursor);
    const index = rows.findIndex((row, at) => marks.compare(row, at, mark) >= least);
    return index < 0 ? rows.length : index;
  };
  let start = after ? indexOf(after, 1) : 0;
  let end = before ? indexOf(before, 0) : rows.length;
  if (typeof last === "number") start = Math.max(start, end - Math.min(last, 100));
  else end = Math.min(end, start + Math.max(0, Math.min(first ?? 100, 100)));
  const edges = rows.slice(start, end).map((row, at) => ({
    cursor: Buffer.from(marks.of(row, start + at).join()).toString("base64url"),
    node: node(row),
  }));
  return {
    count: rows.length,
    edges,
    nodes: edges.map((edge) => edge.node),
    pageInfo: {
      hasNextPage: end < rows.length,
      hasPreviousPage: start > 0,
      startCursor: edges[0]?.cursor,
      endCursor: edges.at(-1)?.cursor,
    },
  };
};

export const userConnection =
  (view: View, names: Array<string> = []) =>
  (page: PageArguments) =>
    connection(names, page, (name) => userNode(view, name));
