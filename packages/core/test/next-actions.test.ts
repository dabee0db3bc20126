import { expect, it } from "vitest";
import { times } from "../../../test-support/world.ts";
import { joinNextActions, nextActionsIn } from "../src/index.ts";

const status = (number) => ({
  tool: "github.sync_pull_request_status",
  arguments: { pull_requests: [`a/b#${number}`] },
});

it("finds each next action once, at any depth", () => {
  const items = [{ next_action: status(1) }, { value: { missing: [{ next_action: status(2) }, null] } }];
  expect(nextActionsIn({ items, next_action: status(1) })).toEqual([status(1), status(2)]);
});

it("joins the calls that differ only in their refs, up to what one call takes", () => {
  const joined = joinNextActions(times(200, (index) => status(index % 120)));
  expect(joined.map((action) => action.arguments.pull_requests.length)).toEqual([100, 20]);
});

it("keeps apart the calls that differ in anything else", () => {
  const sync = (state) => ({ tool: "github.sync_threads", arguments: { repositories: ["a/b"], state } });
  const authored = { tool: "github.sync_authored_pull_requests", arguments: { state: "open" } };
  const actions = [sync("open"), authored, sync("closed")];
  expect(joinNextActions([...actions, authored])).toEqual(actions);
});

it("drops a sync that a wider one of the same repository covers", () => {
  const sync = (repository, kind, state) => ({
    tool: "github.sync_threads",
    arguments: { repositories: [repository], kind, state },
  });
  const kept = [sync("a/b", "both", "all"), sync("a/c", "issue", "closed")];
  expect(joinNextActions([sync("a/b", "issue", "closed"), ...kept, sync("a/b", "pull_request", "all")])).toEqual(kept);
});
