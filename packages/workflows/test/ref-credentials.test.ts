import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { openCorpus } from "@pullscope/corpus";
import { expect, it, onTestFinished } from "vitest";
import { ENGINES } from "../../../test-support/engines.ts";
import { startWorld, times } from "../../../test-support/world.ts";
import { listingOf } from "../src/kit/tool/listing.ts";
import { mapRefs } from "../src/kit/tool/ref-arguments.ts";
import { catalog } from "../src/runtime/catalog.ts";
import { openPullscope } from "./support.ts";

const SECRET = "hunter2";
const shapes = (path) => [
  `https://x-access-token:${SECRET}@github.com/${path}`,
  `https://me:a@${SECRET}/b%40@github.com/${path}`,
  `${SECRET}@github.com:${path}`,
  `github.com/${path}?private_token=${SECRET}`,
  `https://oauth2:${SECRET}@gitlab.com/${path}`,
  `https://${SECRET}@elsewhere.invalid/${path}`,
  `https://me:${SECRET}@github.com`,
  `ghp_${SECRET.repeat(5)}`,
];
const repositories = shapes("acme/app");
const threads = shapes("acme/app/pull/1");

const filesHolding = ({ PULLSCOPE_HOME: home }) =>
  readdirSync(home, { withFileTypes: true })
    .filter((entry) => entry.isFile() && readFileSync(join(home, entry.name)).includes(SECRET))
    .map(({ name }) => name);

it("keeps a ref's credential out of every answer, request and file", async () => {
  const { github, env } = await startWorld();
  github.addRepository("acme/app").addPullRequest();
  const pullscope = openPullscope({ env });
  const call = (tool, input) => pullscope.call(tool, input, { untilDone: true });
  const before = await call("corpus.get_threads", { threads });
  const synced = await call("github.sync_threads", { repositories });
  expect(synced.data.result.items.map(({ status }) => status === "complete")).toEqual(times(8, (index) => index < 4));
  const answers = [
    before,
    synced,
    await call("github.hydrate_threads", { threads, facets: ["issue_comments"] }),
    await call("github.sync_pull_request_status", { pull_requests: threads }),
    await call("corpus.get_coverage", { targets: repositories }),
    await call("corpus.get_repositories", { repositories: repositories[0] }),
    await call("workflow.save_opportunities", { opportunities: threads.map((thread) => ({ thread })) }),
    await call("workspace.prepare", { workspaces: [{ repository: repositories[4], pull_requests: threads }] }),
    ...(await Promise.all(threads.map((prUrl) => call("github_pr_context", { prUrl })))),
    await pullscope.addSource({ kind: "repositories", repositories, state: "open" }, 60_000),
    await pullscope.addSource({ kind: "search", query: `fork of ${repositories[0]}` }, 60_000),
    await pullscope.listJobs(50),
  ];
  expect(JSON.stringify([answers, github.requests])).not.toContain(SECRET);
  expect(filesHolding(env)).toEqual([]);
});

it("cleans every argument that is described as a ref", () => {
  const described = (schema) =>
    Object.entries(schema.properties ?? {}).flatMap(([name, property]) => [
      ...(/\bURL\b|\brefs?\b|owner\/repo/i.test(property.description ?? "") ? [name] : []),
      ...described(property.items ?? property),
    ]);
  const names = catalog.flatMap((tool) => described(listingOf(tool).inputSchema));
  expect(names).toContain("prUrl");
  expect(names.filter((name) => mapRefs({ [name]: "given" }, () => "clean")[name] !== "clean")).toEqual([]);
});

it("keeps it out of the corpus library's answers", async () => {
  const corpus = await openCorpus();
  onTestFinished(() => corpus.close());
  const answers = await Promise.all([
    corpus.getRepositories(repositories),
    corpus.getThreads({ threads }),
    corpus.getCoverage(threads),
    corpus.searchThreads({ query: "crash", repositories }),
    corpus.searchCode({ queries: ["crash"], repositories }),
    corpus.findPrecedents({ threads }),
    corpus.rankThreads({ repositories }),
    corpus.findCompetingWork(threads),
    corpus.findOverlaps({ candidates: threads, pull_requests: threads }),
    corpus.saveOpportunities(threads.map((thread) => ({ thread }))),
    corpus.linkPullRequests(threads.map((pull_request) => ({ pull_request, opportunity_id: "a" }))),
  ]);
  expect(JSON.stringify(answers)).not.toContain(SECRET);
});

