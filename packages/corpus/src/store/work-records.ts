import { type Problem, splitThreadName, threadName } from "@pullscope/core";
import type { Reader, Writer } from "@pullscope/sqlite";
import * as Result from "effect/Result";
import { Boolean as Flag, Array as List, NullOr, Struct, String as Text } from "effect/Schema";
import { fromJson, repositoryNamed } from "./rows.ts";
import { isBefore } from "./time.ts";

/** A piece of work that the user is considering. */
export const Opportunity = Struct({
  id: Text,
  thread: NullOr(Text),
  repository: NullOr(Text),
  /** Null where the thread's own title or body stands for it. */
  title: NullOr(Text),
  description: NullOr(Text),
  /** The files and folders that it would change. Null when none were named. */
  paths: NullOr(List(Text)),
  status: Text,
  created_at: Text,
  updated_at: Text,
});
export type Opportunity = typeof Opportunity.Type;

/** A clone or a local checkout, as it was last prepared. */
export const Workspace = Struct({
  id: Text,
  repository: Text,
  path: Text,
  /** False for the user's own checkout. */
  managed: Flag,
  base_oid: NullOr(Text),
  heads: List(Struct({ ref: Text, oid: Text })),
  /** Both names of a renamed file. Null when the changes could not be worked out. */
  changed_paths: NullOr(List(Text)),
  observed_at: Text,
});
export type Workspace = typeof Workspace.Type;

export type WorkKind = "opportunity" | "workspace";

/** Spells a path as git does. */
export const normalizePath = (path: string): string =>
  path
    .normalize("NFC")
    .split(/[\\/]/)
    .filter((part) => part !== "" && part !== ".")
    .join("/");

/** A repository's name, or a thread's ref, after any rename that the corpus has seen. */
export const currentRef = (db: Reader, ref: string): string => {
  const place = splitThreadName(ref);
  const name = place?.repository ?? ref;
  const repository = repositoryNamed(db, name)?.ref ?? name;
  return place ? threadName({ ...place, repository }) : repository;
};

/** Reads `opportunity:ID` or `workspace:ID`. Anything else is undefined. */
export const parseWorkRef = (input: string): { readonly kind: WorkKind; readonly id: string } | undefined => {
  const text = input.trim();
  const kind = (["opportunity", "workspace"] as const).find((name) => text.toLowerCase().startsWith(`${name}:`));
  return kind && { kind, id: text.slice(kind.length + 1).trim() };
};

/** An id is accepted bare, or as `kind:ID`. */
export const bareId = (kind: WorkKind, input: string): string => {
  const ref = parseWorkRef(input);
  return ref?.kind === kind ? ref.id : input.trim();
};

const MADE_BY = { opportunity: "workflow.save_opportunities", workspace: "workspace.prepare" };

const noSuch = (kind: WorkKind, id: string): Problem => ({
  status: "unavailable",
  reason: `unknown_${kind}`,
  message: `There is no ${kind} ${JSON.stringify(id.slice(0, 100))}. corpus.list_work lists them, and ${MADE_BY[kind]} makes one.`,
});

type RecordRow = { readonly record: string };

const opportunityOf = (db: Reader, { record }: RecordRow): Opportunity => {
  const stored = fromJson<Opportunity>(record);
  const { thread, repository } = stored;
  return { ...stored, thread: thread && currentRef(db, thread), repository: repository && currentRef(db, repository) };
};

const workspaceOf = (db: Reader, { record }: RecordRow): Workspace => {
  const stored = fromJson<Workspace>(record);
  return { ...stored, repository: currentRef(db, stored.repository) };
};

export const allOpportunities = (db: Reader): Array<Opportunity> =>
  db.all<RecordRow>("SELECT record FROM opportunities ORDER BY rowid").map((row) => opportunityOf(db, row));

export const allWorkspaces = (db: Reader): Array<Workspace> =>
  db.all<RecordRow>("SELECT record FROM workspaces ORDER BY rowid").map((row) => workspaceOf(db, row));

export const findOpportunity = (db: Reader, id: string): Result.Result<Opportunity, Problem> => {
  const row = db.get<RecordRow>("SELECT record FROM opportunities WHERE id = ?", [bareId("opportunity", id)]);
  return row ? Result.succeed(opportunityOf(db, row)) : Result.fail(noSuch("opportunity", id));
};

export const findWorkspace = (db: Reader, id: string): Result.Result<Workspace, Problem> => {
  const row = db.get<RecordRow>("SELECT record FROM workspaces WHERE id = ?", [bareId("workspace", id)]);
  return row ? Result.succeed(workspaceOf(db, row)) : Result.fail(noSuch("workspace", id));
};

const UPSERT = "VALUES (?, ?) ON CONFLICT DO UPDATE SET record = excluded.record";

export const putOpportunity = (db: Writer, opportunity: Opportunity): void => {
  db.run(`INSERT INTO opportunities ${UPSERT}`, [opportunity.id, JSON.stringify(opportunity)]);
};

export const putWorkspace = (db: Writer, workspace: Workspace): void => {
  const stored = Result.getOrUndefined(findWorkspace(db, workspace.id));
  if (stored && isBefore(workspace.observed_at, stored.observed_at)) return;
  db.run(`INSERT INTO workspaces ${UPSERT}`, [workspace.id, JSON.stringify(workspace)]);
};
