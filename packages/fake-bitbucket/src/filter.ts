import { Refusal } from "./refusal.ts";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Every value at a dotted path, through lists too. */
export const valuesAt = (row: unknown, path: string): Array<unknown> =>
  path
    .split(".")
    .reduce<Array<unknown>>((rows, key) => rows.flatMap((each) => (isRecord(each) ? each[key] : null) ?? null), [row]);

const DATE = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d)?)?$/;
const comparable = (value: unknown) => {
  if (typeof value !== "string" || !DATE.test(value)) return value;
  // Without a zone the service reads UTC, where `Date` would read local time.
  return Date.parse(/T[\d:.]+$/.test(value) ? `${value}Z` : value);
};

/** NaN for values that have no order. */
export const compare = (left: unknown, right: unknown) => {
  const [a, b] = [comparable(left), comparable(right)];
  if (a === b) return 0;
  if (typeof a === "number" && typeof b === "number") return a - b;
  if (typeof a === "string" && typeof b === "string") return a < b ? -1 : 1;
  return Number.NaN;
};

const OPERATORS: Record<string, (value: unknown, literal: unknown) => boolean> = {
  "=": (value, literal) => compare(value, literal) === 0,
  ">": (value, literal) => compare(value, literal) > 0,
  ">=": (value, literal) => compare(value, literal) >= 0,
  "<": (value, literal) => compare(value, literal) < 0,
  "<=": (value, literal) => compare(value, literal) <= 0,
  "~": (value, literal) => typeof value === "string" && value.toLowerCase().includes(String(literal).toLowerCase()),
};

type Test = (row: unknown) => boolean;

/** Reads the language of `q`. A field that `filterable` does not match is refused. */
export const parseFilter = (query: string, filterable: RegExp): Test => {
  const tokens: Array<string> = query.match(/"(?:\\.|[^"\\])*"|[!<>]=|![~]|[\w.:+-]+|\S/g) ?? [];
  const invalid = () => new Refusal(400, `Invalid filter query expression: ${query}`);
  const take = (word: string) => tokens[0]?.toUpperCase() === word && tokens.shift() !== undefined;
  const need = (word: string) => {
    if (!take(word)) throw invalid();
  };
  const separated = <A>(word: string, part: () => A) => {
    const parts = [part()];
    while (take(word)) parts.push(part());
    return parts;
  };
  const literal = (): unknown => {
    const token = tokens.shift() ?? "";
    if (/^".*"$/s.test(token)) return token.slice(1, -1).replace(/\\(.)/g, "$1");
    if (/^(null|true|false|0|-?[1-9]\d*)$/.test(token)) return JSON.parse(token);
    if (DATE.test(token)) return token;
    throw invalid();
  };
  const condition = (): Test => {
    if (take("(")) {
      const inner = either();
      need(")");
      return inner;
    }
    const field = tokens.shift() ?? "";
    if (!filterable.test(field)) throw new Refusal(400, `Field "${field}" does not support filtering`);
    const negated = take("NOT") || tokens[0]?.startsWith("!") === true;
    const isList = take("IN");
    const holds = OPERATORS[isList ? "=" : (tokens.shift() ?? "").replace(/^!/, "")];
    if (!holds) throw invalid();
    if (isList) need("(");
    const literals = isList ? separated(",", literal) : [literal()];
    if (isList) need(")");
    return (row) => valuesAt(row, field).some((value) => literals.some((each) => holds(value, each))) !== negated;
  };
  const either = (): Test => {
    const groups = separated("OR", () => separated("AND", condition));
    return (row) => groups.some((group) => group.every((test) => test(row)));
  };
  const test = either();
  if (tokens.length > 0) throw invalid();
  return test;
};
