import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { describe, expect, it, vi } from "vitest";
import { startWorld, times } from "../../../test-support/world.ts";
import { dated } from "../../workflows/test/corpus-world.ts";
import { openPullscope } from "../../workflows/test/support.ts";
import { startServer } from "./support.ts";

const until = (condition) => vi.waitUntil(condition, { timeout: 40_000, interval: 50 });

const withDatabase = (path, use) => {
  const db = new DatabaseSync(path);
  try {
    return use(db);
  } finally {
    db.close();
  }
};

const inspect = (path) =>
  withDatabase(path, (db) => ({
    ...db.prepare("PRAGMA integrity_check").get(),
    ...db.prepare("SELECT count(*) AS threads FROM threads").get(),
  }));

/** Repositories `acme/NAME` with that many issues. */
const worldOf = async (engine, sizes) => {
  const { github, env } = await startWorld();
  const repositories = Object.entries(sizes).map(([name, issues]) => {
    const repo = github.addRepository(`acme/${name}`);
    times(issues, (index) => repo.addIssue(dated(index)));
    return repo.nameWithOwner;
  });
  /** Leaves the fourth page of acme/large unanswered. */
  const stall = async () => {
    let pages = 0;
    github.fail("stall", { when: ({ variables }) => variables.name === "large" && ++pages === 4, times: 1 });
    return until(() => github.requests.find(({ fault }) => fault === "stall"));
  };
  const path = join(env.PULLSCOPE_HOME, "corpus.db");
  return { github, env: { ...env, PULLSCOPE_ENGINE: engine }, path, stall, input: { repositories, kind: "issue" } };
};

const openIssues = async ({ run }, name) =>
  (await run("corpus_rank_threads", { repositories: [name], limit: 1 })).total;

it("closes the corpus at SIGTERM in mid-sync, so that the other engine can finish the job", async () => {
  const { env, stall, input } = await worldOf("native", { large: 450 });
  const { client, run } = await startServer(env);
  const stalled = stall();
  const { id } = await run("github_sync_threads", input);
  run("jobs_get", { ids: [id], wait_ms: 50_000 }).catch(() => {});
  await stalled;
  const closed = new Promise((resolve) => Object.assign(client, { onclose: resolve }));
  process.kill(client.transport.pid, "SIGTERM");
  await closed;
  expect(readdirSync(env.PULLSCOPE_HOME)).toEqual(["corpus.db"]);
  const heir = await startServer({ ...env, PULLSCOPE_ENGINE: "sqljs" });
  expect((await heir.job(id, 50_000)).status).toBe("succeeded");
});

