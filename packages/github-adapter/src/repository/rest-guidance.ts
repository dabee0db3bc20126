import {
  type Facet,
  type Gap,
  type GuidanceDocument,
  gapOfProblem,
  type Repository,
  splitRepositoryPath,
  unavailableFacet,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import { Array as List, Struct, String as Text } from "effect/Schema";
import type { GitHubError } from "../errors.ts";
import { facetOf } from "../facets.ts";
import type { Rest, Route } from "../rest/client.ts";
import { maybe } from "../rest/shapes.ts";
import { type Candidate, candidatesAt, choose, FOLDERS, isTemplateFolder, toDocument, unreadable } from "./guidance.ts";

const Folder = List(Struct({ name: Text, type: Text }));

const File = Struct({ encoding: maybe(Text), content: maybe(Text) });

const Linked = maybe(Struct({ url: maybe(Text), html_url: maybe(Text) }));

const Profile = Struct({ files: Struct({ contributing: Linked, pull_request_template: Linked }) });

/** The contents API lists at most this many entries of a folder. */
const LISTING_CAP = 1_000;

export const readRestGuidance = Effect.fnUntraced(function* (
  rest: Rest,
  repository: Repository,
): Effect.fn.Return<Facet<ReadonlyArray<GuidanceDocument>>> {
  const named = splitRepositoryPath(repository.ref);
  const documents: Array<GuidanceDocument> = [];
  let gap: Gap | undefined;
  const contents = (path: string) => rest.route(named, ["contents", ...path.split("/").filter(Boolean)]);
  const attempt = <A>(read: Effect.Effect<A, GitHubError>, mayBeAbsent: boolean) =>
    Effect.catch(read, (error) => {
      if (!mayBeAbsent || error.reason !== "not_found") gap ??= gapOfProblem(error);
      return Effect.succeed(undefined);
    });
  const list = Effect.fnUntraced(function* (path: string) {
    // An empty repository has no root.
    const entries = (yield* attempt(rest.get(contents(path), Folder), path === "")) ?? [];
    if (entries.length >= LISTING_CAP)
      gap ??= { reason: "file_cap", message: `GitHub lists only ${LISTING_CAP} files of a folder.` };
    return entries;
  });
  const read = Effect.fnUntraced(function* (candidate: Candidate, route: Route) {
    const file = yield* attempt(rest.get(route, File), false);
    if (file?.encoding !== "base64") gap ??= unreadable(candidate.path);
    else documents.push(toDocument(candidate, Buffer.from(file.content ?? "", "base64").toString()));
  });

  const root = yield* list("");
  const candidates: Array<Candidate> = [];
  for (const folder of FOLDERS) {
    const exists = root.some(({ name, type }) => name === folder && type === "dir");
    for (const { name, type } of folder === "" ? root : exists ? yield* list(folder) : []) {
      if (type !== "dir") candidates.push(...candidatesAt(folder, name));
      else if (isTemplateFolder(name)) {
        const path = folder ? `${folder}/${name}` : name;
        const templates = (yield* list(path)).filter((entry) => entry.type === "file");
        candidates.push(
          ...templates.map((it): Candidate => ({ kind: "pull_request_template", path: `${path}/${it.name}` })),
        );
      }
    }
  }
  const { chosen, gap: capped } = choose(candidates);
  gap ??= capped;
  for (const candidate of chosen) yield* read(candidate, contents(candidate.path));

  // The profile points to the owner's default files. A fork has no profile.
  const lacking = (["contributing", "pull_request_template"] as const).filter(
    (kind) => !candidates.some((it) => it.kind === kind),
  );
  if (lacking.length > 0 && !repository.fork && gap === undefined) {
    const profile = yield* attempt(rest.get(rest.route(named, ["community", "profile"]), Profile), true);
    for (const kind of lacking) {
      const { url, html_url } = profile?.files[kind] ?? {};
      if (url && URL.canParse(url))
        yield* read(
          { kind, path: html_url ?? url },
          { url: new URL(url), subject: `the ${kind} file of ${repository.ref}` },
        );
    }
  }
  return gap && documents.length === 0 ? unavailableFacet(gap) : facetOf(documents, gap);
});
