import { completeFacet } from "@pullscope/core";
import { actor, at, comment, corpusOn, file, issue, listing, pullRequest } from "../support.ts";

export const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

/** A remark as `claimsIn` takes it. */
export const by = (author, body, days = 1, fields = {}) => ({
  author,
  is_bot: false,
  author_association: "NONE",
  body,
  created_at: daysAgo(days),
  ...fields,
});

export const said = (login, body, days = 2, author_association = "NONE") =>
  comment(body, { author: actor(login), created_at: daysAgo(days), author_association });

/** An issue that nobody has commented on. */
export const quiet = (number, fields = {}) =>
  issue(number, { body: "Something here does not behave as the manual says.", comments_count: 0, ...fields });

export const rival = (number, fields = {}) =>
  pullRequest(number, { title: `Patch ${number}`, author: actor("rival"), ...fields });

export const putMetadata = (corpus, { contributing = "Be kind.", ...facts } = {}) => {
  const repository = {
    id: "R_acme/app",
    ref: "acme/app",
    url: "https://github.com/acme/app",
    description: null,
    topics: [],
    default_branch: "main",
    private: false,
    archived: false,
    fork: false,
    stars: 0,
    forks: 0,
    language: null,
    license: null,
    has_issues: true,
    pull_requests_from: "anyone",
    open_issues: null,
    open_pull_requests: null,
    created_at: at(0),
    pushed_at: null,
    ...facts,
  };
  const document = { kind: "contributing", path: "CONTRIBUTING.md", text: contributing, truncated: false };
  return corpus.putRepositories([{ repository, guidance: completeFacet([document]) }], at(1));
};

export const putComments = (corpus, header, comments) =>
  corpus.putFacets(
    [{ header: { ...header, comments_count: comments.length }, facets: { issue_comments: completeFacet(comments) } }],
    at(2),
  );

export const putFiles = (corpus, header, files) => {
  const pr_files = completeFacet(files.map((entry) => (typeof entry === "string" ? file(entry) : entry)));
  return corpus.putFacets([{ header, facets: { pr_files } }], at(2));
};

/** A corpus that holds acme/app's metadata and these as all of its open threads, as seen by the user `me`. */
export const tracker = async (engine, headers, { metadata = true, kinds = ["issue", "pull_request"] } = {}) => {
  const corpus = await corpusOn(engine);
  await corpus.putIdentity({ login: "Me", id: "U_me" }, at(1));
  if (metadata) await putMetadata(corpus);
  await corpus.putThreads({ headers, observed_at: at(1) });
  for (const kind of kinds) await corpus.putListing(listing({ kind }));
  return corpus;
};
