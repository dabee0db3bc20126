import type { GitHub } from "@pullscope/github-adapter";
import type { Git } from "@pullscope/workspace-git";

/** The side-effect boundaries that a tool may cross. */
export interface ToolEffects {
  readonly network?: true;
  readonly write?: true;
  readonly git?: true;
}

/** The services that a handler with these effects may require. Any other is a type error. */
export type Granted<Effects extends ToolEffects> =
  | (Effects extends { readonly network: true } ? GitHub : never)
  | (Effects extends { readonly git: true } ? Git : never);

export type Services = Granted<Required<ToolEffects>>;
