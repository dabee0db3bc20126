const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** A job, a pipeline or a note would be misread without one of these, so it goes with its list, and REST is asked. */
const VITAL = /^(?:name|status|sha|allowFailure|downstreamPipeline|body|system|author|resolvable|resolved|position)$/;

/** Takes out the field that an error left null, so that it reads as not given rather than as empty. */
export const forgetFailed = (data: unknown, path: ReadonlyArray<string | number>): void => {
  let forgetters: Array<() => void> = [];
  let holder = data;
  for (const key of path) {
    if (!isObject(holder)) break;
    const parent = holder;
    // A null among `nodes` spoils its list, but one among `rows` stays for the caller to see.
    if (key === "rows") forgetters = [];
    else if (typeof key === "string" && key !== "nodes") forgetters.push(() => delete parent[key]);
    holder = parent[key];
  }
  const around = VITAL.test(String(path.at(-1))) ? forgetters.at(-2) : undefined;
  (around ?? forgetters.at(-1))?.();
};

/** A GraphQL reply in REST's form: names in snake case, and a connection as its list, or as undefined if it was cut short. */
export const plain = (value: unknown): unknown => {
  if (Array.isArray(value)) return value.map(plain);
  if (!isObject(value)) return value;
  if (!("nodes" in value)) {
    const entries = Object.entries(value);
    return Object.fromEntries(
      entries.map(([key, inner]) => [key.replace(/[A-Z]/g, "_$&").toLowerCase(), plain(inner)]),
    );
  }
  const isWhole = !(isObject(value.pageInfo) && value.pageInfo.hasNextPage);
  return isWhole && Array.isArray(value.nodes) ? value.nodes.filter((node) => node !== null).map(plain) : undefined;
};
