import type { Login } from "../inputs.ts";
import type { Repository } from "../world/repository.ts";
import type { World } from "../world/world.ts";
import type { Budgets } from "./budgets.ts";
import type { Fault, LoggedRequest } from "./fault-types.ts";

export interface Viewer {
  login: Login;
  scopes: Array<string> | null;
  teams?: Array<string> | undefined;
}

/** Everything that answering one request needs. */
export interface Context {
  world: World;
  request: LoggedRequest;
  /** Undefined when anonymous. */
  viewer: Viewer | undefined;
  /** The REST base as the client wrote it. */
  api: string;
  logsOrigin: string;
  oldEnterprise: boolean;
  budgets: Budgets;
  /** Offers the request to the armed faults of one kind, and spends the first that `accepts`. */
  strike<Kind extends Fault["kind"]>(
    kind: Kind,
    accepts?: (fault: Extract<Fault, { kind: Kind }>) => boolean,
  ): Extract<Fault, { kind: Kind }> | undefined;
}

export const canSee = (context: Context, repository: Repository): boolean =>
  repository.exists &&
  (!repository.input.private || (context.viewer !== undefined && (context.viewer.scopes?.includes("repo") ?? true)));

export const visibleRepository = (context: Context, nameWithOwner: string): Repository | undefined => {
  const repository = context.world.find(nameWithOwner);
  return repository && canSee(context, repository) ? repository : undefined;
};
