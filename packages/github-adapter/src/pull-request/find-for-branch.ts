import { type BranchQuery, formatRepositoryRef, splitRepositoryPath, type ThreadRef } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { acceptsHost, type Endpoints } from "../endpoints.ts";
import type { GitHubError } from "../errors.ts";
import { uniqueBy, whole } from "../facets.ts";
import { repositoryKey } from "../names.ts";
import type { Rest } from "../rest/client.ts";
import * as Shape from "../rest/shapes.ts";

/** A remote that was deleted or is private is passed over, unless all are. */
const readEach = Effect.fnUntraced(function* <A, B>(
  values: ReadonlyArray<A>,
  read: (value: A) => Effect.Effect<B, GitHubError>,
) {
  const results = yield* Effect.forEach(values, (value) => Effect.result(read(value)));
  const errors = results.filter(Result.isFailure).map(({ failure }) => failure);
  const fatal = errors.length === values.length ? errors[0] : errors.find(({ reason }) => reason !== "not_found");
  if (fatal) return yield* fatal;
  return results.filter(Result.isSuccess).map(({ success }) => success);
});

/** Over REST, which needs no token and filters by the head's owner: `patch-1` names thousands of strangers' branches. */
export const findForBranch = Effect.fnUntraced(function* (
  rest: Rest,
  endpoints: Endpoints,
  { repositories, head, branch }: BranchQuery,
): Effect.fn.Return<ThreadRef | null, GitHubError> {
  const remotes = repositories.filter((remote) => Result.isSuccess(acceptsHost(endpoints, remote)));
  const essential = head ?? remotes[0] ?? repositories[0];
  if (essential === undefined) return null;
  yield* Effect.fromResult(acceptsHost(endpoints, essential));

  // This gives each one's parent, and its current name if it was renamed.
  const sources = yield* readEach(uniqueBy(head ? [head] : remotes, repositoryKey), (source) =>
    rest.get(rest.route(source, []), Shape.Repository),
  ).pipe(
    // A merged pull request outlives its fork.
    Effect.catchIf(
      (error) => error.reason === "not_found" && head !== null,
      () => Effect.succeed<Array<typeof Shape.Repository.Type>>([{ full_name: formatRepositoryRef(essential) }]),
    ),
  );
  const heads = sources.map(({ full_name }) => splitRepositoryPath(full_name));
  const parents = sources.flatMap(({ parent, source }) =>
    [parent, source].flatMap((it) => (it ? splitRepositoryPath(it.full_name) : [])),
  );
  // Where pull requests are switched off, their list answers 404 as if the repository did not exist.
  const switchedOff = sources.flatMap((it) => (it.has_pull_requests === false ? it.full_name.toLowerCase() : []));
  const bases = uniqueBy([...remotes, ...parents, ...heads], repositoryKey).filter(
    (base) => !switchedOff.includes(repositoryKey(base)),
  );

  const found = yield* readEach(
    bases.flatMap((base) => heads.map((from) => ({ base, from }))),
    Effect.fnUntraced(function* ({ base, from }) {
      const route = rest.route(base, ["pulls"], { state: "all", head: `${from.owner}:${branch}` });
      const pulls = yield* whole(yield* rest.list(route, Shape.PullSummary));
      const isOurs = ({ repo, user, ref }: (typeof pulls)[number]["head"]) =>
        ref === branch &&
        (repo
          ? repo.full_name.toLowerCase() === repositoryKey(from)
          : user?.login.toLowerCase() === from.owner.toLowerCase());
      return pulls.filter((pull) => isOurs(pull.head)).map((pull) => ({ base, pull }));
    }),
  );
  const all = found.flat();
  const newestFirst = (a: (typeof all)[number], b: (typeof all)[number]) =>
    b.pull.created_at.localeCompare(a.pull.created_at) || b.pull.number - a.pull.number;
  const best = all.find(({ pull }) => pull.state === "open") ?? all.toSorted(newestFirst)[0];
  return best ? { host: essential.host, owner: best.base.owner, name: best.base.name, number: best.pull.number } : null;
});
