import { expect, it } from "vitest";
import { parseRefList } from "../src/ref-list.ts";
import { cliWorld } from "./cli-world.ts";

const REMOTE = "https://me:hunter2,x;y@github.com/acme/app.git";

it("splits a list without breaking a password into refs, or taking punctuation for one", () => {
  const list = `${REMOTE},git@work:a/b,https://h.io:8443/c/d\n1. **[A [b] c](https://h.io/e/f "Title")**.`;
  expect(parseRefList(list)).toEqual([
    "https://github.com/acme/app.git",
    "git@work:a/b",
    "https://h.io:8443/c/d",
    "https://h.io/e/f",
  ]);
});

it("prints no credential, wherever on the command line it stood", async () => {
  const { github, run } = await cliWorld();
  github.addRepository("acme/app").addPullRequest();
  const synced = await run(["sync", REMOTE, "(https://github.com/acme/app/pull/1).", "--json"]);
  expect(synced.status).toBe(0);
  const others = await Promise.all(
    [["jobs", "--json"], [REMOTE], ["conflicts", REMOTE], ["search", "crash", "--repo", `${REMOTE}x`]].map((words) =>
      run(words),
    ),
  );
  expect(JSON.stringify([synced, others])).not.toContain("hunter2");
}, 60_000);
