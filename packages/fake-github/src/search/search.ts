import { type Context, canSee, visibleRepository } from "../http/context.ts";
import type { Repository } from "../world/repository.ts";
import type { Thread } from "../world/thread-index.ts";
import { compare, given, sameName } from "../world/values.ts";

export const SEARCH_CAP = 1000;

export interface Found<T> {
  items: Array<T>;
  /** Why REST answers 422. GraphQL just finds nothing. */
  invalid?: string;
}

interface Term {
  key: string | undefined;
  value: string;
  negated: boolean;
}

interface Searchable<T> {
  qualifiers: Record<string, (item: T, value: string, context: Context) => boolean>;
  sorts: Record<string, (item: T) => string | number>;
  defaultSort: string;
  text(item: T): Record<string, string>;
  defaultFields: Array<string>;
}

/** Repeats of these widen a search. Repeats of any other narrow it. */
const ALTERNATIVES = new Set(["repo", "user", "org", "owner", "author", "language"]);

const parse = (query: string): Array<Term> =>
  [...query.matchAll(/(-?)(?:([a-z-]{1,30}):)?(?:"([^"]*)"|(\S+))/g)].map(([, minus, key, quoted, bare]) => ({
    key,
    value: quoted ?? bare ?? "",
    negated: minus === "-",
  }));

/** `n`, `>n`, `>=n`, `<n`, `<=n` or `a..b`, over numbers or times. A bare date stands for its whole day. */
const inRange = (actual: number | string | null | undefined, range: string): boolean => {
  if (actual === null || actual === undefined) return false;
  const against = (bound: string) => {
    if (typeof actual === "number") return actual - Number(bound);
    return bound.length <= 10 ? compare(actual.slice(0, bound.length), bound) : Date.parse(actual) - Date.parse(bound);
  };
  const [low = "", high] = range.split("..");
  if (high !== undefined) return (low === "*" || against(low) >= 0) && (high === "*" || against(high) <= 0);
  const operator = /^[<>]=?/.exec(range)?.[0] ?? "";
  const order = against(range.slice(operator.length));
  if (order === 0) return operator.length !== 1;
  return order > 0 ? operator.startsWith(">") : order < 0 && operator.startsWith("<");
};

const ownerQualifiers = <T>(repositoryOf: (item: T) => Repository): Searchable<T>["qualifiers"] => {
  const owned = (item: T, value: string) => sameName(repositoryOf(item).owner, value);
  return {
    user: owned,
    org: owned,
    owner: owned,
    repo: (item, value) => sameName(repositoryOf(item).nameWithOwner, value),
    language: (item, value) => sameName(repositoryOf(item).languages[0]?.[0], value),
    archived: (item, value) => String(repositoryOf(item).input.archived ?? false) === value,
  };
};

const visibility = (repository: Repository): string => (repository.input.private ? "private" : "public");

const REPOSITORIES: Searchable<Repository> = {
  qualifiers: {
    ...ownerQualifiers((repository: Repository) => repository),
    topic: ({ input }, value) => input.topics?.some((topic) => sameName(topic, value)) ?? false,
    stars: ({ input }, value) => inRange(input.stars ?? 0, value),
    forks: ({ input }, value) => inRange(input.forks ?? 0, value),
    pushed: ({ times }, value) => inRange(times.pushedAt, value),
    created: ({ times }, value) => inRange(times.createdAt, value),
    license: ({ input }, value) => sameName(given(input.license, "MIT"), value),
    is: (repository, value) => visibility(repository) === value,
    fork: ({ input }, value) => value === "true" || (value === "only") === (input.parent !== undefined),
    "good-first-issues": ({ threads }, value) =>
      inRange(threads.list({ kind: "Issue", states: ["OPEN"], anyLabel: ["good first issue"] }).length, value),
    "help-wanted-issues": ({ threads }, value) =>
      inRange(threads.list({ kind: "Issue", states: ["OPEN"], anyLabel: ["help wanted"] }).length, value),
  },
  sorts: {
    stars: ({ input }) => input.stars ?? 0,
    forks: ({ input }) => input.forks ?? 0,
    updated: ({ times }) => times.pushedAt,
  },
  defaultSort: "stars",
  text: ({ name, input }) => ({
    name,
    description: input.description ?? "",
    topics: input.topics?.join(" ") ?? "",
    readme: input.files?.["README.md"] ?? "",
  }),
  defaultFields: ["name", "description", "topics"],
};

const traits = (thread: Thread): Array<string> => [
  ...(thread.kind === "Issue" ? ["issue"] : ["pr", "pull-request", thread.state === "MERGED" ? "merged" : "unmerged"]),
  ...(thread.kind === "PullRequest" && thread.input.draft ? ["draft"] : []),
  thread.state === "OPEN" ? "open" : "closed",
  thread.input.locked ? "locked" : "unlocked",
  visibility(thread.repository),
];

const hasTrait = (thread: Thread, value: string) => traits(thread).includes(value.toLowerCase());

