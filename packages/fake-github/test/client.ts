import { afterAll, beforeEach } from "vitest";
import { startFakeGitHub } from "../src/index.ts";

/** A fake for one test file, emptied before each test. A `token` of `null` sends none. */
export const useGitHub = async (options?) => {
  const github = await startFakeGitHub(options);
  beforeEach(() => github.reset());
  afterAll(() => github.close());

  const request = (path, { token = github.token, headers = {}, ...init } = {}) =>
    fetch(new URL(path, github.url), {
      ...init,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
  const post = (query, variables?, init?) =>
    request("/graphql", { method: "POST", body: JSON.stringify({ query, variables }), ...init });
  const graphql = async (query, variables?, init?) => (await post(query, variables, init)).json();
  const inRepository = (selection, init?) =>
    graphql(`{ repository(owner: "acme", name: "widgets") { ${selection} } }`, {}, init);
  const read = async (selection) => {
    const { data, errors } = await inRepository(selection);
    const unmodelled = github.requests.at(-1).unmodelled;
    if (errors || unmodelled.length > 0) throw new Error(JSON.stringify({ errors, unmodelled }));
    return data.repository;
  };
  const pull = async ({ number }, selection) =>
    (await read(`pullRequest(number: ${number}) { ${selection} }`)).pullRequest;
  const issue = async ({ number }, selection) => (await read(`issue(number: ${number}) { ${selection} }`)).issue;
  const rest = async (path, init?) => (await request(path, init)).json();
  const widgets = (input?) => github.addRepository("acme/widgets", input);
  return { github, widgets, request, rest, post, graphql, inRepository, read, pull, issue };
};

export const REPO = "/repos/acme/widgets";

export const nextLink = (response) => /<([^>]+)>; rel="next"/.exec(response.headers.get("link") ?? "")?.[1];
