import { completeFacet } from "@pullscope/core";
import { expect, test } from "vitest";
import { times } from "../../../../test-support/world.ts";
import { at, comment, corpusOn, issue, listing, pullRequest } from "../support.ts";

const repository = "acme/app";
const day = (days) => at(days * 24 * 60);
const made = (days) => ({ created_at: day(days), updated_at: day(days) });
const ended = (days) => ({ state: "closed", closed_at: day(days), updated_at: day(days) });
const numbers = (matches) => matches.map(({ ref }) => Number(ref.split("#")[1]));

const holding = async (headers) => {
  const corpus = await corpusOn("sqljs");
  await corpus.putThreads({ headers, observed_at: at(1) });
  for (const kind of ["issue", "pull_request"]) await corpus.putListing(listing({ kind, state: "all" }));
  const find = async (query) => (await corpus.findPrecedents(query)).items[0].value;
  const like = async (number) => numbers((await find({ threads: [`${repository}#${number}`], state: "all" })).matches);
  const about = (text, options) => find({ text, repository, ...options });
  /** Gives each thread the vector of the first word of `meanings` in its text. */
  const embed = async (meanings) => {
    const withVectors = (texts) => ({
      model: "m",
      texts: texts.flatMap((one) => {
        const vector = Object.entries(meanings).find(([word]) => one.text.includes(word))?.[1];
        return vector ? { ...one, vector } : [];
      }),
    });
    const { lacking } = (await corpus.findUnembedded(repository, "m")).value;
    await corpus.putVectors(repository, withVectors(await corpus.textsToEmbed(lacking)));
    return async (text, options) =>
      about(text, { ...options, embedded: withVectors(await corpus.subjectsToEmbed({ text, repository })) });
  };
  return { corpus, like, about, embed };
};

const leak = (number, fields) => issue(number, { title: "Socket leak on reload", ...made(-100), ...fields });
const SUBJECT = issue(9, { title: "Socket leak", ...made(-50) });

test("a thread that was open when the subject came ranks first, however it has ended since", async () => {
  const { like } = await holding([leak(1, ended(-90)), leak(2, ended(-10)), leak(3), SUBJECT]);
  expect(await like(9)).toEqual([2, 3, 1]);
});

test("comments count only if they came before the subject", async () => {
  const headers = [
    leak(1, { comments_count: 0 }),
    ...[2, 3].map((n) => leak(n, { comments_count: 5, updated_at: day(-1) })),
  ];
  const { like, corpus } = await holding([...headers, SUBJECT]);
  expect(await like(9)).toEqual([1, 2, 3]);
  const discussed = (header, days) => ({
    header,
    facets: { issue_comments: completeFacet(times(5, (n) => comment(`c${n}`, made(days)))) },
  });
  await corpus.putFacets([discussed(headers[2], -60)], at(2));
  expect(await like(9), "One hydrated thread gains nothing by it.").toEqual([1, 2, 3]);
  await corpus.putFacets([discussed(headers[1], -1)], at(2));
  expect(await like(9)).toEqual([3, 1, 2]);
});

test("a header's count serves when nothing has happened since", async () => {
  const { like } = await holding([leak(1, { comments_count: 0 }), leak(2, { comments_count: 5 }), SUBJECT]);
  expect(await like(9)).toEqual([2, 1]);
});

test("free text about an open report points to it, beside the closed ones", async () => {
  const { about } = await holding([
    issue(1, { title: "Line numbers flicker in a split", ...ended(-1) }),
    issue(2, { title: "Deleting every line reports one line too few" }),
    ...times(4, (n) => issue(3 + n, { title: `Deleting a line moves mark ${n}` })),
  ]);
  const text = "deleting all lines reports too few lines";
  const found = await about(text);
  expect(numbers(found.matches)).toEqual([1]);
  expect(found.open_matches).toMatchObject([{ ref: "acme/app#2", state: "open", strength: "strong" }, {}, {}]);
  expect((await about(text, { limit: 1 })).open_matches).toHaveLength(1);
  expect(await about(text, { state: "all" })).not.toHaveProperty("open_matches");
});