const THREADS: Searchable<Thread> = {
  qualifiers: {
    ...ownerQualifiers((thread: Thread) => thread.repository),
    is: hasTrait,
    type: hasTrait,
    state: hasTrait,
    draft: (thread, value) => String(hasTrait(thread, "draft")) === value,
    author: ({ author }, value) => sameName(author, value.replace(/^app\/(.*)/, "$1[bot]")),
    assignee: ({ assignees }, value) => assignees.some((login) => sameName(login, value)),
    label: (thread, value) => value.split(",").some((label) => thread.hasLabel(label)),
    no: ({ assignees, labels, input }, value) =>
      !{ assignee: assignees[0], label: labels[0], milestone: input.milestone }[value],
    head: (thread, value) => thread.kind === "PullRequest" && thread.headBranch.startsWith(value),
    base: (thread, value) => thread.kind === "PullRequest" && thread.baseBranch === value,
    "review-requested": (thread, value, { viewer }) =>
      thread.kind === "PullRequest" &&
      thread.reviewRequests.some(({ user, team }) =>
        team === undefined
          ? sameName(user, value)
          : sameName(viewer?.login, value) && viewer?.teams?.includes(team) === true,
      ),
    "reviewed-by": (thread, value) =>
      thread.kind === "PullRequest" &&
      thread.reviews.some(({ author, state }) => state !== "PENDING" && sameName(author, value)),
    comments: ({ comments }, value) => inRange(comments.length, value),
    created: ({ createdAt }, value) => inRange(createdAt, value),
    updated: ({ updatedAt }, value) => inRange(updatedAt, value),
    closed: ({ closedAt }, value) => inRange(closedAt, value),
    merged: ({ state, closedAt }, value) => state === "MERGED" && inRange(closedAt, value),
  },
  sorts: {
    created: ({ createdAt }) => createdAt,
    updated: ({ updatedAt }) => updatedAt,
    comments: ({ comments }) => comments.length,
  },
  defaultSort: "created",
  text: ({ title, body, comments }) => ({ title, body, comments: comments.map((comment) => comment.body).join("\n") }),
  defaultFields: ["title", "body", "comments"],
};

const invalidity = (context: Context, terms: Array<Term>): string | undefined => {
  const words = terms.filter((term) => term.key === undefined).map((term) => term.value);
  const repositories = terms.filter((term) => term.key === "repo" && !term.negated);
  if (terms.length === 0) return "The search is empty.";
  if (words.join(" ").length > 256) return "The search is longer than 256 characters.";
  if (words.filter((word) => ["AND", "OR", "NOT"].includes(word)).length > 5)
    return "More than five AND / OR / NOT operators were used.";
  if (repositories.length > 0 && !repositories.some((term) => visibleRepository(context, term.value))) {
    return "The listed users and repositories cannot be searched either because the resources do not exist or you do not have permission to view them.";
  }
  return undefined;
};

const search = <T>(context: Context, kind: Searchable<T>, candidates: Array<T>, terms: Array<Term>): Found<T> => {
  const invalid = invalidity(context, terms);
  if (invalid) return { items: [], invalid };
  const option = (key: string) => terms.findLast((term) => term.key === key)?.value;
  const fields = option("in")?.split(",") ?? kind.defaultFields;
  const holds = (item: T, { key, value }: Term): boolean => {
    const qualifier = key && Object.hasOwn(kind.qualifiers, key) ? kind.qualifiers[key] : undefined;
    if (qualifier) return qualifier(item, value === "@me" ? (context.viewer?.login ?? value) : value, context);
    // An unknown qualifier is ordinary text to GitHub.
    const text = kind.text(item);
    return fields.some((field) => text[field]?.toLowerCase().includes((key ? `${key}:${value}` : value).toLowerCase()));
  };
  const groups = new Map<string | Term, Array<Term>>();
  for (const term of terms.filter(({ key }) => key !== "sort" && key !== "in")) {
    const group = term.key && !term.negated && ALTERNATIVES.has(term.key) ? term.key : term;
    groups.set(group, [...(groups.get(group) ?? []), term]);
  }
  const conditions = [...groups.values()];
  const items = candidates.filter((item) =>
    conditions.every((group) => group.some((term) => holds(item, term) !== term.negated)),
  );
  const [sort = kind.defaultSort, order] = option("sort")?.split("-") ?? [];
  const key = kind.sorts[sort];
  if (key) items.sort((a, b) => compare(key(a), key(b)));
  return { items: order === "asc" ? items : items.reverse() };
};

const visible = (context: Context) =>
  context.world.repositories.filter((repository) => canSee(context, repository) && !repository.input.blocked);

export const searchRepositories = (context: Context, query: string): Found<Repository> => {
  const terms = parse(query);
  const withForks = terms.some((term) => term.key === "fork");
  return search(
    context,
    REPOSITORIES,
    visible(context).filter(({ input }) => withForks || !input.parent),
    terms,
  );
};

export const searchThreads = (context: Context, query: string): Found<Thread> =>
  search(
    context,
    THREADS,
    visible(context).flatMap(({ threads }) => threads.list()),
    parse(query),
  );
