import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type { FoundToken } from "./token.ts";

/** The token is looked up once, at first need. */
export class Credentials extends Context.Service<Credentials, { readonly found: Effect.Effect<FoundToken | null> }>()(
  "pullscope/Credentials",
) {}
