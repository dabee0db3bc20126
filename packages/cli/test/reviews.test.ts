import { expect, it } from "vitest";
import { runCli } from "../../../test-support/executables.ts";
import { startWorld } from "../../../test-support/world.ts";
import { openDashboard } from "./dash-terminal.ts";

const setUp = async () => {
  const { github, env } = await startWorld();
  const repo = github.addRepository("acme/widgets");
  repo.addPullRequest({ reviewRequests: ["viewer"] });
  repo.addPullRequest({ reviews: [{ author: "viewer", state: "CHANGES_REQUESTED" }] });
  return env;
};

it("lists what awaits my review, with the next step", async () => {
  const { stdout } = await runCli(["portfolio", "--reviews", "--refresh"], { env: await setUp() });
  expect(stdout).toMatch(
    /#1 +awaiting_review +maintainer +yes.*as was asked of viewer.*#2 +changes_requested +author +no/s,
  );
});

it("shows the reviewer's side in the dashboard", async () => {
  const dash = await openDashboard(await setUp());
  dash.press("5r");
  await dash.shows(
    /Reviews \(2\).*Needs you \(1\)\n› acme\/widgets#1.*Waiting for the author \(1\).*as was asked of viewer/s,
  );
});
