import { withoutCredentials } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Predicate from "effect/Predicate";
import { withRealHosts } from "../forges/ssh-aliases.ts";

/** The arguments that hold refs, at any depth. A test fails if a tool takes a ref under another name. */
const REF_ARGUMENTS = new Set([
  "prUrl",
  "url",
  "repository",
  "repositories",
  "thread",
  "threads",
  "pull_request",
  "pull_requests",
  "targets",
  "candidates",
]);

/** A copy of a tool's arguments with each ref changed. */
export const mapRefs = (value: unknown, change: (ref: string) => string, holdsRefs = false): unknown => {
  if (typeof value === "string") return holdsRefs ? change(value) : value;
  if (Array.isArray(value)) return value.map((member) => mapRefs(member, change, holdsRefs));
  if (!Predicate.isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [name, mapRefs(member, change, REF_ARGUMENTS.has(name))]),
  );
};

/** Drops credentials and resolves SSH aliases, so that no handler sees either. */
export const admitRefs = Effect.fnUntraced(function* <Input>(input: Input) {
  const refs: Array<string> = [];
  const clean = mapRefs(input, (given) => {
    const ref = withoutCredentials(given);
    refs.push(ref);
    return ref;
  });
  return mapRefs(clean, yield* withRealHosts(refs)) as Input;
});
