const { print, stripIgnoredCharacters } = require("graphql");

/** Emits every definition once, as text. The stock plugins repeat each fragment in each operation that uses it. */
exports.plugin = (_schema, files) => {
  const definitions = files.flatMap((file) => file.document.definitions);
  const source = stripIgnoredCharacters(definitions.map(print).join("\n"));
  const operations = definitions
    .filter((definition) => definition.kind === "OperationDefinition")
    .map(({ name: { value: name } }) => {
      const type = `Operation<${name}Query, ${name}QueryVariables>`;
      return `export const ${name}Operation: ${type} = { name: "${name}", source };`;
    });
  return {
    prepend: [
      "// Generated from ../documents by the codegen script. Do not edit.",
      'import type { Operation } from "../graphql/documents.ts";',
    ],
    content: [`const source = ${JSON.stringify(source)};`, ...operations].join("\n"),
  };
};
