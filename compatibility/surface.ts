import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createProgram } from "../packages/cli/src/program.ts";
import { catalog, listTools, outputSchemaOf } from "../packages/workflows/src/runtime/catalog.ts";
import { createPullscope } from "../packages/workflows/src/runtime/pullscope.ts";
import { fieldsOf, type JsonSchema } from "../scripts/json-schema.ts";

export const SURFACE_FILE = join(import.meta.dirname, "surface.txt");

const PACKAGES = join(import.meta.dirname, "../packages");

/** Entry files only list names, so reading their text finds types as well as values. */
const exportsOf = (folder: string): Array<string> => {
  const manifest = JSON.parse(readFileSync(join(PACKAGES, folder, "package.json"), "utf8"));
  const entries = Object.entries<Record<string, string>>(manifest.exports ?? {}).flatMap(([subpath, targets]) => {
    const source = targets["pullscope-source"];
    const text = source === undefined ? "" : readFileSync(join(PACKAGES, folder, source), "utf8");
    const listed = [...text.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(([, list = ""]) => list.split(","));
    return listed
      .flatMap((entry) => entry.trim().split(" ").at(-1) || [])
      .map((name) => `export ${manifest.name}${subpath.slice(1)} ${name}`);
  });
  return [...entries, ...Object.keys(manifest.bin ?? {}).map((name) => `bin ${name}`)];
};

/** Every field, with its types and its allowed values. */
const pathsOf = (schema: JsonSchema, path: string): Array<string> => [
  ...(schema.anyOf ?? []).flatMap((form) => pathsOf(form, path)),
  ...(schema.items ? pathsOf(schema.items, `${path}[]`) : []),
  ...fieldsOf(schema).flatMap(({ name, field }) => pathsOf(field, `${path}.${name}`)),
  ...(schema.anyOf || schema.items || schema.properties
    ? []
    : (schema.enum ?? [schema.type ?? "unknown"]).map((value) => `${path} ${value}`)),
];

const toolSurface = (): Array<string> => {
  const inputs = listTools().flatMap(({ name, inputSchema }) => {
    const schema = inputSchema as JsonSchema;
    const required = schema.required?.join(",") ?? "nothing";
    return [`tool ${name} requires ${required}`, ...pathsOf(schema, `tool ${name} in`)];
  });
  return [...inputs, ...catalog.flatMap(({ name }) => pathsOf(outputSchemaOf(name), `tool ${name} out`))];
};

const flagsOf = (command: ReturnType<typeof createProgram>, parent = "cli"): Array<string> => {
  const path = `${parent} ${command.name()}`;
  const flags = command.options.flatMap(({ long, argChoices = ["any"] }) =>
    argChoices.map((value) => `${path}:${long} ${value}`),
  );
  return [`${path} exists`, ...flags, ...command.commands.flatMap((child) => flagsOf(child, path))];
};

/** All that programs may rely on, as facts of the form `place value`. */
export const currentSurface = (): Set<string> =>
  new Set([
    ...readdirSync(PACKAGES).flatMap(exportsOf),
    ...Object.keys(createPullscope({ env: {} })).map((name) => `method Pullscope ${name}`),
    ...toolSurface(),
    ...flagsOf(createProgram()),
  ]);

/** The file gives each place a line, with its values after a colon. */
export const recordedSurface = (): Set<string> =>
  new Set(
    readFileSync(SURFACE_FILE, "utf8")
      .split(/\r?\n/)
      .flatMap((line) => {
        const [place, values] = line.split(": ");
        return values?.split(" ").map((value) => `${place} ${value}`) ?? [];
      }),
  );

export const formatSurface = (facts: ReadonlySet<string>): string => {
  const places = Map.groupBy([...facts].sort(), (fact) => fact.slice(0, fact.lastIndexOf(" ")));
  return [...places]
    .map(([place, own]) => `${place}: ${own.map((fact) => fact.slice(place.length + 1)).join(" ")}\n`)
    .join("");
};
