import {
  completeFacet,
  type Facet,
  formatThreadRef,
  mapFacet,
  type PullRequestSnapshot,
  type ThreadRef,
  unavailableFacet,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import { gapIn, HEAD_MOVED, withGap } from "../facets.ts";
import { MergeabilityOperation } from "../generated/operations.ts";
import type { Graphql } from "../graphql/client.ts";
import { WITHHELD } from "../graphql/connection.ts";
import type { Rest } from "../rest/client.ts";
import { withFileCap } from "./caps.ts";
import { readRestFiles } from "./rest-files.ts";

export type Patches = "none" | "threads" | "all";

interface Files extends Pick<PullRequestSnapshot, "pr_files">, Partial<Pick<PullRequestSnapshot, "pr_review_threads">> {
  readonly details: Pick<PullRequestSnapshot["details"], "head_sha" | "changed_files">;
}

const patchedPaths = ({ pr_files, pr_review_threads }: Files, patches: Patches): Array<string> => {
  const discussed = new Set(
    pr_review_threads?.value?.filter(({ resolved }) => resolved !== true).map(({ path }) => path),
  );
  if (patches === "none") return [];
  const paths = pr_files.value?.map(({ path }) => path) ?? [...discussed];
  return patches === "all" ? paths : paths.filter((path) => discussed.has(path));
};

/** Adds what only REST knows of the files: patches, and the old paths of renamed ones. */
export const withRestFiles = Effect.fnUntraced(function* <WithFiles extends Files>(
  { graphql, rest }: { readonly graphql: Graphql; readonly rest: Rest },
  ref: ThreadRef,
  snapshot: WithFiles,
  patches: Patches,
): Effect.fn.Return<{ snapshot: WithFiles; pr_patches: Facet<null>; requested: boolean }> {
  const { details, pr_files } = snapshot;
  const patched = patchedPaths(snapshot, patches);
  const renamed = (pr_files.value ?? []).filter(({ change }) => change === "renamed").map(({ path }) => path);
  const unlisted = pr_files.status === "unavailable";
  const needsList = unlisted && (patches === "all" || pr_files.reason === WITHHELD.reason);
  if (patched.length + renamed.length === 0 && !needsList) {
    return { snapshot, pr_patches: completeFacet(null), requested: false };
  }
  const head = details.head_sha;
  const until = unlisted ? undefined : new Set([...patched, ...renamed]);
  const { files, suspect } = yield* readRestFiles(rest, ref, { head, patches: patches !== "none", until });
  const byPath = new Map(files.value?.map((file) => [file.path, file]));
  const gapFor = (paths: ReadonlyArray<string>) =>
    paths.every((path) => byPath.has(path)) ? undefined : (gapIn(files) ?? WITHHELD);

  if (suspect || (!unlisted && files.status === "complete" && gapFor([...patched, ...renamed]))) {
    const variables = { owner: ref.owner, name: ref.name, number: ref.number };
    const moved = yield* graphql.request(MergeabilityOperation, variables, { subject: formatThreadRef(ref) }).pipe(
      Effect.map(({ data }) => data.repository?.pullRequest?.headRefOid !== head),
      Effect.orElseSucceed(() => true),
    );
    if (moved) {
      const marked = { ...snapshot, pr_files: withGap(pr_files, HEAD_MOVED) };
      return { snapshot: marked, pr_patches: unavailableFacet(HEAD_MOVED), requested: true };
    }
  }

  if (unlisted) {
    const listed = withFileCap(files, details.changed_files);
    return { snapshot: { ...snapshot, pr_files: listed }, pr_patches: mapFacet(listed, () => null), requested: true };
  }
  const enriched = mapFacet(pr_files, (all) => all.map((file) => byPath.get(file.path) ?? file));
  const patchGap = gapFor(patched) ?? (patches === "all" ? gapIn(pr_files) : undefined);
  return {
    snapshot: { ...snapshot, pr_files: withGap(enriched, gapFor(renamed)) },
    pr_patches:
      patchGap && files.status === "unavailable" ? unavailableFacet(patchGap) : withGap(completeFacet(null), patchGap),
    requested: true,
  };
});