test("open matches are left out, not empty, while the open threads are unknown", async () => {
  const corpus = await corpusOn("sqljs");
  await corpus.putThreads({ headers: [leak(1, ended(-1))], observed_at: at(1) });
  const find = async () => (await corpus.findPrecedents({ text: "leak", repository, kind: "issue" })).items[0].value;
  expect(await find()).not.toHaveProperty("open_matches");
  await corpus.putListing(listing());
  expect((await find()).open_matches).toEqual([]);
});

test("an absurd text has only weak matches, and no call to hydrate them", async () => {
  const { about } = await holding(
    [
      issue(1, { title: "Autocommand does not fire for a hidden buffer", ...ended(-1) }),
      issue(2, { title: "Pretty printer drops table keys", body: "Nested tables lose numeric keys.", ...ended(-1) }),
      ...times(20, (n) => issue(3 + n, { title: `The app sets option${n} twice`, ...ended(-1) })),
    ].map((header) => ({
      ...header,
      body: `${header.body} ${times(12, (n) => `detail${header.number}x${n}`).join(" ")}`,
    })),
  );
  const absurd = await about("app sets my printer on fire");
  expect(new Set(absurd.matches.map(({ strength }) => strength))).toEqual(new Set(["weak"]));
  expect(absurd.next_action).toBeUndefined();
  expect((await about("app pretty printer drops keys")).next_action.arguments.threads).toEqual(["acme/app#2"]);
});

test("a pull request says what it closes", async () => {
  const { about } = await holding([pullRequest(2, { title: "Plug a leak", state: "merged", closes: ["acme/app#1"] })]);
  expect((await about("leak")).matches).toMatchObject([{ closes: ["acme/app#1"] }]);
});

test("a report in other words is found by its vector, ahead of the many pull requests on its topic", async () => {
  const { about, embed } = await holding([
    issue(1, { title: "Zombie process is left behind", ...made(-500) }),
    issue(2, { title: "Colours are wrong" }),
    ...times(30, (n) => pullRequest(10 + n, { title: `Reap jobs, part ${n}`, state: "merged" })),
  ]);
  const text = "server keeps running as an orphan";
  expect(await about(text, { state: "all" })).toMatchObject({ method: "lexical", matches: [] });
  const hybrid = await embed({ orphan: [1, 0], Zombie: [0.6, 0.8], Reap: [0.65, 0.76], Colours: [0, 1] });
  const found = await hybrid(text, { state: "all" });
  expect(found.method).toBe("hybrid");
  expect(numbers(found.matches)).toEqual([1, ...times(9, (n) => 10 + n)]);
  expect(numbers((await hybrid(text)).open_matches)).toEqual([1]);
});

test("the vector of a text that has since been edited is not stored", async () => {
  const { corpus } = await holding([leak(1)]);
  const texts = (await corpus.textsToEmbed(["acme/app#1"])).map((one) => ({ ...one, vector: [1] }));
  await corpus.putThreads({ headers: [leak(1, { title: "Other", updated_at: day(0) })], observed_at: at(2) });
  expect(await corpus.putVectors(repository, { model: "m", texts })).toBe(0);
  expect((await corpus.findUnembedded(repository, "m")).value.lacking).toEqual(["acme/app#1"]);
});

test("meaning makes a rival of a pull request that shares few words", async () => {
  const filler = (name) => times(25, (n) => `${name}${n}`).join(" ");
  const { corpus, embed } = await holding([
    issue(1, { title: "Zombie process is left behind by the server", body: filler("seen") }),
    pullRequest(2, { title: "Reap each server process at exit", body: filler("done") }),
    pullRequest(3, { title: "Name the server process in logs", body: filler("more") }),
  ]);
  const rivals = async () => (await corpus.findCompetingWork(["acme/app#1"])).items[0].value.findings;
  expect(await rivals()).toEqual([]);
  await embed({ Zombie: [1, 0], Reap: [0.9, 0.4], Name: [0.2, 1] });
  expect(await rivals()).toMatchObject([{ ref: "acme/app#2", relation: "similar" }]);
});
