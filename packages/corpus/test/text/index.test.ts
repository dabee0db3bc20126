import { join } from "node:path";
import { Sql } from "@pullscope/sqlite";
import { fileLayer } from "@pullscope/sqlite/node";
import * as Effect from "effect/Effect";
import { describe, expect, test } from "vitest";
import { ENGINES } from "../../../../test-support/engines.ts";
import { seeded, temporaryFolder, times } from "../../../../test-support/world.ts";
import { similarPullRequests } from "../../src/search/similar.ts";
import { CORPUS_TABLES } from "../../src/store/tables.ts";
import { TEXT_INDEX_VERSION } from "../../src/store/text-index/tables.ts";
import { at, corpusOn, issue, pullRequest } from "../support.ts";

const WORDS = times(400, (n) => `word${n} `);

const randomThread = (random, number, minute) =>
  issue(number, {
    title: random.text(WORDS.slice(0, 30), 5),
    body: random.text(WORDS, 60),
    state: "closed",
    created_at: at(number * 10 - 10_000),
    updated_at: at(minute),
  });

const answers = async (corpus) => ({
  searches: await Promise.all(times(8, (n) => corpus.searchThreads({ query: WORDS[n * 9], limit: 100 }))).then(
    (found) => found.map(({ matches, total }) => ({ matches, total })),
  ),
  precedents: (await corpus.findPrecedents({ threads: times(5, (n) => `acme/app#${n + 1}`) })).items.map(
    ({ value }) => value.matches,
  ),
});

const inFile = (path, engine, change) =>
  Effect.runPromise(
    Sql.use((sql) => sql.open(CORPUS_TABLES).write(change)).pipe(Effect.provide(fileLayer({ path, engine }))),
  );

describe.each(ENGINES)("on %s", (engine) => {
  test("after many edits and deletions it answers as a fresh index does on each engine, and stays compact", async () => {
    const random = seeded(3);
    const path = join(temporaryFolder(), "corpus.db");
    const corpus = await corpusOn(engine, { path });
    const latest = new Map();
    for (let minute = 1; minute <= 60; minute++) {
      const numbers = new Set(times(5 + random.below(40), (n) => (minute === 1 ? n + 1 : 1 + random.below(300))));
      const headers = [...numbers].map((number) => randomThread(random, number, minute));
      await corpus.putThreads({ headers, observed_at: at(minute), deferred: true });
      for (const header of headers) latest.set(header.number, header);
      const gone = 6 + random.below(295);
      await corpus.markGone([{ ref: `acme/app#${gone}` }], at(minute));
      latest.delete(gone);
    }
    const edited = await answers(corpus);
    expect(edited.precedents.flat().length).toBeGreaterThan(30);
    for (const other of ENGINES) {
      const fresh = await corpusOn(other);
      await fresh.putThreads({ headers: [...latest.values()].reverse(), observed_at: at(60) });
      expect(await answers(fresh)).toEqual(edited);
    }
    await corpus.close();
    const stored = await inFile(path, engine, (db) =>
      db.get("SELECT count(*) AS segments, sum(size) AS size FROM text_segments"),
    );
    expect(stored.segments).toBeLessThan(12);
    expect(stored.size).toBeLessThanOrEqual(2 * latest.size);
  });

  test.each([-1, 1])(
    "an index whose version is off by %i is ignored by reads and rebuilt by a write",
    async (shift) => {
      const random = seeded(4);
      const path = join(temporaryFolder(), "corpus.db");
      const headers = times(50, (n) => randomThread(random, n + 1, 0));
      const first = await corpusOn(engine, { path });
      await first.putThreads({ headers, observed_at: at(1) });
      const expected = await answers(first);
      await first.close();
      await inFile(path, engine, (db) =>
        db.exec(
          `UPDATE text_segments SET version = version + ${shift}, documents = x'00'; UPDATE text_blocks SET data = x'00'`,
        ),
      );
      const second = await corpusOn(engine, { path });
      expect(await answers(second)).toEqual(expected);
      await second.putThreads({ headers: [], observed_at: at(2) });
      expect(await answers(second)).toEqual(expected);
      await second.close();
      const versions = await inFile(path, engine, (db) => db.all("SELECT DISTINCT version FROM text_segments"));
      expect(versions).toEqual([{ version: TEXT_INDEX_VERSION }]);
    },
  );

  test("a pull request is similar when it plainly addresses the issue, however long before or after", async () => {
    const path = join(temporaryFolder(), "corpus.db");
    const corpus = await corpusOn(engine, { path });
    const text = { title: "CSV export drops the timezone", body: "Dates in exported files lose their offset." };
    const fix = { title: "Keep the timezone in CSV export", body: "Writes the offset with each date." };
    const headers = [
      issue(1, { ...text, created_at: at(-500_000) }),
      pullRequest(2, { ...fix, created_at: at(-900_000) }),
      pullRequest(3, fix),
      pullRequest(4, { title: "Speed up PDF export", body: "Caches fonts between pages and files." }),
      pullRequest(5, fix),
    ];
    await corpus.putThreads({ headers, observed_at: at(1) });
    await corpus.close();
    const input = { repository: 1, ...text, created_at: at(-500_000), candidates: [2, 3, 4] };
    const similar = await inFile(path, engine, (db) => similarPullRequests(db, input));
    expect(similar.map(({ thread }) => thread)).toEqual([3, 2]);
  });
});
