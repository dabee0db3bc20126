const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1.5,
  7,
  2 ** 31,
  2 ** 53 - 1,
  1e300,
  [],
  {},
  "",
  "\0",
  "%",
  "\ud800",
  "x".repeat(9_000),
  "rest",
  "graphql",
  "__proto__",
  "?",
  "/../../user",
  "//elsewhere.invalid/issues",
  "/user/issues?page=x",
];

const withOddValue = (value, random) => {
  const key = typeof value === "object" && value !== null ? random.pick(Object.keys(value)) : undefined;
  if (key === undefined || random.below(10) === 0) return random.pick(ODD_VALUES);
  return Object.assign(structuredClone(value), { [key]: withOddValue(value[key], random) });
};

/** A cursor of base64url JSON that was cut short, mistyped, or had one of its values replaced. */
export const damaged = (cursor, random) => {
  const at = 1 + random.below(cursor.length - 1);
  const way = random.below(5);
  if (way === 0) return cursor.slice(0, at);
  if (way === 1) return cursor.slice(0, at) + random.pick([..."Aa0_= é"]) + cursor.slice(at + 1);
  const changed = withOddValue(JSON.parse(Buffer.from(cursor, "base64url")), random);
  return Buffer.from(JSON.stringify(changed)).toString("base64url");
};
