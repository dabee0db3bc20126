export type Table = Readonly<Record<string, unknown>>;

/** The name of the entry in a client's file. */
export const SERVER = "pullscope";

/** Why a file must be left alone. It never quotes the file, which may hold other servers' secrets. */
export class Unusable extends Error {}

export interface Format {
  /** A file with no data in it gives an empty table. Throws `Unusable`. */
  readonly parse: (text: string) => unknown;
  /** Sets these fields of the entry, which is made if it is missing. */
  readonly setFields: (text: string, section: string, fields: Table) => string;
}

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

export const lineEndOf = (text: string): string => /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";

/** Adds a block as the last lines of a file. */
export const appendBlock = (text: string, block: string): string => {
  const lineEnd = lineEndOf(text);
  const unfinished = text !== "" && !/[\r\n]/.test(text.slice(-1));
  const gap = (unfinished ? lineEnd : "") + (text.trim() === "" ? "" : lineEnd);
  return text + gap + `${block}\n`.replaceAll("\n", lineEnd);
};

/** The data of a file once those fields are set. */
export const withFields = (data: Table, section: string, fields: Table): Table => {
  const servers = isTable(data[section]) ? data[section] : {};
  const entry = isTable(servers[SERVER]) ? servers[SERVER] : {};
  return { ...data, [section]: { ...servers, [SERVER]: { ...entry, ...fields } } };
};
