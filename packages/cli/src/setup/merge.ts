import { isDeepStrictEqual } from "node:util";
import { EXIT, Stop } from "../exit.ts";
import type { Client } from "./clients.ts";
import { readConfig, writeConfig } from "./config-file.ts";
import { type Format, isTable, SERVER, type Table, Unusable, withFields } from "./format.ts";
import { keepServerFlags, type Launch } from "./launch.ts";
import { SERVER_VARIABLES } from "./variables.ts";

export interface Setup {
  readonly status: "printed" | "created" | "updated" | "unchanged";
  /** Only what setup writes: the rest of an existing entry may hold a token. */
  readonly entry: Table;
  /** The entry as a whole file in the client's format. */
  readonly snippet: string;
  readonly warnings: ReadonlyArray<string>;
}

const loadFormat = async (client: Client): Promise<Format> =>
  (await (client.format === "toml" ? import("./toml.ts") : import("./json.ts"))).format;

/** An entry that an earlier version wrote gains the variables that it lacks, and keeps those that the user added. */
const forwarding = ({ variablesField }: Client, old: Table): Table => {
  if (variablesField === undefined) return {};
  const named = old[variablesField] ?? [];
  if (!Array.isArray(named)) throw new Unusable(`${variablesField} is not a list`);
  const names = named.map((variable) => (isTable(variable) ? variable.name : variable));
  return { [variablesField]: [...named, ...SERVER_VARIABLES.filter((name) => !names.includes(name))] };
};

const describe = (format: Format, client: Client, launch: Launch) => {
  const entry = { ...launch, ...client.defaults, ...forwarding(client, {}) };
  const temporary = launch.args[0]?.split(/[\\/]/).includes("_npx");
  return {
    entry,
    snippet: format.setFields("", client.section, entry).trimEnd(),
    warnings: temporary ? ["This copy is in npx's cache, which npm may empty. Install it, then run setup again."] : [],
  };
};

export const showEntry = async (client: Client, launch: Launch): Promise<Setup> => ({
  status: "printed",
  ...describe(await loadFormat(client), client, launch),
});

const asTable = (value: unknown, name: string): Table => {
  if (value === undefined || isTable(value)) return value ?? {};
  throw new Unusable(`${name} is not a set of keys and values`);
};

const merge = (format: Format, client: Client, fresh: Launch, path: string): Setup => {
  const { section } = client;
  const file = readConfig(path);
  const data = asTable(format.parse(file.text), "its content");
  const old = asTable(asTable(data[section], section)[SERVER], `${section}.${SERVER}`);
  if ("url" in old) throw new Unusable(`${section}.${SERVER} is already a remote server`);

  const launch = keepServerFlags(fresh, old.args);
  const result = describe(format, client, launch);
  const changes = Object.entries({ ...result.entry, ...forwarding(client, old) }).filter(([key, value]) =>
    key in client.defaults ? !(key in old) : !isDeepStrictEqual(old[key], value),
  );
  if (file.marked) {
    result.warnings.push(`If ${client.title} cannot read the file, save it as UTF-8 without a byte order mark.`);
  }
  if (changes.length === 0) return { status: "unchanged", ...result };

  const fields = Object.fromEntries(changes);
  const text = format.setFields(file.text, section, fields);
  // Parsers differ in the prototypes they give tables, which cloning evens out.
  if (!isDeepStrictEqual(structuredClone(format.parse(text)), structuredClone(withFields(data, section, fields)))) {
    throw new Unusable(`the entry cannot be merged safely (is ${section} or ${SERVER} there twice?)`);
  }
  writeConfig(file, text);
  return { status: file.bytes ? "updated" : "created", ...result };
};

export const writeEntry = async (client: Client, launch: Launch, path: string): Promise<Setup> => {
  const format = await loadFormat(client);
  try {
    return merge(format, client, launch, path);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    const remedy = "Put that right and try again, or leave out --write and add the entry yourself.";
    throw new Stop(EXIT.failed, `${path} was not changed: ${reason}. ${remedy}`);
  }
};
