import { clip, type Problem, withoutCredentialsInText } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Predicate from "effect/Predicate";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import * as SchemaIssue from "effect/SchemaIssue";
import { type ArgumentFault, type CallProblem, invalidArguments } from "./answer.ts";
import type { Reply, Tool } from "./declaration.ts";
import type { Services } from "./effects.ts";
import { listingOf, portableName } from "./listing.ts";
import { admitRefs } from "./ref-arguments.ts";

const MAX_ISSUE_TEXT = 2_000;

const MAX_VALUES = 10_000;

/** Decoding reports every fault, which for a huge list would fill the memory. A cycle counts as too many. */
const hasTooManyValues = (input: unknown): boolean => {
  const values = [input];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    const members: ReadonlyArray<unknown> = Array.isArray(value) ? value : Object.values(value);
    if (values.length + members.length > MAX_VALUES) return true;
    values.push(...members);
  }
  return false;
};

const faultsOf = ({ issue }: Schema.SchemaError): Array<ArgumentFault> =>
  SchemaIssue.makeFormatterStandardSchemaV1()(issue).issues.flatMap(({ path: [argument, ...deeper] = [], message }) => {
    const expected = /^Expected (?!no excess)(.+)/.exec(message)?.[1];
    return typeof argument === "string" && deeper.length === 0 && expected
      ? [{ argument, expected: withoutCredentialsInText(expected) }]
      : [];
  });

const explain = (tool: Tool, error: Schema.SchemaError): CallProblem => {
  const issues = withoutCredentialsInText(error.message)
    .replaceAll("Expected no excess property", "Unknown argument")
    .replaceAll("Missing key", "Missing argument")
    .replace(/\n +at /g, " at ")
    .replaceAll("\n", "; ");
  const names = Object.keys(listingOf(tool).inputSchema.properties).join(", ") || "none";
  const message = `Invalid arguments for ${portableName(tool.name)}: ${clip(issues, MAX_ISSUE_TEXT)}. Its arguments are: ${names}.`;
  return { ...invalidArguments(message), faults: faultsOf(error) };
};

/** Models send null for an argument that they mean to leave out, and programs send undefined. */
const withoutBlanks = (input: unknown): unknown =>
  Predicate.isObject(input) && !Array.isArray(input)
    ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null && value !== undefined))
    : input;

export const invoke = <Output>(
  tool: Tool<string, never, Output>,
  input: unknown,
): Effect.Effect<Reply<Output>, Problem, Services> =>
  Effect.suspend(() => {
    if (hasTooManyValues(input)) {
      const excess = `they hold more than ${MAX_VALUES} values. Split them into several calls.`;
      return Effect.fail(invalidArguments(`Invalid arguments for ${portableName(tool.name)}: ${excess}`));
    }
    const decoded = Schema.decodeUnknownResult(tool.input)(withoutBlanks(input ?? {}), {
      onExcessProperty: "error",
      errors: "all",
    });
    if (Result.isFailure(decoded)) return Effect.fail(explain(tool, decoded.failure));
    return Effect.flatMap(admitRefs(decoded.success), (admitted) => tool.run(admitted as never));
  });
