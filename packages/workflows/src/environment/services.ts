import type { Problem } from "@pullscope/core";
import { GitHub, resolveEndpoints } from "@pullscope/github-adapter";
import { Git } from "@pullscope/workspace-git";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import type { Services } from "../tool/effects.ts";
import type { Settings } from "./settings.ts";
import { findToken } from "./token.ts";

/** Building these touches nothing: each service crosses its boundary at first use. */
export const servicesLayer = (settings: Settings): Layer.Layer<Services, Problem> =>
  Layer.unwrap(
    Effect.map(Effect.fromResult(resolveEndpoints(settings.env)), (endpoints) => {
      const token = Effect.map(findToken(settings, endpoints), (found) => found?.token ?? null);
      return Layer.mergeAll(
        GitHub.layer({ endpoints, token, env: settings.env }),
        Git.layer({ env: settings.env }),
        // Stdout is the MCP wire.
        Layer.succeed(Logger.LogToStderr, true),
      );
    }),
  );
