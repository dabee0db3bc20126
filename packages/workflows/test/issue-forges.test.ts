import { completeFacet } from "@pullscope/core";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { expect, it } from "vitest";
import { startWorld } from "../../../test-support/world.ts";
import { issue, pullRequest } from "../../corpus/test/support.ts";
import { openPullscope } from "./support.ts";

const HOST = "git.example.com";
const PROJECT = `${HOST}/group/sub/project`;
const now = new Date().toISOString();
const place = (id) => ({ id: `${HOST}/${id}`, repository: PROJECT, repository_id: `${HOST}/project/1` });

/** Issue 5 and merge request 5 are two threads, no role is known, and the project's settings cannot be read. */
const forge = {
  kind: "gitlab",
  host: HOST,
  tokenSource: Effect.succeed("a test"),
  threadHeaders: () =>
    Effect.succeed([
      Result.succeed(pullRequest(5, { ...place("mr/5"), state: "closed", closes: [`${PROJECT}#5`], closed_at: now })),
    ]),
  tracker: {
    repositories: () => Effect.succeed([Result.fail({ status: "failed", reason: "forbidden", message: "Refused." })]),
    threadFacets: () => {
      const author = { login: "max", url: null, is_bot: false };
      const times = { created_at: now, updated_at: now };
      const comment = { id: "1", author, author_association: "UNKNOWN", body: "@zed it's yours", url: null, ...times };
      const source = {
        ref: `${PROJECT}!5`,
        kind: "pull_request",
        state: "closed",
        title: "",
        author: "bo",
        merged_at: null,
      };
      const event = { id: "2", at: now, actor: "bo", type: "cross_referenced", source, will_close: null };
      const facets = {
        issue_comments: completeFacet([comment, { ...comment, id: "3", body: "Buy now", hidden: "spam" }]),
        issue_timeline: completeFacet([event]),
      };
      return Effect.succeed([Result.succeed({ header: issue(5, { ...place("issue/5"), comments_count: 2 }), facets })]);
    },
  },
};

const ask = async (url) => {
  const { env } = await startWorld();
  return openPullscope({ env, forges: [forge] }).call("issue_context", { url });
};

it("reads an issue of another forge through the port alone", async () => {
  const { data, result } = await ask(`https://${PROJECT}/-/issues/5`);
  expect(result.content[0].text).toContain("1 hidden comment");
  expect(result.content[0].text).not.toContain("Buy now");
  expect(data).toMatchObject({
    issue: { ref: `${PROJECT}#5` },
    competing: { verdict: "competing", findings: [{ author: "zed" }] },
    attempts: [{ ref: `${PROJECT}!5`, state: "closed", closes: true }],
    discussion: [{ role: "unknown" }, { body: "Buy now", hidden: "spam" }],
    policy: null,
  });
  expect(data.not_checked.filter(({ facet }) => facet === "metadata")).toMatchObject([{ reason: "forbidden" }]);
});

it("refuses a merge request, and Bitbucket's issues", async () => {
  expect((await ask(`${PROJECT}!5`)).problem.reason).toBe("not_an_issue");
  expect((await ask("https://bitbucket.org/team/repo/issues/1")).problem.reason).toBe("unsupported");
});
