const { concatAST, print, separateOperations, stripIgnoredCharacters } = require("graphql");

const isFragment = (definition) => definition.kind === "FragmentDefinition";
const quoted = (definition) => JSON.stringify(stripIgnoredCharacters(print(definition)));
const constantOf = (fragment) => `${fragment.name.value}Text`;

/**
 * Emits each operation as text that is ready to send, so that a request parses nothing. Each fragment is written once:
 * the stock plugins repeat it in each operation that uses it.
 */
exports.plugin = (_schema, files) => {
  const all = concatAST(files.map((file) => file.document));
  const fragments = all.definitions.filter(isFragment).map((it) => `const ${constantOf(it)} = ${quoted(it)};`);
  const operations = Object.entries(separateOperations(all)).map(([name, { definitions }]) => {
    const parts = [
      ...definitions.filter((it) => !isFragment(it)).map(quoted),
      ...definitions.filter(isFragment).map(constantOf),
    ];
    const type = `Operation<${name}Query, ${name}QueryVariables>`;
    return `export const ${name}Operation: ${type} = { name: "${name}", source: ${parts.join(" + ")} };`;
  });
  return {
    prepend: [
      "// Generated from ../documents by the codegen script. Do not edit.",
      'import type { Operation } from "../graphql/documents.ts";',
    ],
    content: [...fragments, ...operations].join("\n"),
  };
};
