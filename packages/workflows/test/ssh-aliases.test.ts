import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, it } from "vitest";
import { createCheckout, git, startWorld, writeFiles } from "../../../test-support/world.ts";
import { openPullscope } from "./support.ts";

const CONFIG = `
Host work github.com-work
  HostName github.com
Host firewall
  HostName ssh.github.com
Host github.com
  HostName tunnel.invalid
Host github.com-corp
  HostName git.corp.invalid
`;

/** The real ssh, with a configuration of the test's own: ssh ignores HOME. */
const setUp = async (cwd) => {
  const { github, env, home } = await startWorld();
  const ssh = `#!/bin/sh\nPATH='${env.PATH}' exec ssh -F '${home}/ssh_config' "$@"\n`;
  writeFiles(home, { ssh_config: CONFIG, "bin/ssh": ssh });
  chmodSync(join(home, "bin/ssh"), 0o755);
  const repo = github.addRepository("acme/app");
  const pullscope = openPullscope({ cwd, env: { ...env, PATH: join(home, "bin") + delimiter + env.PATH } });
  const sync = async (repositories) =>
    (await pullscope.call("github.sync_threads", { repositories }, { untilDone: true })).data.result.items;
  return { github, repo, pullscope, sync };
};

it("takes a remote through an alias as a ref, online, offline and for a source", async () => {
  const { pullscope, sync } = await setUp();
  const hosts = ["git@github.com-work:", "work:", "ssh://git@firewall:443/", "git@github.com:", "git@github.com-new:"];
  const repositories = hosts.map((host) => `${host}acme/app.git`);
  expect(await sync(repositories)).toMatchObject(hosts.map(() => ({ value: { repository: "acme/app" } })));
  expect((await pullscope.call("corpus.rank_threads", { repositories })).data.total).toBe(0);
  const source = await pullscope.addSource({ kind: "repositories", repositories, state: "open" }, 60_000);
  expect(source.data.definition.repositories).toEqual(["acme/app"]);
});

it("sends nothing for an alias of another host, or for a host that only looks like ours", async () => {
  const { github, sync } = await setUp();
  const remotes = ["git@github.com-corp:acme/app", "git@github.com-x.invalid:acme/app", "https://work/acme/app"];
  const items = await sync(remotes);
  expect(items).toMatchObject(remotes.map(() => ({ reason: "unconfigured_host" })));
  expect(items[0].message).toContain("GH_HOST=git.corp.invalid");
  expect(github.requests).toEqual([]);
});

it.each(["git@work:acme/app.git", "https://me:pa/ss@github.com/acme/app.git"])(
  "finds the repository and the pull request of a checkout whose remote is %s",
  async (remote) => {
    const checkout = createCheckout();
    git(checkout, "remote", "add", "origin", remote);
    git(checkout, "switch", "--create", "fix");
    const { repo, pullscope } = await setUp(checkout);
    repo.addPullRequest({ head: { branch: "fix" } });
    expect((await pullscope.currentRepository()).data).toBe("acme/app");
    expect((await pullscope.currentPullRequest()).data).toBe("acme/app#1");
  },
);
