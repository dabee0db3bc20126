export const threads = [1, 2, 3, 4].map((number) => `acme/widgets#${number}`);

/** What the recorded format 1 corpus answers. */
export const answers = async (corpus) => ({
  threads: await corpus.getThreads({ threads, view: "full", facets: ["issue_comments"] }),
  found: (await corpus.searchThreads({ query: "proxy" })).matches.map(({ ref }) => ref),
  portfolio: (await corpus.listPortfolio()).pull_requests.map(({ ref }) => ref),
  rivals: (await corpus.findCompetingWork([threads[1]])).items[0].value.findings.map(({ ref }) => ref),
});
