import {
  type Batch,
  batchOf,
  formatRepositoryRef,
  formatThreadRef,
  itemOf,
  type Problem,
  withoutCredentialsInProse,
} from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { failed } from "../store/find.ts";
import type { CallContext, Hosts } from "../store/hosts.ts";
import { isoTime } from "../store/time.ts";
import {
  allOpportunities,
  bareId,
  currentRef,
  normalizePath,
  type Opportunity,
  putOpportunity,
} from "../store/work-records.ts";
import { refreshSimilarity } from "./similarity.ts";

/** Saving again under the same id, thread, or repository and title changes only the fields that are given. */
export interface OpportunityInput {
  readonly id?: string | undefined;
  readonly thread?: string | undefined;
  readonly repository?: string | undefined;
  readonly title?: string | undefined;
  readonly description?: string | undefined;
  readonly paths?: ReadonlyArray<string> | undefined;
  /** The user's own word. Default: `open`. */
  readonly status?: string | undefined;
}

type Place = Pick<Opportunity, "thread" | "repository">;

const ID = /^[\w.-]{1,100}$/;

const invalid = (message: string) => Result.fail(failed("invalid_opportunity", message));

const sameRef = (a: string | null, b: string | null): boolean => a?.toLowerCase() === b?.toLowerCase();

/** The work may be in another repository than the one that tracks it. */
const placeOf = (db: Reader, hosts: Hosts, input: OpportunityInput): Result.Result<Place, Problem> =>
  Result.gen(function* () {
    const thread = input.thread === undefined ? null : yield* hosts.parser.thread(input.thread);
    const repository = input.repository === undefined ? thread : yield* hosts.parser.repository(input.repository);
    return {
      thread: thread && currentRef(db, formatThreadRef(thread)),
      repository: repository && currentRef(db, formatRepositoryRef(repository)),
    };
  });

const isSame = (saved: Opportunity, input: OpportunityInput, place: Place): boolean => {
  if (input.id !== undefined) return saved.id === bareId("opportunity", input.id);
  if (!sameRef(saved.thread, place.thread) || !sameRef(saved.repository, place.repository)) return false;
  return place.thread !== null || saved.title === input.title?.trim();
};

const freeId = (saved: ReadonlyMap<string, Opportunity>): string => {
  let number = saved.size + 1;
  while (saved.has(`opp-${number}`)) number++;
  return `opp-${number}`;
};

const validated = (opportunity: Opportunity): Result.Result<Opportunity, Problem> => {
  const { id, thread, repository, title, description, paths } = opportunity;
  if (!ID.test(id)) return invalid("An id is 1 to 100 letters, digits, dots, dashes or underscores.");
  if (thread === null && title === null && description === null && !paths?.length) {
    return invalid(`${id} would be a new opportunity, which needs a thread, a title, a description or paths.`);
  }
  if (paths?.length && repository === null) return invalid("Paths need a repository or a thread. Give either.");
  if (paths?.some((path) => path === "" || path.split("/").includes(".."))) {
    return invalid("Each path must name a file or folder from the repository's root, such as src/main.ts.");
  }
  return Result.succeed(opportunity);
};

const merged = (saved: ReadonlyMap<string, Opportunity>, input: OpportunityInput, place: Place, now: string) => {
  const before = [...saved.values()].find((other) => isSame(other, input, place));
  return validated({
    id: before?.id ?? (input.id === undefined ? freeId(saved) : bareId("opportunity", input.id)),
    thread: place.thread ?? before?.thread ?? null,
    repository: place.repository ?? before?.repository ?? null,
    title: (input.title ?? before?.title)?.trim() || null,
    description: (input.description ?? before?.description) || null,
    paths: input.paths ? [...new Set(input.paths.map(normalizePath))] : (before?.paths ?? null),
    status: input.status ?? before?.status ?? "open",
    created_at: before?.created_at ?? now,
    updated_at: now,
  });
};

const withCleanText = ({ title, description, ...rest }: OpportunityInput): OpportunityInput => ({
  ...rest,
  ...(typeof title === "string" && { title: withoutCredentialsInProse(title) }),
  ...(typeof description === "string" && { description: withoutCredentialsInProse(description) }),
});

export const saveOpportunities = (
  db: Writer,
  { hosts, now }: CallContext,
  inputs: ReadonlyArray<OpportunityInput>,
): Batch<{ readonly id: string }> => {
  const saved = new Map(allOpportunities(db).map((opportunity) => [opportunity.id, opportunity]));
  const changed: Array<Opportunity> = [];
  const save = (opportunity: Opportunity) => {
    putOpportunity(db, opportunity);
    saved.set(opportunity.id, opportunity);
    changed.push(opportunity);
    return { id: opportunity.id };
  };
  const items = inputs.map(withCleanText).map((input, index) => {
    const result = Result.flatMap(placeOf(db, hosts, input), (place) => merged(saved, input, place, isoTime(now)));
    return itemOf(input.id ?? input.thread ?? input.title ?? String(index), Result.map(result, save));
  });
  refreshSimilarity(db, changed);
  return batchOf(items);
};
