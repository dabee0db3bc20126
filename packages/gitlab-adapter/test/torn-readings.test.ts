import { expect, test } from "vitest";
import { isGraphql, setUp } from "./support.ts";

test("a reviewer who approves between the two lists is not lost", async () => {
  const { fake, widgets, read } = await setUp({ api: "rest" });
  const request = widgets.addMergeRequest({ reviewers: { reviewer: "reviewed" } });
  const answered = (end) => fake.requests.some(({ path, status }) => path.endsWith(end) && status === 200);
  fake.onRequest(async ({ path }) => {
    if (!path.endsWith("/reviewers")) return;
    await expect.poll(() => answered("/approvals")).toBe(true);
    request.update({ reviewers: { reviewer: "approved" } });
  });
  const { context } = await read(request);
  expect(context.pr_reviews.value.submitted).toMatchObject([{ author: { login: "reviewer" }, state: "APPROVED" }]);
});

test.each(["iid", "state"])("a linked issue whose %s timed out is read from REST", async (field) => {
  const { fake, client, widgets } = await setUp();
  widgets.addIssue({ iid: 1, title: "Uploads stall", state: "closed" });
  const { url } = widgets.addMergeRequest({ description: "Closes #1", closes: [1] });
  const nodes = [{ iid: "1", title: "Uploads stall", state: "closed", [field]: null }];
  const body = {
    data: { project: { closing: { nodes } } },
    errors: [{ message: "Timeout", path: ["project", "closing", "nodes", 0, field] }],
  };
  fake.fail({ kind: "reply", status: 200, body }, { when: (it) => isGraphql(it) && it.body.includes("closing:") });
  const { items } = await client.pullRequestSnapshots([url]);
  expect(items[0].value.pr_closing_issues).toMatchObject({
    status: "complete",
    value: [{ ref: "gitlab.com/acme/tools/widgets#1", state: "closed" }],
  });
});

test("an approval of a later push is not taken for the head's", async () => {
  const { fake, widgets, read } = await setUp({ api: "rest" });
  const request = widgets.addMergeRequest({});
  const stop = fake.onRequest(({ path }) => {
    if (!path.endsWith("/approvals")) return;
    request.push();
    request.update({ reviewers: { reviewer: "approved" } });
    stop();
  });
  const { context, readiness } = await read(request);
  expect(context.pr_reviews).toMatchObject({ status: "partial", reason: "head_moved", retryable: true });
  expect(readiness).not.toBe("ready");
});

test("approvals that keep changing between the lists are marked as partial", async () => {
  const { fake, widgets, read } = await setUp({ api: "rest" });
  const request = widgets.addMergeRequest({ reviewers: { reviewer: "approved", maintainer: "reviewed" } });
  const later = [
    { reviewer: "reviewed", maintainer: "reviewed" },
    { reviewer: "reviewed", maintainer: "approved" },
  ];
  let approvalsRead = 0;
  fake.onRequest(({ path }) => {
    if (path.endsWith("/reviewers")) request.update({ reviewers: later[0] });
    if (path.endsWith("/approvals") && ++approvalsRead === 2) request.update({ reviewers: later[1] });
  });
  const { context } = await read(request);
  expect(context.pr_reviews).toMatchObject({ status: "partial", reason: "changed_while_reading", retryable: true });
});
