import { catalog, listTools, outputSchemaOf } from "../packages/workflows/src/runtime/catalog.ts";
import { fieldsOf, type JsonSchema } from "./json-schema.ts";

const WIDTH = 116;

const INTRODUCTION = `# Tools

Generated from the catalog by \`pnpm run generate\`; a test fails when it is out of date.

MCP lists each name with an underscore for its dot, and takes calls by either. [results.md](results.md) explains
\`Batch\`, \`Job\`, \`max_chars\`, \`cursor\` and \`wait_ms\`. \`outputSchemaOf(name)\` in \`@pullscope/workflows\` gives a reply's
JSON Schema.

## Side effects

A tool with no mark is offline and writes nothing. No tool writes to a forge. Each tool's declaration sets its marks, its
MCP annotations and the services that its code may use. Looking up the token, which may run \`gh auth token\` once, is
outside this table.`;

const names = (schema: JsonSchema): string => Object.keys(schema.properties ?? {}).join(" ");

/** A batch's value, without the form that it takes when cut. */
const valueOfBatch = (batch: JsonSchema): JsonSchema => {
  const value = batch.properties?.items?.items?.anyOf?.[0]?.properties?.value ?? {};
  return value.anyOf?.some((form) => names(form) === "truncated") ? (value.anyOf[0] ?? value) : value;
};

/** Shapes that results.md explains, by their first fields. */
const sharedShape = (schema: JsonSchema, indent: string): string | undefined => {
  const fields = names(schema);
  if (fields === "tool arguments") return "NextAction";
  if (fields === "login url is_bot") return "Actor";
  if (fields === "status items next_cursor") return `Batch<${typeOf(valueOfBatch(schema), indent)}>`;
  if (fields.startsWith("id kind status phase")) {
    return `Job<${typeOf(valueOfBatch(schema.properties?.result ?? {}), indent)}>`;
  }
  if (!fields.startsWith("facet status scope observed_at")) return undefined;
  const all = fieldsOf(schema);
  const more = all.slice(all.findIndex(({ name }) => name === "next_action") + 1);
  const properties = Object.fromEntries(more.map(({ name, field }) => [name, field]));
  return more.length === 0 ? "Coverage" : `Coverage & ${typeOf({ ...schema, properties }, indent)}`;
};

/** Fills lines with parts. One that spans lines stands alone. */
const filled = (parts: ReadonlyArray<string>, separator: string, indent: string): string => {
  const lines: Array<string> = [];
  for (const part of parts) {
    const joined = `${lines.at(-1)}${separator} ${part}`;
    if (lines.length > 0 && !joined.includes("\n") && indent.length + joined.length <= WIDTH)
      lines[lines.length - 1] = joined;
    else lines.push(part);
  }
  return lines.join(`${separator}\n${indent}`);
};

const typeOf = (schema: JsonSchema, indent = ""): string => {
  const inner = `${indent}  `;
  if (schema.anyOf) {
    const forms = [...new Set(schema.anyOf.map((form) => typeOf(form, indent)))];
    return forms.length === 2 && forms[1] === "null" ? `${forms[0]} | null` : filled(forms, " |", inner);
  }
  if (schema.enum)
    return filled(
      schema.enum.map((value) => JSON.stringify(value)),
      " |",
      inner,
    );
  if (schema.items) {
    const item = typeOf(schema.items, indent);
    return schema.items.anyOf || schema.items.enum ? `(${item})[]` : `${item}[]`;
  }
  if (schema.type !== "object") return schema.type === "integer" ? "number" : (schema.type ?? "unknown");
  if (schema.properties === undefined) {
    const value = typeof schema.additionalProperties === "object" ? typeOf(schema.additionalProperties) : "unknown";
    return `Record<string, ${value}>`;
  }
  const shared = sharedShape(schema, indent);
  if (shared) return shared;
  const fields = fieldsOf(schema).map(
    ({ name, field, required }) => `${name}${required ? "" : "?"}: ${typeOf(field, inner)}`,
  );
  if (typeof schema.additionalProperties === "object") {
    fields.push(`[name: string]: ${typeOf(schema.additionalProperties, inner)}`);
  }
  const flat = `{ ${fields.join("; ")} }`;
  return flat.length + indent.length <= WIDTH - 20 && !flat.includes("\n")
    ? flat
    : `{\n${inner}${filled(fields, ";", inner)}\n${indent}}`;
};

const allowed = (field: JsonSchema): string => {
  if (field.anyOf) return field.anyOf.map(allowed).join(" or ");
  if (field.enum) return field.enum.map((value) => `\`${value}\``).join(", ");
  if (field.items) return `list${field.maxItems ? ` (at most ${field.maxItems})` : ""} of ${allowed(field.items)}`;
  return field.maximum !== undefined && field.maximum < 1e9
    ? `${field.minimum} to ${field.maximum}`
    : (field.type ?? "");
};

const argumentRows = (schema: JsonSchema, prefix = ""): Array<string> =>
  fieldsOf(schema).flatMap(({ name, field, required }) => {
    const otherwise = required ? "required" : field.default === undefined ? "" : `\`${field.default}\``;
    const row = `| \`${prefix}${name}\` | ${allowed(field)} | ${otherwise} | ${field.description} |`;
    return [row, ...argumentRows(field.items ?? {}, `${prefix}${name}[].`)];
  });

export const toolReference = (): string => {
  const listings = listTools();
  const effects = catalog.map(({ name, effects: { network, write, git }, job }) => {
    const marks = [network, write, git, job].map((has) => (has ? "yes" : ""));
    return `| [\`${name}\`](#${name.replace(".", "")}) | ${marks.join(" | ")} |`;
  });
  const tools = catalog.map(({ name, description }, index) => {
    const rows = argumentRows((listings[index]?.inputSchema ?? {}) as JsonSchema);
    const table = ["| Argument | Values | Default | Meaning |", "|---|---|---|---|", ...rows].join("\n");
    const reply = `\`\`\`ts\n${typeOf(outputSchemaOf(name))}\n\`\`\``;
    return [`## ${name}`, description, rows.length > 0 ? table : "It takes no arguments.", reply].join("\n\n");
  });
  const table = ["| Tool | Network | Local write | Git process | Job |", "|---|---|---|---|---|", ...effects].join(
    "\n",
  );
  return `${[INTRODUCTION, table, ...tools].join("\n\n")}\n`;
};
