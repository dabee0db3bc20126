import {
  type Facet,
  formatRepositoryRef,
  type Gap,
  type GuidanceDocument,
  gapOfProblem,
  splitRepositoryPath,
  unavailableFacet,
} from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import type { GitHubError } from "../errors.ts";
import { facetOf } from "../facets.ts";
import * as Node from "../generated/operations.ts";
import { requestBatch } from "../graphql/batch.ts";
import type { Answer, Graphql } from "../graphql/client.ts";
import { WITHHELD } from "../graphql/connection.ts";
import { errorsUnder, type FieldError } from "../graphql/field-errors.ts";
import { type Candidate, candidatesAt, choose, type Kind, toDocument, unreadable } from "./guidance.ts";

export interface Overview {
  readonly node: Node.MetadataFragment & Node.GuidancePlacesFragment;
  /** Relative to the node. */
  readonly errors: ReadonlyArray<FieldError>;
}

/** At this size, the facts and the guidance of 100 repositories take four requests. */
export const REPOSITORY_BATCH_SIZE = 50;

const SLOTS = ["a", "b", "c", "d", "e", "f", "g", "h"] as const;
const FOLDER_FIELDS = ["root", "github", "docs"];
/** These are used only where no file of their kind was found. */
const STAND_INS = { contributingGuidelines: "contributing", pullRequestTemplates: "pull_request_template" };
const SYMBOLIC_LINK = 0o120000;

const planOf = ({ node, errors }: Overview) => {
  const folders = [
    [".github", node.github],
    ["", node.root],
    ["docs", node.docs],
  ] as const;
  const found = folders.flatMap(([folder, tree]) =>
    (tree?.__typename === "Tree" ? (tree.entries ?? []) : [])
      .filter(({ type }) => type === "blob")
      .flatMap(({ name, mode }) => candidatesAt(folder, name).map((it) => ({ ...it, link: mode === SYMBOLIC_LINK }))),
  );
  const files = found.filter(({ link }) => !link);
  // A symbolic link usually points to a file that is read anyway.
  const lostLink = found.find(({ link, kind }) => link && !files.some((file) => file.kind === kind));
  const { chosen, gap } = choose(files);
  const standIns = Object.entries(STAND_INS).filter(([, kind]) => !chosen.some((file) => file.kind === kind));
  const [refused] = [...FOLDER_FIELDS, ...standIns.map(([field]) => field)].flatMap((it) => errorsUnder(errors, it));
  const unlisted = node.defaultBranchRef && !node.root ? WITHHELD : undefined;
  return {
    node,
    chosen,
    gap: refused ? gapOfProblem(refused.error) : (unlisted ?? gap ?? (lostLink && unreadable(lostLink.path))),
  };
};

type Plan = ReturnType<typeof planOf>;

const variablesOf = ({ node, chosen }: Plan): Node.RepositoryFilesQueryVariables => {
  // An unused file variable is set to the commit itself, for which the query selects no field.
  const at = (index: number) => (chosen[index] ? `HEAD:${chosen[index].path}` : "HEAD");
  return {
    ...splitRepositoryPath(node.nameWithOwner),
    a: at(0),
    b: at(1),
    c: at(2),
    d: at(3),
    e: at(4),
    f: at(5),
    g: at(6),
    h: at(7),
  };
};

/** What GitHub itself shows a contributor: it also knows a folder of templates, and the defaults of the owner. */
const shownByGitHub = ({ node }: Plan, read: ReadonlyArray<Candidate>): Array<GuidanceDocument> => {
  const lacks = (kind: Kind) => !read.some((document) => document.kind === kind);
  const guide = node.contributingGuidelines;
  return [
    ...(guide?.body && lacks("contributing")
      ? [toDocument({ kind: "contributing", path: guide.url ?? "CONTRIBUTING.md" }, guide.body)]
      : []),
    ...(lacks("pull_request_template") ? (node.pullRequestTemplates ?? []) : []).flatMap(({ filename, body }) =>
      body ? [toDocument({ kind: "pull_request_template", path: filename ?? "pull_request_template.md" }, body)] : [],
    ),
  ];
};

const guidanceOf = (
  plan: Plan,
  files: Result.Result<Answer<Node.RepositoryFilesQuery>, GitHubError> | undefined,
): Facet<ReadonlyArray<GuidanceDocument>> => {
  const answer = files && Result.getOrUndefined(files);
  const used = SLOTS.slice(0, plan.chosen.length);
  const [refused] = used.flatMap((slot) => errorsUnder(answer?.errors ?? [], "repository", slot));
  const failure = files && Result.isFailure(files) ? files.failure : refused?.error;
  let gap: Gap | undefined = failure ? gapOfProblem(failure) : plan.gap;
  const read: Array<GuidanceDocument> = [];
  for (const [index, slot] of SLOTS.entries()) {
    const candidate = plan.chosen[index];
    if (candidate === undefined) break;
    const blob = answer?.data.repository?.[slot];
    if (blob?.__typename !== "Blob") gap ??= WITHHELD;
    else if (typeof blob.text !== "string") gap ??= unreadable(candidate.path);
    else read.push(toDocument(candidate, blob.text, blob.isTruncated));
  }
  const documents = [...read, ...shownByGitHub(plan, read)];
  return gap && documents.length === 0 ? unavailableFacet(gap) : facetOf(documents, gap);
};

/** Reads the files that the overviews list, and gives the guidance of each overview. */
export const readGuidance = Effect.fnUntraced(function* (graphql: Graphql, overviews: ReadonlyArray<Overview>) {
  const plans = overviews.map((overview) => {
    const plan = planOf(overview);
    return { overview, plan, item: variablesOf(plan) };
  });
  const answers = new Map(
    yield* requestBatch(graphql, {
      operation: Node.RepositoryFilesOperation,
      items: plans.filter(({ plan }) => plan.chosen.length > 0).map(({ item }) => item),
      shared: {},
      size: REPOSITORY_BATCH_SIZE,
      alone: (item: Node.RepositoryFilesQueryVariables) =>
        graphql.request(Node.RepositoryFilesOperation, item, { subject: formatRepositoryRef(item) }),
    }),
  );
  return new Map(plans.map(({ overview, plan, item }) => [overview, guidanceOf(plan, answers.get(item))]));
});
