import * as Result from "effect/Result";
import { expect, it } from "vitest";
import { seeded, seeds } from "../../../test-support/world.ts";
import { formatThreadRef, parseRepositoryRef, parseThreadRef } from "../src/index.ts";

it.each([
  ["acme/widgets#12", null],
  ["  <https://github.com/acme/widgets/pull/12>  ", "github.com"],
  ["HTTPS://WWW.GitHub.com/acme/widgets/PULL/12/", "github.com"],
  ["github.com/acme/widgets/pull/12/files?w=1#diff-abc", "github.com"],
  ["https://github.com/acme/widgets/pull/12.diff", "github.com"],
  ["https://github.com/acme/widgets/issues/12#issuecomment-5", "github.com"],
  ["https://api.github.com/repos/acme/widgets/pulls/12", "github.com"],
  ["https://github.com@elsewhere.invalid:8443/acme/widgets/pull/12", "elsewhere.invalid:8443"],
])("reads the thread %s", (text, host) => {
  expect(Result.getOrThrow(parseThreadRef(text))).toEqual({ host, owner: "acme", name: "widgets", number: 12 });
});

it.each([
  "acme/widgets.js",
  "https://github.com/acme/widgets.js/tree/main",
  "git@github.com:acme/widgets.js.git",
  "ssh://git@ssh.github.com:443/acme/widgets.js.git",
])("reads the repository %s", (text) => {
  expect(Result.getOrThrow(parseRepositoryRef(text))).toMatchObject({ owner: "acme", name: "widgets.js" });
});

it.each(["", "12", "acme/widgets", "acme/widgets#0", "acme/widgets#9999999999", "acme/..#1", "-a/b#1", "a/b/pull/1x"])(
  "refuses the thread %j",
  (text) => expect(parseThreadRef(text).failure.reason).toBe("invalid_ref"),
);

it("does not echo a credential", () => {
  expect(parseThreadRef("https://user:secret@github.com/acme").failure.message).not.toContain("secret");
});

it.each(seeds(1))("never throws, and reads back whatever it accepts: seed %i", (seed) => {
  const random = seeded(seed);
  const pieces = [
    "https://",
    "github.com",
    "/",
    "/",
    "acme",
    "b.git",
    "#",
    "12",
    "/pull/",
    "?",
    "@",
    ":",
    " ",
    "..",
    "%",
    "<",
  ];
  let accepted = 0;
  for (let i = 0; i < 5_000; i++) {
    const parsed = parseThreadRef(
      `${random.text(pieces, 2)}acme/widgets${random.pick(["#1", "/pull/1", ""])}${random.text(pieces, 3)}`,
    );
    if (Result.isFailure(parsed)) continue;
    accepted++;
    expect(parseThreadRef(formatThreadRef(parsed.success)).success).toEqual({ ...parsed.success, host: null });
  }
  expect(accepted).toBeGreaterThan(50);
});