/** A released corpus with jobs as that release stored them: one ended, one abandoned and many removed. */
const writeOldCorpus = (path) => {
  copyFileSync(join(import.meta.dirname, "../../../compatibility/corpora/format-1.db"), path);
  const db = new DatabaseSync(path);
  const addJob = (id, keys, outcomeOf) => {
    const [status, ended] = outcomeOf ? ["succeeded", Date.now()] : ["queued", null];
    const { lastInsertRowid } = db
      .prepare(
        `INSERT INTO jobs (id, kind, request_hash, status, total_items, created_at, updated_at, ended_at, arguments)
         VALUES (?1, 'github.sync_repository_metadata', ?1 || '-hash', ?2, ?3, ?4, ?4, ?5, ?6)`,
      )
      .run(id, status, keys.length, Date.now(), ended, JSON.stringify({ repositories: keys }));
    for (const [position, key] of keys.entries()) {
      const outcome = outcomeOf ? JSON.stringify(outcomeOf(key)) : null;
      db.prepare("INSERT INTO job_items VALUES (?, ?, ?, NULL, ?)").run(lastInsertRowid, position, key, outcome);
    }
  };
  const refused = (key) => ({ key, status: "failed", reason: "invalid_ref", message: `Invalid: "${SECRET}/b%4".` });
  db.exec("BEGIN");
  addJob("job_ended", repositories, refused);
  addJob("job_abandoned", repositories.slice(0, 2));
  times(40, (index) => addJob(`job_removed_${index}`, repositories, refused));
  const search = JSON.stringify({ kind: "search", query: repositories[0] });
  db.prepare("INSERT INTO sources (definition, interval_ms, due_at) VALUES (?, 60000, 0)").run(search);
  db.exec("COMMIT; DELETE FROM jobs WHERE id LIKE 'job_removed%'");
  db.close();
};

it.each(ENGINES)("hides what an old corpus holds, and erases it at the next write, on %s", async (engine) => {
  const { github, env } = await startWorld();
  github.addRepository("acme/app");
  mkdirSync(env.PULLSCOPE_HOME);
  writeOldCorpus(join(env.PULLSCOPE_HOME, "corpus.db"));
  const pullscope = openPullscope({ env: { ...env, PULLSCOPE_ENGINE: engine } });
  const shown = async () => [
    await pullscope.call("jobs.get", { ids: ["job_ended"] }),
    await pullscope.listJobs(50),
    await pullscope.listSources(),
  ];
  const before = await shown();
  expect(before[0].data.items[0].value.result.items[0].key).toBe("https://github.com/acme/app");
  expect(JSON.stringify(before)).not.toContain(SECRET);
  expect(filesHolding(env)).toEqual(["corpus.db"]);

  const resumed = await pullscope.resumeJobs(["job_abandoned"]);
  expect(resumed.data).toMatchObject([{ result: { status: "complete" } }]);
  expect(filesHolding(env)).toEqual([]);
  const after = await shown();
  expect([after[0], after[2]]).toEqual([before[0], before[2]]);
});

it("leaves the erasure to the next process when a reader holds the old pages", async () => {
  const { env } = await startWorld();
  mkdirSync(env.PULLSCOPE_HOME);
  const path = join(env.PULLSCOPE_HOME, "corpus.db");
  writeOldCorpus(path);
  const write = async () => {
    const pullscope = openPullscope({ env: { ...env, PULLSCOPE_ENGINE: "native" } });
    expect((await pullscope.addSource({ kind: "authored" }, 60_000)).outcome).toBe("complete");
  };
  const reader = new DatabaseSync(path);
  onTestFinished(() => reader.close());
  reader.exec("PRAGMA journal_mode = WAL; BEGIN; SELECT count(*) FROM jobs");
  await write();
  reader.exec("COMMIT");
  expect(reader.prepare("PRAGMA user_version").get().user_version).toBe(1);
  await write();
  expect(filesHolding(env)).toEqual([]);
});