describe.each(["native", "sqljs"])("on %s", (engine) => {
  it("survives kill -9 in mid-sync, and the next server goes on from the page that was lost", async () => {
    const { github, env, path, stall, input } = await worldOf(engine, { small: 20, large: 450 });
    const [victim, offline, readOnly] = await Promise.all(
      [[], ["--offline"], ["--read-only"]].map((flags) => startServer(env, { flags })),
    );
    const stalled = stall();
    const { id } = await victim.run("github_sync_threads", input);
    const { variables } = await stalled;
    await until(
      async () => (await offline.job(id)).completed_items === 1 && (await openIssues(offline, "acme/large")) === 300,
    );
    expect((await offline.job(id)).status).toBe("running");
    const closed = new Promise((resolve) => Object.assign(victim.client, { onclose: resolve }));
    process.kill(victim.client.transport.pid, "SIGKILL");
    await closed;

    github.requests.length = 0;
    // Longer than a server that may adopt waits between looks.
    expect(await readOnly.job(id, 2_200)).toMatchObject({ status: "queued", completed_items: 1 });
    expect(await openIssues(offline, "acme/small")).toBe(20);
    expect(github.requests).toEqual([]);
    await Promise.all([offline.client.close(), readOnly.client.close()]);
    expect(inspect(path)).toEqual({ integrity_check: "ok", threads: 320 });

    const heir = await startServer(env);
    await until(() => github.requests.length > 0);
    expect(await heir.job(id, 50_000)).toMatchObject({ status: "succeeded", result: { status: "complete" } });
    expect(github.requests[0].variables).toEqual(variables);
    expect(github.requests.length).toBeLessThanOrEqual(3);
    expect(await openIssues(heir, "acme/large")).toBe(450);
  });

  it("loses nothing when four servers sync at once", async () => {
    const { env, path, input } = await worldOf(engine, { a: 150, b: 150, c: 150, d: 150, shared: 150 });
    const servers = await Promise.all(times(4, () => startServer(env)));
    const results = await Promise.all(
      servers.map(({ finish }, index) =>
        finish("github_sync_threads", { repositories: [input.repositories[index], "acme/shared"] }),
      ),
    );
    expect(results).toMatchObject(times(4, () => ({ status: "complete" })));
    await Promise.all(servers.map(({ client }) => client.close()));
    expect(inspect(path)).toEqual({ integrity_check: "ok", threads: 750 });
  });

  it("reports progress, outlives a cancelled request, and stops when another process cancels the job", async () => {
    const { github, env, stall, input } = await worldOf(engine, { small: 20, large: 450 });
    const [owner, other] = await Promise.all([startServer(env), startServer(env, { flags: ["--offline"] })]);
    const [request, messages, stalled] = [new AbortController(), [], stall()];
    const options = { signal: request.signal, onprogress: ({ message }) => messages.push(message) };
    const waiting = owner.run("github_sync_threads", { ...input, wait_ms: 50_000 }, options);
    const { variables } = await stalled;
    await until(() => messages.some((message) => message.includes("320 so far) (1/2)")));
    request.abort();
    await expect(waiting).rejects.toThrow();

    const { id, status } = await owner.run("github_sync_threads", input);
    expect(status).toBe("running");
    const cancel = async () => (await other.run("jobs_cancel", { ids: [id] })).items[0].value;
    const cancelled = await cancel();
    expect(cancelled).toMatchObject({ status: "cancelled", completed_items: 1 });
    expect(cancelled.result.items[0].status).toBe("complete");
    expect([await cancel(), await owner.job(id)]).toEqual([cancelled, cancelled]);

    github.requests.length = 0;
    expect((await owner.finish("github_sync_threads", input)).status).toBe("complete");
    expect(github.requests.find((one) => one.variables.name === "large").variables).toEqual(variables);
  });

  it("refuses a corrupt, foreign or newer file untouched, and still reads a pull request", async () => {
    const { github, env, path, input } = await worldOf(engine, { small: 1 });
    const { url } = github.addRepository("acme/widgets").addPullRequest();
    const first = openPullscope({ env });
    await first.call("github.sync_threads", input, { untilDone: true });
    await first.close();
    const sound = readFileSync(path);
    const altered = (bytes, sql) => (file) => {
      writeFileSync(file, bytes);
      if (sql) withDatabase(file, (db) => db.exec(sql));
    };
    const cases = [
      [altered(sound.subarray(0, 6_000)), "Restore a backup"],
      [altered("", "CREATE TABLE recipes (name)"), "Move it aside"],
      [altered(sound, "UPDATE schema_versions SET version = version + 100"), "Upgrade Pullscope"],
    ];
    await Promise.all(
      cases.map(async ([create, remedy], index) => {
        const home = join(env.HOME, `home-${index}`);
        const file = join(home, "corpus.db");
        mkdirSync(home);
        create(file);
        const before = readFileSync(file);
        const { client, run } = await startServer({ ...env, PULLSCOPE_HOME: home });
        for (const [tool, sent] of [
          ["github_sync_threads", input],
          ["corpus_search_threads", { query: "a" }],
        ]) {
          const { message } = await run(tool, sent).catch((error) => error);
          expect(message).toContain(file);
          expect(message).toContain(remedy);
        }
        expect(
          (await client.callTool({ name: "github_pr_context", arguments: { prUrl: url } })).isError,
        ).toBeUndefined();
        await client.close();
        expect(readdirSync(home)).toEqual(["corpus.db"]);
        expect(readFileSync(file).equals(before)).toBe(true);
      }),
    );
  });
});
