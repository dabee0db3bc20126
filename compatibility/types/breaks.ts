import type { Call, ForeignShape, ObjectShape, PublicTypes, Shape, ShapeId, Slot } from "./shape.ts";

/** What a program does with a value of some type: it gets it from us, gives it to us, or only names the type. */
type Use = "gets" | "gives" | "names";

const REVERSED = { gets: "gives", gives: "gets", names: "names" } as const;

/** One member of each set that is documented as growing: tool names, reasons, signals and contribution rules. */
const OPEN_SETS = ['"github_pr_context"', '"optional_checks_failing"', '"label_newcomer"', '"ai_banned"'];

const isUnion = (shape: Shape) => typeof shape === "object" && "anyOf" in shape;
const isForeign = (shape: Shape) => typeof shape === "object" && "foreign" in shape;
const isObject = (shape: Shape) => typeof shape === "object" && "members" in shape;

const shapeAt = ({ shapes }: PublicTypes, id: ShapeId): Shape => shapes[id] ?? "unread";

const alternativesOf = (types: PublicTypes, id: ShapeId): ReadonlyArray<ShapeId> => {
  const shape = shapeAt(types, id);
  return isUnion(shape) ? shape.anyOf : [id];
};

const describe = (shape: Shape): string =>
  typeof shape === "string" ? shape : isForeign(shape) ? shape.foreign : "an object";

const isWider = (wide: Shape, narrow: Shape): boolean =>
  wide === "unknown" ||
  (wide === "string" && describe(narrow).startsWith('"')) ||
  (wide === "number" && /^-?\d/.test(describe(narrow))) ||
  (describe(wide) === "ReadonlyArray" && describe(narrow) === "Array");

const within = (step: string, breaks: ReadonlyArray<string>) => breaks.map((text) => step + text);

/** The best of several ways to match. */
const fewest = (candidates: ReadonlyArray<Array<string>>): Array<string> | undefined =>
  candidates.toSorted((a, b) => a.length - b.length)[0];

/**
 * Why a program that compiled against `released` might not against `current`. Assignability alone would miss the loss of
 * an optional member, and would forbid a service to gain a method.
 */
export const breaksBetween = (released: PublicTypes, current: PublicTypes): Array<string> => {
  const compared = new Map<string, Array<string>>();

  const slots = (before: Slot | undefined, now: Slot | undefined, use: Use): Array<string> => {
    if (now === undefined) return [" is gone"];
    if (use === "gives" && !now.optional && (before === undefined || before.optional)) return [" is now required"];
    if (before === undefined) return [];
    if (use === "gets" && now.optional && !before.optional) return [" is now optional"];
    return unions(before.type, now.type, use);
  };

  const calls = (before: Call, now: Call, use: Use): Array<string> => [
    ...Array.from({ length: Math.max(before.parameters.length, now.parameters.length) }).flatMap((_, at) =>
      within(`(argument ${at + 1})`, slots(before.parameters[at], now.parameters[at], REVERSED[use])),
    ),
    ...within("()", unions(before.returns, now.returns, use)),
  ];

  const objects = (before: ObjectShape, now: ObjectShape, use: Use): Array<string> => [
    ...Object.keys({ ...before.members, ...now.members }).flatMap((name) =>
      within(`.${name}`, slots(before.members[name], now.members[name], use)),
    ),
    ...(before.calls ?? []).flatMap(
      (call) => fewest((now.calls ?? []).map((other) => calls(call, other, use))) ?? [" cannot be called"],
    ),
  ];

  const foreigns = (before: ForeignShape, now: ForeignShape, use: Use): Array<string> =>
    before.arguments.flatMap((argument, at) => {
      const other = now.arguments[at];
      // A layer's first argument is what it provides, and more is no loss.
      const own = before.foreign === "Layer" && at === 0 ? "names" : use;
      const step = before.foreign.endsWith("Array") ? "[]" : `<${before.foreign} ${at + 1}>`;
      return within(step, other === undefined ? [" is gone"] : unions(argument, other, own));
    });

  /** Null when the two are of different kinds. */
  const alternatives = (beforeId: ShapeId, nowId: ShapeId, use: Use): Array<string> | null => {
    const [before, now] = [shapeAt(released, beforeId), shapeAt(current, nowId)];
    const allowed =
      describe(before) === describe(now) ||
      (use !== "gets" && isWider(now, before)) ||
      (use === "gets" && isWider(before, now));
    if (!allowed) return null;
    if (isObject(before) && isObject(now)) return objects(before, now, use);
    return isForeign(before) && isForeign(now) ? foreigns(before, now, use) : [];
  };

  const unions = (beforeId: ShapeId, nowId: ShapeId, use: Use): Array<string> => {
    const key = `${beforeId} ${nowId} ${use}`;
    const known = compared.get(key);
    if (known) return known;
    // A type that holds itself is taken to match while it is being compared.
    compared.set(key, []);
    const [before, now] = [alternativesOf(released, beforeId), alternativesOf(current, nowId)];
    const table = before.map((a) => now.map((b) => alternatives(a, b, use)));
    const names = before.map((id) => describe(shapeAt(released, id)));
    const lost = table.flatMap((row, at) => {
      const harmless =
        ["never", "any"].includes(names[at] ?? "") ||
        (use === "gets" && ["null", "undefined"].includes(names[at] ?? ""));
      return harmless ? [] : (fewest(row.filter((cell) => cell !== null)) ?? [` can no longer be ${names[at]}`]);
    });
    const mayGrow = use !== "gets" || names.some((name) => OPEN_SETS.includes(name));
    const gained = now.flatMap((id, at) => {
      const name = describe(shapeAt(current, id));
      const matched = name === "never" || table.some((row) => row[at]?.length === 0);
      return mayGrow || matched || lost.length > 0 ? [] : [` can now be ${name}`];
    });
    const breaks = [...lost, ...gained];
    compared.set(key, breaks);
    return breaks;
  };

  const exports = (kind: "values" | "types", use: Use) =>
    Object.entries(released[kind]).flatMap(([name, id]) => {
      const now = current[kind][name];
      return within(name, now === undefined ? [" is gone"] : unions(id, now, use));
    });

  return [...new Set([...exports("types", "names"), ...exports("values", "gets")])];
};
