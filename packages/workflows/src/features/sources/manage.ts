import { formatRepositoryRef, type Problem, withoutCredentialsInText } from "@pullscope/core";
import { SourceDefinition, SourceStore } from "@pullscope/corpus";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Forges } from "../../kit/forges/forges.ts";
import { repositoryRef } from "../../kit/forges/refs.ts";
import { invalidArguments } from "../../kit/tool/answer.ts";
import { admitRefs } from "../../kit/tool/ref-arguments.ts";

const MINUTE = 60_000;
const MAX_INTERVAL_MS = 366 * 24 * 60 * MINUTE;
const MAX_REPOSITORIES = 1_000;
/** GitHub's own limit, less room for the dates that split a search. */
const MAX_QUERY_LENGTH = 200;

const refuse = (message: string) => Effect.fail(invalidArguments(`Invalid source: ${message}`));

const repositoryName = (text: string) => Effect.map(repositoryRef(text), formatRepositoryRef);

/** One spelling for each source, so that adding it twice makes one. */
const normalise = Effect.fnUntraced(function* (
  given: SourceDefinition,
): Effect.fn.Return<SourceDefinition, Problem, Forges> {
  const definition = yield* Schema.decodeUnknownEffect(SourceDefinition)(given).pipe(
    Effect.catch((error) => refuse(withoutCredentialsInText(error.message))),
    Effect.flatMap(admitRefs),
  );
  if (definition.kind === "authored") return definition;
  if (definition.kind === "search") {
    const query = withoutCredentialsInText(definition.query.trim());
    if (query !== "" && query.length <= MAX_QUERY_LENGTH) return { kind: "search", query };
    return yield* refuse(`give a search of 1 to ${MAX_QUERY_LENGTH} characters.`);
  }
  const names = yield* Effect.forEach(definition.repositories, repositoryName);
  const distinct = [...new Map(names.map((name) => [name.toLowerCase(), name]))].sort(([a], [b]) => (a < b ? -1 : 1));
  if (distinct.length === 0 || distinct.length > MAX_REPOSITORIES) {
    return yield* refuse(`give 1 to ${MAX_REPOSITORIES} repositories.`);
  }
  return { ...definition, repositories: distinct.map(([, name]) => name) };
});

export const addSource = Effect.fnUntraced(function* (given: SourceDefinition, intervalMs: number) {
  if (!(intervalMs >= MINUTE && intervalMs <= MAX_INTERVAL_MS)) {
    return yield* refuse("the interval must be between a minute and a year.");
  }
  const definition = yield* normalise(given);
  const now = yield* Clock.currentTimeMillis;
  const [source] = yield* SourceStore.use((store) => store.put(definition, Math.round(intervalMs), now));
  return source ?? (yield* Effect.die(new Error("The source was not stored.")));
});

export const listSources = SourceStore.use((store) => store.list);

/** Removes all of them or none. What they fetched stays in the corpus. */
export const removeSources = Effect.fnUntraced(function* (ids: ReadonlyArray<number>) {
  const sources = yield* listSources;
  const unknown = ids.filter((id) => !sources.some((source) => source.id === id));
  if (unknown.length > 0) {
    const known = sources.map(({ id }) => id).join(", ") || "none";
    return yield* Effect.fail(invalidArguments(`There is no source ${unknown.join(", ")}. The sources are: ${known}.`));
  }
  yield* SourceStore.use((store) => store.remove(ids));
  return sources.filter(({ id }) => ids.includes(id));
});
