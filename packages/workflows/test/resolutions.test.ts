import { expect, it } from "vitest";
import { corpusWorld, dated, REPO } from "./corpus-world.ts";

it("records each way that an issue ends, and only from its timeline", async () => {
  const { repo, run, sync, hydrate } = await corpusWorld({ issues: 6 });
  const commit = "a".repeat(40);
  const fix = repo.addPullRequest({ closes: [1] });
  fix.merge();
  repo.issue(2).close({ commit });
  repo.issue(3).close({ duplicateOf: 1 });
  repo.issue(4).close({ notPlanned: true });
  repo.issue(5).addComment("Fixed by #7. Duplicate of #1, perhaps.");
  repo.issue(5).close();
  repo.addPullRequest({ closes: [6] });
  const threads = [1, 2, 3, 4, 5, 6].map((number) => `${REPO}#${number}`);
  const resolutions = async () =>
    (await run("corpus.get_threads", { threads })).items.map(({ value }) => value.resolution);

  await sync({ state: "all" });
  await hydrate(threads);
  expect((await resolutions()).filter(Boolean)).toEqual([]);
  await hydrate(threads, ["issue_timeline"]);
  const records = await resolutions();
  expect(records).toMatchObject([
    { kind: "fixed_by_pull_request", pull_request: fix.ref, version: 1 },
    { kind: "fixed_by_commit", commit },
    { kind: "duplicate", duplicate_of: `${REPO}#1` },
    { kind: "not_planned" },
    { kind: "closed_without_evidence" },
    undefined,
  ]);
  for (const { evidence } of records.slice(0, 5)) expect(evidence.event_ids).not.toEqual([]);
  await hydrate(threads, ["issue_timeline"]);
  expect(await resolutions()).toEqual(records);
});

it("supersedes a record on a reopen that only a header sync saw, and numbers the next", async () => {
  const { repo, sync, hydrate, thread } = await corpusWorld({ issues: 1 });
  const issue = repo.issue(1);
  repo.addPullRequest({ ...dated(1), closes: [1] }).merge({ at: dated(2).updatedAt });
  await hydrate([issue.ref], ["issue_timeline"]);
  issue.reopen(dated(3).updatedAt);
  await sync();
  const { value } = await thread(issue.ref, { view: "full" });
  expect(value.resolution).toBeUndefined();
  expect(value.superseded_resolutions).toMatchObject([{ version: 1, superseded: { by: "reopened" } }]);

  issue.close({ notPlanned: true });
  await hydrate([issue.ref], ["issue_timeline"]);
  expect((await thread(issue.ref)).value.resolution).toMatchObject({ kind: "not_planned", version: 2 });
});
