import { expect, test } from "vitest";
import { simulate } from "../simulate.ts";

test("every invariant is put to the test, and holds, through changes, faults and kills", async () => {
  // This stretch has several worlds with long lists, of each kind.
  const { total, failures, unjudged } = await simulate({ forge: "github", from: 102, seeds: 24, kills: 3 });
  expect(failures).toEqual([]);
  expect(unjudged).toEqual([]);
  expect(total.of("kills")).toBe(3);
}, 300_000);

test("the same invariants hold on GitLab", async () => {
  const { total, failures } = await simulate({ forge: "gitlab", from: 13, seeds: 8, kills: 1 });
  expect(failures).toEqual([]);
  for (const name of ["header", "facet", "listing", "eligible", "no_overlap", "not lost after a kill", "convergence"])
    expect(total.of(name), name).toBeGreaterThan(0);
}, 300_000);
