import { describe, expect, test } from "vitest";
import { namedFiles } from "../src/competing/paths.ts";
import { actor, at, corpusOn, issue, listing, pullRequest } from "./support.ts";

const NESTED = "gitlab.com/acme/tools/app";
const CORP = "git.corp.example/gitlab";
const otherHosts = [
  { kind: "gitlab", host: "gitlab.com" },
  { kind: "gitlab", host: CORP },
];
const TWINS = ["acme/app", "gitlab.com/acme/app", `${CORP}/acme/app`];
const values = ({ items }) => items.map((item) => item.value ?? item);
const refs = (rows) => rows.map(({ ref }) => ref).sort();

test("a link to a file counts only in its own project", () => {
  const text = `See https://${NESTED}/-/blob/main/src/upload.ts`;
  expect([NESTED, "tools/app"].map((repository) => namedFiles(text, repository))).toEqual([["src/upload.ts"], []]);
});

describe.each(["sqljs", "native"])("on %s", (engine) => {
  const nestedProject = async (mergeRequest = {}) => {
    const corpus = await corpusOn(engine);
    const place = { repository: NESTED, id: "5" };
    const headers = [
      issue(5, { ...place, title: "Uploader crashes on empty archives", comments_count: 0 }),
      pullRequest(5, {
        ...place,
        title: "Guard the uploader on empty archives",
        closes: [`${NESTED}#5`],
        ...mergeRequest,
      }),
    ];
    await corpus.putThreads({ headers, observed_at: at(1) });
    for (const kind of ["issue", "pull_request"]) {
      await corpus.putListing(listing({ repository_id: `R_${NESTED}`, kind, state: "all" }));
    }
    return corpus;
  };

  test("issue 5 and merge request 5 of a nested project each come back", async () => {
    const corpus = await nestedProject();
    const both = [`${NESTED}!5`, `${NESTED}#5`];
    const threads = [...both, `https://${NESTED}/-/merge_requests/5`];
    expect(values(await corpus.getThreads({ threads })).map(({ kind }) => kind)).toEqual([
      "pull_request",
      "issue",
      "pull_request",
    ]);
    expect(refs((await corpus.searchThreads({ query: "uploader" })).matches)).toEqual(both);
    const [found] = values(await corpus.findPrecedents({ threads: [`${NESTED}#5`], state: "all" }));
    expect(refs(found.matches)).toEqual([`${NESTED}!5`]);
    expect(refs((await corpus.rankThreads({ repositories: [NESTED] })).candidates)).toEqual([`${NESTED}#5`]);
    expect(await corpus.openThreadsNotSeenSince(`R_${NESTED}`, "pull_request", at(2))).toEqual([`${NESTED}!5`]);

    await corpus.markGone([{ ref: `${NESTED}!5` }], at(2));
    expect((await corpus.getThreads({ threads: both })).items.map(({ status }) => status)).toEqual([
      "unavailable",
      "complete",
    ]);
  });

  test.each([
    [{}, ["closes"]],
    [{ closes: null, body: "Closes #5" }, ["closes"]],
    [{ closes: null, body: `Fixes https://${NESTED}/-/issues/5` }, ["closes"]],
    [{ closes: [], body: "See #5" }, ["mentions"]],
    [{ closes: [], body: "Closes !5" }, []],
  ])("!5 with %j is to #5: %j", async (fields, relations) => {
    const corpus = await nestedProject({ title: "Tidy", ...fields });
    const [{ findings }] = values(await corpus.findCompetingWork([`${NESTED}#5`]));
    expect(findings).toMatchObject(relations.map((relation) => ({ ref: `${NESTED}!5`, relation })));
  });

  test("an opportunity and its link keep the kind", async () => {
    const corpus = await nestedProject();
    await corpus.saveOpportunities([{ id: "empty", thread: `https://${NESTED}/-/issues/5` }]);
    await corpus.linkPullRequests([{ pull_request: `${NESTED}!5`, opportunity_id: "empty" }]);
    expect(await corpus.listWork()).toMatchObject({
      opportunities: [{ thread: `${NESTED}#5`, repository: NESTED }],
      links: [{ pull_request: `${NESTED}!5` }],
    });
    expect(values(await corpus.findCompetingWork(["opportunity:empty"]))).toMatchObject([{ verdict: "mine" }]);
  });

  test("hosts that give the same names, ids and logins stay apart", async () => {
    const corpus = await corpusOn(engine, { otherHosts });
    const headers = TWINS.flatMap((repository) => [
      issue(1, { repository, repository_id: "7", id: "1", title: `Crash in ${repository}` }),
      pullRequest(2, { repository, repository_id: "7", id: "2", closes: [`${repository}#1`] }),
    ]);
    const mine = pullRequest(3, { repository: TWINS[1], repository_id: "7", author: actor("me-too") });
    await corpus.putThreads({ headers: [...headers, mine], observed_at: at(1) });
    await corpus.putIdentity({ login: "me", id: "1" }, at(1));
    await corpus.putIdentity({ login: "me-too", id: "1", host: "gitlab.com" }, at(1));

    expect([await corpus.identity(), await corpus.identityOn("gitlab.com")]).toMatchObject([
      { login: "me" },
      { login: "me-too" },
    ]);

    const issues = TWINS.map((repository) => `${repository}#1`);
    expect(values(await corpus.getThreads({ threads: issues })).map(({ title }) => title)).toEqual(
      TWINS.map((repository) => `Crash in ${repository}`),
    );
    expect(refs((await corpus.searchThreads({ query: "crash", repositories: [TWINS[2]] })).matches)).toEqual([
      issues[2],
    ]);
    expect(values(await corpus.findCompetingWork(issues))).toMatchObject([
      { verdict: "mine", identity: "me", findings: [{ ref: "acme/app#2" }] },
      { verdict: "competing", identity: "me-too", findings: [{ ref: `${TWINS[1]}!2` }] },
      { verdict: "competing", identity: null, findings: [{ ref: `${TWINS[2]}!2` }] },
    ]);

    await corpus.putListing(listing({ repository_id: "7", host: CORP }));
    expect(await Promise.all(TWINS.map(async (name) => (await corpus.listings(name)).length))).toEqual([0, 0, 1]);

    const searched = { state: "open", updated_after: null, truncated: false, observed_at: at(1) };
    await corpus.putAuthoredListing({ ...searched, login: "me" });
    const portfolio = await corpus.listPortfolio();
    expect(refs(portfolio.pull_requests)).toEqual(["acme/app#2", `${TWINS[1]}!3`]);
    expect(portfolio.coverage).toMatchObject({ status: "partial", message: expect.stringContaining("gitlab.com") });
    await corpus.putAuthoredListing({ ...searched, login: "me-too", host: "gitlab.com" });
    expect((await corpus.listPortfolio()).coverage.status).toBe("complete");
  });

  test("each host has its own checkpoints", async () => {
    const corpus = await corpusOn(engine);
    for (const host of ["github.com", "gitlab.com"]) {
      await corpus.putThreads({ headers: [], observed_at: at(1), checkpoint: { key: "pass", value: host, host } });
    }
    await corpus.clearCheckpoint("pass", "bitbucket.org");
    expect([await corpus.checkpoint("pass"), await corpus.checkpoint("pass", "gitlab.com")]).toEqual([
      "github.com",
      "gitlab.com",
    ]);
  });

  test("on GitHub a number that changes kind is still one thread", async () => {
    const corpus = await corpusOn(engine);
    await corpus.putThreads({ headers: [issue(5)], observed_at: at(1) });
    await corpus.putThreads({ headers: [pullRequest(5, { id: "new", updated_at: at(2) })], observed_at: at(2) });
    expect(values(await corpus.getThreads({ threads: ["acme/app#5"] }))).toMatchObject([{ kind: "pull_request" }]);
    expect(await corpus.countOpen("R_acme/app", "issue")).toBe(0);
  });

  test.each([
    ["NONE", true],
    ["UNKNOWN", false],
  ])("an author with the role %s counts as an outsider: %s", async (author_association, counted) => {
    const corpus = await nestedProject();
    const fields = { repository: NESTED, state: "closed", author_association };
    const headers = Array.from({ length: 12 }, (_, n) => pullRequest(10 + n, fields));
    await corpus.putThreads({ headers, observed_at: at(1) });
    const ranking = await corpus.rankThreads({ repositories: [NESTED] });
    expect(JSON.stringify(ranking).includes("outsiders_rarely_merged")).toBe(counted);
  });
});
