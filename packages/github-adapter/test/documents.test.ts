import { readdirSync, readFileSync } from "node:fs";
import { buildClientSchema, parse, print, stripIgnoredCharacters, validate } from "graphql";
import { expect, test } from "vitest";
import * as generated from "../src/generated/operations.ts";
import { batched, queryOf, withoutFields } from "../src/graphql/documents.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const introspection = JSON.parse(read("../node_modules/@octokit/graphql-schema/schema.json"));
const schema = buildClientSchema(introspection.data ?? introspection);
const problems = (query) => validate(schema, parse(query)).map((error) => error.message);

test.each(Object.values(generated))("$name is valid against GitHub's schema", (operation) => {
  expect(problems(operation.source)).toEqual([]);
});

test("the generated file matches the documents (if not, run the codegen script)", () => {
  const definitions = (text) => parse(text).definitions.map((it) => stripIgnoredCharacters(print(it)));
  const files = readdirSync(new URL("../src/documents", import.meta.url));
  const written = files.flatMap((file) => definitions(read(`../src/documents/${file}`)));
  const sent = new Set(Object.values(generated).flatMap(({ source }) => definitions(source)));
  expect([...sent].sort()).toEqual(written.sort());
});

test("a batch gives each item its own variables, and shares the fragments that use none", () => {
  const query = batched(queryOf(generated.PullRequestSnapshotOperation.source), ["owner", "name", "number"], 3);
  const text = print(parse(query));
  expect(problems(query)).toEqual([]);
  expect(text).toContain("isRequired(pullRequestNumber: $number2)");
  expect(text.match(/reviewThreads/g)).toHaveLength(1);
});

test("dropping a field takes its fragments and variables with it", () => {
  const field = { type: "CheckRun", field: "annotations" };
  const rules = { type: "Ref", field: "rules" };
  const query = withoutFields(generated.PullRequestContextOperation.source, [field, rules], true);
  expect(problems(query)).toEqual([]);
  expect(print(parse(query))).not.toMatch(/annotationLevel|RepositoryRule/);
});
