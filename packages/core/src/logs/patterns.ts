/** One pattern for all of them, with the flags of the first. */
export const anyOf = (...patterns: ReadonlyArray<RegExp>): RegExp =>
  new RegExp(patterns.map((it) => it.source).join("|"), patterns[0]?.flags);
