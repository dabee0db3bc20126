import { startFakeGitHub } from "@pullscope/fake-github";
import { startFakeGitLab } from "@pullscope/fake-gitlab";
import { createPullscope } from "@pullscope/workflows";
import { serveTracker } from "../support/served-tracker.ts";
import { serveTrackerOnGitLab } from "./gitlab-tracker.ts";
import type { TrackerRecord } from "./trackers.ts";

/** Syncs one tracker from each fake into a corpus in `home`, and gives each subject's precedents on each, as lines. */
export const precedentsOnBothForges = async (
  home: string,
  path: string,
  records: ReadonlyArray<TrackerRecord>,
  subjects: ReadonlyArray<TrackerRecord>,
) => {
  const github = await startFakeGitHub({ rateLimits: { core: 1e9, graphql: 1e9 } });
  const gitlab = await startFakeGitLab({ rateLimit: null });
  serveTracker(github, path, records);
  serveTrackerOnGitLab(gitlab, path, records);
  const forges = { ...github.env, PULLSCOPE_GITLAB_API_URL: `${gitlab.url}/api/v4`, GITLAB_TOKEN: gitlab.token };
  const pullscope = createPullscope({ env: { HOME: home, PULLSCOPE_HOME: home, ...forges } });

  const precedentsIn = async (repository: string, pullMark: string) => {
    const listing = { repositories: [repository], state: "all" as const, limit_per_repository: records.length + 1 };
    const sync = await pullscope.call("github.sync_threads", listing, { untilDone: true });
    if (sync.outcome !== "complete") throw new Error(`The sync fell short: ${JSON.stringify(sync)}`);
    const lists: Array<Array<string>> = [];
    for (const { kind, number } of subjects) {
      const threads = [`${repository}${kind === "issue" ? "#" : pullMark}${number}`];
      const answer = await pullscope.call("corpus.find_precedents", { threads, max_chars: 2_000_000 });
      if (answer.outcome !== "complete") throw new Error(`No precedents for ${threads}: ${JSON.stringify(answer)}`);
      const matches = answer.data.items[0]?.value?.matches ?? [];
      lists.push(matches.map((it) => `${it.kind} ${it.ref.split(/[#!]/)[1]} ${it.state} ${it.score}`));
    }
    return lists;
  };
  try {
    return { github: await precedentsIn(path, "#"), gitlab: await precedentsIn(`gitlab.com/${path}`, "!") };
  } finally {
    await Promise.all([pullscope.close(), github.close(), gitlab.close()]);
  }
};
