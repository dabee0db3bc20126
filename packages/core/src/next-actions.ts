import * as Arr from "effect/Array";
import { CALL_LIMITS } from "./call-limits.ts";
import type { NextAction } from "./items.ts";

/** Every distinct `next_action` in a reply, at any depth. */
export const nextActionsIn = (reply: unknown): Array<NextAction> => {
  const found = new Map<string, NextAction>();
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    for (const [key, field] of Object.entries(value)) {
      if (key === "next_action" && field) found.set(JSON.stringify(field), field);
      else visit(field);
    }
  };
  visit(reply);
  return [...found.values()];
};

/** The arguments that list refs, each with the most that every tool takes of it. */
const REF_LISTS = [
  { name: "threads", most: CALL_LIMITS.refs },
  { name: "pull_requests", most: CALL_LIMITS.refs },
  { name: "targets", most: CALL_LIMITS.targets },
  { name: "repositories", most: CALL_LIMITS.fetched_repositories },
];

const refListOf = (action: NextAction) => REF_LISTS.find(({ name }) => Array.isArray(action.arguments[name]));

const shapeApartFromRefs = (action: NextAction): string => {
  const list = refListOf(action)?.name;
  return JSON.stringify([action.tool, list, Object.entries(action.arguments).filter(([name]) => name !== list)]);
};

const joinAlike = (alike: Arr.NonEmptyArray<NextAction>): Array<NextAction> => {
  const [first] = alike;
  const list = refListOf(first);
  if (list === undefined) return [first];
  const refs = new Set(alike.flatMap((action) => action.arguments[list.name]));
  return Arr.chunksOf(refs, list.most).map((some) => ({
    ...first,
    arguments: { ...first.arguments, [list.name]: some },
  }));
};

/** The same sync over both kinds, over every state, and over both: each stores all that this one would. */
const widerThan = (action: NextAction): Array<NextAction> =>
  action.tool === "github.sync_threads"
    ? [{ kind: "both" }, { state: "all" }, { kind: "both", state: "all" }]
        .map((wider) => ({ ...action, arguments: { ...action.arguments, ...wider } }))
        .filter((wider) => JSON.stringify(wider) !== JSON.stringify(action))
    : [];

const withoutNarrower = (actions: ReadonlyArray<NextAction>): Array<NextAction> => {
  const asked = new Set(actions.map((action) => JSON.stringify(action)));
  return actions.filter((action) => !widerThan(action).some((wider) => asked.has(JSON.stringify(wider))));
};

/** Joins the calls that differ only in their refs, as far as one call takes them, and drops a sync that another covers. */
export const joinNextActions = (actions: ReadonlyArray<NextAction>): Array<NextAction> =>
  Object.values(Arr.groupBy(withoutNarrower(actions), shapeApartFromRefs)).flatMap(joinAlike);
