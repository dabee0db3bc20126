import type { Reader } from "@pullscope/sqlite";
import { Array as List, optionalKey, Struct } from "effect/Schema";
import { allOpportunities, allWorkspaces, Opportunity, type WorkKind, Workspace } from "../store/work-records.ts";
import { textOf } from "./similarity.ts";
import { allLinks, WorkLink } from "./work-links.ts";

/** A kind that was not asked for is absent. */
export const LocalWork = Struct({
  opportunities: optionalKey(List(Opportunity)),
  workspaces: optionalKey(List(Workspace)),
  links: optionalKey(List(WorkLink)),
});
export type LocalWork = typeof LocalWork.Type;

/** What to pass to `listWork`. */
export interface WorkQuery {
  /** Default: all three. */
  readonly kind?: WorkKind | "link" | undefined;
}

export const listWork = (db: Reader, { kind }: WorkQuery = {}): LocalWork => {
  const wanted = (name: WorkQuery["kind"]) => kind === undefined || kind === name;
  const titled = (opportunity: Opportunity) => ({ ...opportunity, title: textOf(db, opportunity)?.title || null });
  return {
    ...(wanted("opportunity") ? { opportunities: allOpportunities(db).map(titled) } : {}),
    ...(wanted("workspace") ? { workspaces: allWorkspaces(db) } : {}),
    ...(wanted("link") ? { links: allLinks(db) } : {}),
  };
};
