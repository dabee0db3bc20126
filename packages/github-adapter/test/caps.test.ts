import { completeFacet } from "@pullscope/core";
import { expect, it } from "vitest";
import { withCommitCap, withFileCap } from "../src/pull-request/caps.ts";

it.each([
  ["files", withFileCap, 3_001, "file_cap"],
  ["commits", withCommitCap, 251, "commit_cap"],
])("blames GitHub's cap for missing %s only when there are more than it lists", (_, withCap, overCap, reason) => {
  const one = completeFacet([{ path: "a.ts" }]);
  expect(withCap(one, 1).status).toBe("complete");
  expect(withCap(one, overCap - 1)).toMatchObject({ status: "partial", reason: "list_changed", retryable: true });
  expect(withCap(one, overCap)).toEqual({ ...one, status: "partial", reason, message: expect.any(String) });
});
