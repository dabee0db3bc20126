import { describe, expect, it } from "vitest";
import { seeded, seeds, times } from "../../../test-support/world.ts";
import { createExcerpter } from "../src/logs/excerpt.ts";

const excerptOf = (log, chunkSize = Number.POSITIVE_INFINITY) => {
  const excerpter = createExcerpter();
  const bytes = Buffer.from(log);
  for (let at = 0; at < bytes.length; at += chunkSize) excerpter.write(bytes.subarray(at, at + chunkSize));
  return excerpter.finish();
};

const random = seeded(6);
const word = () => times(7, () => random.pick([..."bcdghjmnpqvwz"])).join("");
const noise = (count) => times(count, () => `task ${word()} wrote ${word()}/${word()}.out`);
const step = (command, lines) => [`##[group]Run ${command}`, command, "shell: /usr/bin/bash", "##[endgroup]", ...lines];
const stamped = (lines) => lines.map((line) => `2026-01-31T09:30:00.1234567Z ${line}\r\n`).join("");
const FAILED = "##[error]Process completed with exit code 1.";

/** Invented in each tool's format. Every line must be kept. */
const CAUSES = {
  go: ["    cart_test.go:41: total = 3, want 4", "--- FAIL: TestTotal (0.00s)"],
  "go race": ["WARNING: DATA RACE", "Write at 0x00c000 by goroutine 8:"],
  maven: ["[ERROR] /src/Cart.java:[12,8] cannot find symbol", "  symbol:   class Price"],
  gradle: ["CartTest > total() FAILED", "    org.opentest4j.AssertionFailedError at CartTest.kt:19"],
  dotnet: ["Cart.cs(14,9): error CS0103: The name 'price' does not exist in the current context"],
  msvc: ["cart.obj : error LNK2019: unresolved external symbol total referenced in function main"],
  linker: ["cart.c:(.text+0x1a): undefined reference to `total'"],
  rspec: ["  1) Cart sums its items", "     Failure/Error: expect(cart.total).to eq(4)", "            got: 3"],
  phpunit: ["1) CartTest::testTotal", "Failed asserting that 3 is identical to 4."],
  python: ["Traceback (most recent call last):", '  File "cart.py", line 3, in total', "    a[k]", "KeyError: 'price'"],
  "bare exception": ["Exception: the cart is empty"],
  flake8: ["cart.py:3:1: F401 'os' imported but unused"],
  pylint: ["cart.py:9: [E1101(no-member), total] Module 'os' has no 'prices' member"],
  shellcheck: ["In build.sh line 4:", "rm $target", "   ^-----^ SC2086 (info): Double quote to prevent globbing."],
  elixir: ["** (CompileError) lib/cart.ex:4: undefined function total/1"],
  xcode: ["Test Case '-[CartTests testTotal]' failed (0.002 seconds)."],
  terraform: ["│ Error: Unsupported argument", "│   on main.tf line 4, in resource:"],
  apt: ["E: Package 'libcart-dev' has no installation candidate"],
  curl: ["curl: (56) Recv failure: Connection reset by peer"],
  git: ["CONFLICT (content): Merge conflict in src/cart.ts"],
  coverage: ["Jest: global coverage threshold for lines (90%) not met: 88.2%"],
  gofmt: ["diff --git a/cart.go b/cart.go", "--- a/cart.go", "+++ b/cart.go", "@@ -1 +1 @@", "-x:=1", "+x := 1"],
  pre_commit: ["trim trailing whitespace.................................Failed", "- hook id: trailing-whitespace"],
  memory: ["FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory"],
};

describe("a log excerpt", () => {
  it.each(Object.entries(CAUSES))("keeps a cause that is far from the end: %s", (_, cause) => {
    const log = [...step("setup", noise(200)), ...step("check", [...noise(500), ...cause, ...noise(500), FAILED])];
    const excerpt = excerptOf(stamped([...log, "Post job cleanup.", ...noise(100)]));
    for (const line of [...cause, "Run check", FAILED]) expect(excerpt).toContain(line);
    expect(excerpt.length).toBeLessThanOrEqual(4_000);
  });

  it("drops timestamps, colours, redrawn progress and the step's environment", () => {
    const log = ["##[group]Run make", "make", "env:", "  REGION: north", "##[endgroup]", "1%\r50%\rdone"];
    expect(excerptOf(`\uFEFF${stamped([...log, "\x1b[31merror: no rule\x1b[0m", FAILED])}`)).toBe(
      `Run make\ndone\nerror: no rule\n${FAILED}`,
    );
  });

  it("is not filled by passing tests with alarming names, nor by one error repeated", () => {
    const passing = times(500, () => `test error::${word()}_fails_with_panic ... ok`);
    const flood = times(5_000, (n) => `ERROR: retry ${n} of the metrics upload`);
    const cause = "src/cart.rs:4:9: error: no field `price`";
    const excerpt = excerptOf(stamped(step("test", [...passing, cause, ...flood, ...passing, FAILED])));
    expect(excerpt).toContain(cause);
    expect(excerpt.match(/metrics upload/g).length).toBeLessThan(20);
  });

  it("keeps the first of a flood of distinct errors, and a different one after it", () => {
    const flood = times(3_000, () => `${word()}.c:1:1: error: unknown type ${word()}`);
    const last = "main.rs:9:2: error: too many arguments";
    const excerpt = excerptOf(stamped(step("make", [...flood, last, ...noise(200), FAILED])));
    for (const line of [flood[0], last]) expect(excerpt).toContain(line);
  });

  it("finds the cause in an earlier step that was allowed to pass", () => {
    const log = [...step("test", ["FAILED tests/test_cart.py::test_total", ...noise(300)]), ...step("gate", [FAILED])];
    expect(excerptOf(stamped(log))).toContain("test_total");
  });

  it("gives the end of a log that shows no sign of failure", () => {
    expect(excerptOf([...noise(1_000), "the last words"].join("\n"))).toMatch(/the last words$/);
  });

  it.each(seeds(6))("is within its size and the same however the bytes are split: seed %i", (seed) => {
    const draw = seeded(seed);
    const pieces = ["\n", "\n", "\r", "error: ", "😀", "é", "\x1b[31m", "##[error]", "##[group]Run x", "y".repeat(900)];
    for (let round = 0; round < 40; round++) {
      const log = draw.text([...pieces, "task", "wrote", "\x1b", "\x1b]8;;", "^[", "\0"], 400);
      const whole = excerptOf(log);
      expect(whole.length <= 4_000 && whole.isWellFormed() && !whole.includes("\x1b")).toBe(true);
      expect(excerptOf(log, 1 + draw.below(500))).toBe(whole);
    }
  });
});
