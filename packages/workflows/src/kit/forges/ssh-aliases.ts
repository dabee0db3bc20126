import { parseSshRemote } from "@pullscope/core";
import { resolveSshHost } from "@pullscope/workspace-git";
import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { Variables } from "../environment/variables.ts";

type Resolver = (refs: ReadonlyArray<string>) => Effect.Effect<(ref: string) => string>;

/** Looks up the SSH aliases among `refs`, and gives a function that spells any one of them with its real host. */
export const SshAliases = Context.Reference<Resolver>("pullscope/SshAliases", {
  defaultValue: () => () => Effect.succeed((ref) => ref),
});

const DOMAIN = /\.[a-z]{2,}$/;

/** A link's host may have a port or a sub-path, which says nothing of SSH's. `ssh.` is how a forge offers SSH on port 443. */
const isNameOf = (linkHost: string, host: string) =>
  [host, host.replace(/^ssh\./, "")].includes(linkHost.replace(/[:/].*/, ""));

/** No domain ends as `github.com-work` does, so it is an alias even where only git's own ssh command knows it. */
const isSuffixed = (linkHost: string, host: string) =>
  DOMAIN.test(linkHost) && host.startsWith(linkHost) && /^[-_][\w-]+$/.test(host.slice(linkHost.length));

/** This only renames a ref's host. Requests and tokens go to the configured endpoints, whatever ssh says. */
export const sshAliases = (env: Variables, linkHosts: ReadonlyArray<string>): Resolver => {
  const realHost = Effect.fnUntraced(function* (alias: string) {
    // ssh may reach a configured host through a tunnel, whose name is no forge's.
    if (linkHosts.some((own) => isNameOf(own, alias.toLowerCase()))) return null;
    const host = yield* resolveSshHost(env, alias);
    const own = linkHosts.find((one) => isNameOf(one, host) || isSuffixed(one, host));
    if (own !== undefined) return own;
    // The refusal of another host should name that host, and not its alias.
    return !DOMAIN.test(alias) && DOMAIN.test(host) ? host : null;
  });
  return Effect.fnUntraced(function* (refs) {
    const aliases = [...new Set(refs.flatMap((ref) => parseSshRemote(ref)?.host ?? []))];
    const hosts = yield* Effect.forEach(aliases, realHost, { concurrency: 4 });
    return (ref) => {
      const remote = parseSshRemote(ref);
      const host = remote && hosts[aliases.indexOf(remote.host)];
      return remote && host ? `https://${host}/${remote.path}` : ref;
    };
  });
};

export const withRealHosts = (refs: ReadonlyArray<string>) => SshAliases.use((resolve) => resolve(refs));
