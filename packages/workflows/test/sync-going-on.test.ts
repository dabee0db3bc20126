import { describe, expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { corpusWorld, dated, REPO, refs } from "./corpus-world.ts";

const isList = ({ operationName, path }) => /Page$/.test(operationName ?? "") || /\/(issues|pulls)$/.test(path);
const upTo = (limit_per_repository, kind = "issue") => ({ state: "all", kind, limit_per_repository });
const statusesOf = async (run, threads) =>
  new Set((await run("corpus.get_threads", { threads, max_chars: 200_000 })).items.map(({ status }) => status));

describe.each([
  ["with a token", false],
  ["without a token", true],
])("a higher limit %s", (_, anonymous) => {
  it("goes on from where the lower one stopped, and sees what changed in between", async () => {
    const { repo, run, sync, thread, coverage, requestsOf } = await corpusWorld({ issues: 1_000, anonymous });
    expect((await sync(upTo(750))).value.truncated).toBe(true);
    repo.issue(900).update({ title: "Edited after it was read" });
    repo.issue(5).update({ title: "Edited before it was read" });
    const added = repo.addIssue({});

    const lists = (await requestsOf(() => sync(upTo(1_000_000)))).filter(isList);
    // The page that was cut, the two after it, and one of changes. By offset, the two new rows on top add a page.
    expect(lists).toHaveLength(anonymous ? 5 : 4);
    expect((await thread(`${REPO}#900`)).value.title).toBe("Edited after it was read");
    expect((await thread(`${REPO}#5`)).value.title).toBe("Edited before it was read");
    expect(await statusesOf(run, [added.ref, ...refs(99, 200)])).toEqual(new Set(["complete"]));
    expect((await run("corpus.rank_threads", { repositories: [REPO] })).total).toBe(1_001);
    expect(await coverage("issues")).toMatchObject({ status: "complete", scope: "all issues" });
  });

  it("sees an edit also when it is cut short itself", async () => {
    const { repo, sync, thread, coverage, requestsOf } = await corpusWorld({ issues: 800, anonymous });
    await sync(upTo(400));
    repo.issue(790).update({ title: "Edited" });
    expect((await requestsOf(() => sync(upTo(550)))).filter(isList)).toHaveLength(4);
    expect((await thread(`${REPO}#790`)).value.title).toBe("Edited");
    expect(await coverage("issues")).toMatchObject({ status: "partial", scope: "the newest 550 issues" });
    expect((await thread(`${REPO}#251`)).status).toBe("complete");
    expect((await thread(`${REPO}#250`)).status).not.toBe("complete");
  });
});

it("drops the open threads that were deleted between the two syncs", async () => {
  const { repo, sync, openIssues } = await corpusWorld({ issues: 700 });
  await sync(upTo(300));
  times(150, (index) => repo.issue(700 - index).delete());
  expect((await sync(upTo(5_000))).status).toBe("complete");
  expect(await openIssues()).toBe(550);
});

it("goes on for one kind where a sync of both stopped", async () => {
  const { repo, sync, coverage, requestsOf } = await corpusWorld();
  times(1_000, (index) => (index % 2 ? repo.addIssue(dated(index)) : repo.addPullRequest(dated(index))));
  await sync(upTo(800, "both"));
  expect(await requestsOf(() => sync(upTo(5_000, "pull_request")))).toHaveLength(3);
  expect((await coverage("pull_requests")).status).toBe("complete");
  expect((await coverage("issues")).status).toBe("partial");
});

it("misses no closed thread that moved above the page where an offset list stopped", async () => {
  const { repo, run, sync } = await corpusWorld({ anonymous: true });
  times(700, (index) => repo.addIssue({ ...dated(index), state: "CLOSED" }));
  await sync(upTo(300));
  times(150, (index) => repo.issue(700 - index).delete());
  await sync(upTo(5_000));
  expect(await statusesOf(run, refs(100, 301))).toEqual(new Set(["complete"]));
});
