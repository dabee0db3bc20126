import {
  type BranchQuery,
  formatRepositoryRef,
  formatThreadRef,
  type PageRequest,
  problemOfGap,
  type RepositoryRef,
  type ThreadRef,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Api, type Query, repositoryPath } from "./api.ts";
import { BitbucketError, unavailable } from "./errors.ts";
import { headerOf, refOf, stateOf } from "./header.ts";
import { readPull } from "./read-pull-request.ts";
import { Pull, pageOf } from "./replies.ts";

const CLOSED = ["MERGED", "DECLINED", "SUPERSEDED"];
const STATES = { open: ["OPEN"], closed: CLOSED, all: ["OPEN", ...CLOSED] };

/** A `pagelen` above 50 is refused here. `q` cancels the `state` parameter, so it must repeat the states. */
export const pullQuery = (state: PageRequest["state"], conditions: ReadonlyArray<string>): Query => {
  const states = STATES[state].map((name) => `state="${name}"`).join(" OR ");
  const q = [...conditions, ...(state === "all" ? [] : [`(${states})`])].join(" AND ");
  return [
    ["pagelen", "50"],
    ["sort", "-updated_on"],
    ...STATES[state].map((name) => ["state", name] as const),
    ...(conditions.length > 0 ? [["q", q] as const] : []),
  ];
};

const pullsRoute = (api: Api, repository: RepositoryRef, query: Query) =>
  api.route(formatRepositoryRef(repository), `${repositoryPath(repository)}/pullrequests`, query);

export const findForBranch = Effect.fnUntraced(function* (api: Api, { repositories, head, branch }: BranchQuery) {
  const sources = (head ? [head] : repositories).map(({ owner, name }) => `${owner}/${name}`.toLowerCase());
  const isOwn = ({ source }: Pull) =>
    source?.branch?.name === branch && sources.includes(source.repository?.full_name?.toLowerCase() ?? "");
  const isOpen = (pull: Pull) => isOwn(pull) && stateOf(pull) === "open";
  const query = pullQuery("all", [`source.branch.name=${JSON.stringify(branch)}`]);
  let ended: ThreadRef | null = null;
  const missing: Array<BitbucketError> = [];
  for (const repository of repositories) {
    const pulls = yield* api
      .list(pullsRoute(api, repository, query), Pull, (rows) => rows.some(isOpen))
      .pipe(
        // A stale remote does not hide the pull request in another.
        Effect.catchIf(
          ({ reason }) => reason === "not_found",
          (error) => Effect.sync(() => void missing.push(error)),
        ),
      );
    const open = pulls?.value?.find(isOpen);
    if (open) return refOf(open, repository);
    if (pulls?.status === "partial") return yield* new BitbucketError(problemOfGap(pulls));
    const newest = pulls?.value?.find(isOwn);
    ended ??= newest ? refOf(newest, repository) : null;
  }
  return missing[0] && missing.length === repositories.length ? yield* missing[0] : ended;
});

/** A missing pull request and a missing repository both give 404, and only a second request tells them apart. */
export const readHeader = (api: Api, ref: ThreadRef) =>
  readPull(api, ref).pipe(
    Effect.map((pull) => headerOf(pull, ref)),
    Effect.catchIf(
      ({ reason }) => reason === "not_found",
      () =>
        Effect.andThen(
          api.get(pullsRoute(api, ref, [["pagelen", "1"]]), pageOf(Schema.Unknown)),
          Effect.fail(
            unavailable(
              "thread_not_found",
              `Not found: the repository is readable, but Bitbucket has no ${formatThreadRef(ref)}. Check the number.`,
            ),
          ),
        ),
    ),
  );
