import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { type CurrentBranch, currentBranch } from "./current-branch.ts";
import type { GitError } from "./git-error.ts";
import type { Environment } from "./git-process.ts";

export class Git extends Context.Service<
  Git,
  { readonly currentBranch: (directory: string) => Effect.Effect<CurrentBranch, GitError> }
>()("pullscope/workspace-git/Git") {
  static readonly layer = ({ env }: { readonly env: Environment }) =>
    Layer.succeed(Git, { currentBranch: (directory) => currentBranch(env, directory) });
}
