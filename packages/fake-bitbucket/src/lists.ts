import { compare, isRecord, parseFilter, valuesAt } from "./filter.ts";
import { Refusal } from "./refusal.ts";
import { hashOf } from "./world.ts";

export interface ListRules {
  readonly pagelen?: number;
  /** A longer page is refused. Without this, it is cut to `cap`. */
  readonly refuseAbove?: number;
  readonly cap?: number;
  /** The fields that `q` and `sort` take. Without this, both are ignored. */
  readonly filterable?: RegExp;
  /** The list has no `size` or `page`, and only `next` leads to its later pages. */
  readonly opaque?: boolean;
}

const positive = (url: URL, name: string, fallback: number, limit = Number.MAX_SAFE_INTEGER) => {
  const value = Number(url.searchParams.get(name) ?? fallback);
  if (!Number.isInteger(value) || value < 1 || value > limit) throw new Refusal(400, `Invalid ${name}`);
  return value;
};

/** Applies `q` and `sort`. */
export const select = (url: URL, rows: ReadonlyArray<unknown>, filterable: RegExp) => {
  const [query, sort] = [url.searchParams.get("q"), url.searchParams.get("sort")];
  const kept = query ? rows.filter(parseFilter(query, filterable)) : rows;
  if (!sort) return kept;
  const field = sort.replace(/^-/, "");
  if (!filterable.test(field)) throw new Refusal(400, `Field "${field}" does not support sorting`);
  return kept.toSorted((a, b) => (field === sort ? 1 : -1) * compare(valuesAt(a, field)[0], valuesAt(b, field)[0]));
};

export const page = (url: URL, all: ReadonlyArray<unknown>, rules: ListRules = {}) => {
  const rows = rules.filterable ? select(url, all, rules.filterable) : all;
  const pagelen = Math.min(positive(url, "pagelen", rules.pagelen ?? 10, rules.refuseAbove), rules.cap ?? 100);
  const cursor = (number: number) => (rules.opaque ? `c${hashOf(String(number)).slice(0, 7)}` : String(number));
  const cursors = Array.from({ length: Math.ceil(rows.length / pagelen) }, (_, index) => cursor(index + 1));
  const asked = url.searchParams.get("page");
  const number = rules.opaque && asked ? cursors.indexOf(asked) + 1 : positive(url, "page", 1);
  if (number < 1) throw new Refusal(400, "Invalid page");
  const link = (to: number) => {
    const other = new URL(url);
    other.searchParams.set("page", cursor(to));
    return other.href;
  };
  return {
    values: rows.slice(pagelen * (number - 1), pagelen * number),
    pagelen,
    ...(!rules.opaque && { size: rows.length, page: number, previous: number > 1 ? link(number - 1) : undefined }),
    next: number < cursors.length ? link(number + 1) : undefined,
  };
};

type Paths = ReadonlyArray<ReadonlyArray<string>>;
const below = (paths: Paths, key: string): Paths =>
  paths.filter(([first]) => first === key || first === "*").map((path) => path.slice(1));

/** `shown` says whether the value is served when no field names it. */
const project = (value: unknown, shown: boolean, added: Paths, removed: Paths, extra: Paths): unknown => {
  if (Array.isArray(value)) return value.map((each) => project(each, shown, added, removed, extra));
  if (!isRecord(value)) return value;
  const ends = (paths: Paths) => paths.some((path) => path.length === 0);
  const entries = Object.entries(value).flatMap(([key, child]) => {
    const [add, remove, hidden] = [below(added, key), below(removed, key), below(extra, key)];
    const whole = ends(add) || (shown && !ends(hidden) && !ends(remove));
    return whole || add.length > 0 ? [[key, project(child, whole, add, remove, hidden)]] : [];
  });
  return Object.fromEntries(entries);
};

/**
 * Applies `fields`: `+a.b` adds, `-a.b` removes, and a bare name keeps only what is named, which can lose `next`.
 * The paths in `onRequest` are served only when named.
 */
export const withFields = (url: URL, body: unknown, onRequest: ReadonlyArray<string>) => {
  const names = url.searchParams.get("fields")?.split(",").filter(Boolean) ?? [];
  const paths = (list: ReadonlyArray<string>) => list.map((name) => name.replace(/^[+-]/, "").split("."));
  // A plus that was not encoded arrives as a space, and so names no field.
  const added = names.filter((name) => !name.startsWith("-"));
  const removed = names.filter((name) => name.startsWith("-"));
  const keepsDefaults = added.every((name) => name.startsWith("+"));
  return project(body, keepsDefaults, paths(added), paths(removed), paths(onRequest));
};
