import { expect, test } from "vitest";
import { actor, corpusOn, issue, pullRequest } from "./support.ts";

test("addThreads keeps every forge's headers whole, although their ids collide", async () => {
  const corpus = await corpusOn("sqljs");
  const places = ["acme/app", "gitlab.com/acme/tools/app", "bitbucket.org/acme/app"];
  const more = { repository_id: "7", draft: true, head_sha: "abc", author: { ...actor("deps"), is_bot: true } };
  const headers = [
    ...places.map((repository) => pullRequest(5, { repository, ...more })),
    issue(5, { repository: places[1], repository_id: "7" }),
  ];
  const added = await corpus.addThreads(headers, { complete: true });
  const refs = ["acme/app#5", `${places[1]}!5`, `${places[2]}#5`, `${places[1]}#5`];
  expect(added).toMatchObject({ status: "complete", items: refs.map((ref) => ({ key: ref, value: { ref } })) });
  const stored = await corpus.getThreads({ threads: refs, view: "full" });
  expect(stored.items.map(({ value }) => value.draft)).toEqual([true, true, true, undefined]);
  const { total, coverage } = await corpus.searchThreads({ author_role: "bot" });
  expect([total, coverage.status, coverage.items.length]).toEqual([3, "complete", 3]);
});

test("a bad header is refused alone, and the repository is then not complete", async () => {
  const corpus = await corpusOn("sqljs");
  const bad = [
    issue(2, { created_at: "soon" }),
    issue(3, { repository: "git.corp.example/a/b" }),
    { repository_id: "7" },
    null,
  ];
  const { items } = await corpus.addThreads([issue(1), ...bad], { complete: true });
  expect(items.map(({ status }) => status === "complete")).toEqual([true, false, false, false, false]);
  expect(await corpus.searchThreads({})).toMatchObject({ total: 1, coverage: { status: "partial" } });
});

test("a plain thread that names no role has an unknown one", async () => {
  const corpus = await corpusOn("sqljs");
  await corpus.addThreads([{ ref: "acme/app#1", title: "Slow", author: "ann" }]);
  expect((await corpus.searchThreads({ author_role: "unknown" })).total).toBe(1);
});
