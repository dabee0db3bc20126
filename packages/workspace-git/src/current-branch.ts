import { withoutCredentials } from "@pullscope/core";
import * as Effect from "effect/Effect";
import { failed } from "./git-error.ts";
import { type GitConfig, runGit } from "./git-process.ts";
import { parseConfig, parseRemotes } from "./parse.ts";
import { inRepository } from "./repository.ts";

/** The branch that a checkout is on. Use it to find that branch's pull request. */
export interface CurrentBranch {
  readonly name: string;
  /** Its name where it is pushed. */
  readonly remote_name: string;
  /** Where it is pushed, if anything says so. */
  readonly push_url: string | null;
  /** Set when the branch tracks `refs/pull/N/head` or `refs/merge-requests/N/head`, as after `gh pr checkout`. */
  readonly pull_request: { readonly url: string; readonly number: number } | null;
  readonly remotes: ReadonlyArray<{ readonly name: string; readonly url: string }>;
}

/** Reads only refs and configuration, so nothing that the checkout configures can run. */
export const currentBranch = Effect.fnUntraced(function* (gitConfig: GitConfig, directory: string) {
  const git = (...args: Array<string>) => runGit(inRepository(gitConfig, directory, ...args));
  const [head, settings, remoteList, trackingRefs] = yield* Effect.all(
    [
      git("symbolic-ref", "--quiet", "HEAD"),
      git("config", "--null", "--get-regexp", "^(branch\\.|remote\\.pushdefault$|push\\.default$)"),
      git("remote", "--verbose"),
      git("for-each-ref", "--count=5000", "--format=%(refname)", "refs/remotes"),
    ],
    { concurrency: "unbounded" },
  );
  if (head.code !== 0) {
    const [reason, cause] =
      head.code === 1
        ? ["detached_head", "No branch is checked out"]
        : ["not_a_checkout", `${directory} is not a usable git checkout (${head.stderr.split("\n")[0]})`];
    const message = `${cause}. Pass the pull request's link, or run this on its branch.`;
    return yield* failed(reason, message);
  }

  const name = head.stdout.trim().replace(/^refs\/heads\//, "");
  const config = parseConfig(settings.stdout);
  const remotes = parseRemotes(remoteList.stdout, "fetch");
  const pushRemotes = parseRemotes(remoteList.stdout, "push");
  // A branch's remote may be a URL rather than a name.
  const urlOf = (remote: string | undefined, known: CurrentBranch["remotes"]) =>
    remote === undefined || remote === "."
      ? null
      : (known.find((r) => r.name === remote)?.url ?? withoutCredentials(remote));

  const upstream = config.get(`branch.${name}.remote`);
  const merge = config.get(`branch.${name}.merge`) ?? "";
  const pulled = /^refs\/(?:pull|merge-requests)\/(\d+)\/head$/.exec(merge);
  const upstreamUrl = urlOf(upstream, remotes);

  // A branch cut from upstream/main tracks that, and is pushed elsewhere under its own name.
  const tracksOwnCopy = merge === `refs/heads/${name}`;
  const pushesToUpstream = ["upstream", "tracking"].includes(config.get("push.default") ?? "") && merge !== "";
  const tracking = new Set(trackingRefs.stdout.split("\n"));
  const pushRemote =
    config.get(`branch.${name}.pushremote`) ??
    config.get("remote.pushdefault") ??
    (tracksOwnCopy || pushesToUpstream ? upstream : undefined) ??
    remotes.find((remote) => tracking.has(`refs/remotes/${remote.name}/${name}`))?.name;

  const branch: CurrentBranch = {
    name,
    remote_name: pushesToUpstream && pushRemote === upstream ? merge.replace(/^refs\/heads\//, "") : name,
    push_url: urlOf(pushRemote, pushRemotes),
    pull_request: pulled && upstreamUrl ? { url: upstreamUrl, number: Number(pulled[1]) } : null,
    remotes,
  };
  return branch;
});
