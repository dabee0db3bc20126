import { startFakeGitLab } from "../../packages/fake-gitlab/src/index.ts";
import type { LoggedRequest } from "../../packages/fake-server/src/index.ts";
import { randomStream } from "../random.ts";
import type { Ways } from "../world/truth.ts";
import { chooseFaults, isGraphql, isPeek, spoilFields } from "./gitlab-faults.ts";
import { DRAFT, GitLabMirror } from "./gitlab-mirror.ts";
import { type Stage, stopAll } from "./stage.ts";

const lastOfEach = <A>(list: Array<A>, keyOf: (entry: A) => string) =>
  list.filter((entry) => entry === list.findLast((other) => keyOf(other) === keyOf(entry)));

const WAYS: Ways = {
  namespace: "gitlab.com/acme/tools",
  marks: { issue: "#", pull_request: "!" },
  // A move closes the issue and opens another, and both are changes of their own here.
  transfers: false,
  mergeIsClosing: false,
  kept: (facts) => ({
    ...facts,
    title: (facts.draft ? DRAFT : "") + facts.title.replace(DRAFT, ""),
    checks: lastOfEach(facts.checks, ({ name }) => name),
    reviews: lastOfEach(facts.reviews, ({ author }) => author)
      .map((review) => ({ ...review, body: "" }))
      .sort((a, b) => a.state.localeCompare(b.state)),
  }),
  passes: (checks, required) =>
    required.length === 0 || (checks.length > 0 && checks.every(({ state }) => state === "success")),
};

export const startGitLab = async (seed: number): Promise<Stage> => {
  const random = randomStream(`faults ${seed}`);
  const server = { version: random.pick(["16.2.0", "17.5.0", "18.8.0", "19.2.0"]), subPath: random.pick(["", "/lab"]) };
  const gitlab = await startFakeGitLab({ ...server, rateLimit: null });
  const faults = chooseFaults(random);
  const restOnly = random.chance(0.2);
  if (restOnly) gitlab.fail({ kind: "reply", status: 404 }, { when: (it) => isGraphql(it) && !isPeek(it) });
  return {
    ways: WAYS,
    description: `GitLab ${JSON.stringify({ ...server, restOnly })}, faults: ${JSON.stringify(faults)}`,
    token: gitlab.token,
    stalls: faults.some(({ kind }) => kind === "stall"),
    env: (hasToken) => ({
      PULLSCOPE_GITLAB_API_URL: `${gitlab.url}/api/v4`,
      GITHUB_API_URL: `${gitlab.origin}/no-github`,
      ...(hasToken ? { GITLAB_TOKEN: gitlab.token } : {}),
    }),
    mirror: (world) => new GitLabMirror(gitlab, world),
    storm: (_, rate) => {
      const stops = faults.map((fault) => {
        const fits = (it: LoggedRequest) => !isPeek(it) && (fault.kind !== "reply" || isGraphql(it));
        return gitlab.fail(fault, { when: (it) => fits(it) && random.chance(rate / faults.length) });
      });
      if (random.chance(0.4)) {
        const when = (it: LoggedRequest) => it.credentials.authorization && !isPeek(it) && random.chance(0.1);
        gitlab.fail("unauthorized", { when, times: 1 });
      }
      return { lacksScope: false, stop: stopAll([...stops, spoilFields(gitlab, randomStream(`fields ${seed}`))]) };
    },
    onRequest: (hook) =>
      gitlab.onRequest((request) => {
        const { path, search, body } = request;
        const isLaterPage = body.includes('after: \\"') || Number(search.page) > 1;
        if (!isPeek(request)) hook({ isLaterPage, summary: `${path} ${body || JSON.stringify(search)}` });
      }),
    requests: () => gitlab.requests.filter((request) => !isPeek(request)),
    openReplies: gitlab.openReplies,
    close: gitlab.close,
  };
};
