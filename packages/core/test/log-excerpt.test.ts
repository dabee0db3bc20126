import { describe, expect, it } from "vitest";
import { seeded, seeds, times } from "../../../test-support/world.ts";
import { createLogExcerpter } from "../src/logs/index.ts";
import { digestOf, FAILED, feed, githubLogDialect, noise, stamped, step, word } from "./log-samples.ts";

const excerptOf = (log, chunkSize?) => feed(createLogExcerpter(githubLogDialect), log, chunkSize).text;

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

const among = (lines, options = {}) =>
  digestOf(step("test", [...noise(300), ...lines, ...noise(300), FAILED]), options);

/** The report's head, a frame of other people's code, and a frame of the project's. */
const TRACES = {
  go: [
    "panic: runtime error: index out of range [3] with length 3",
    (name) => [`runtime.${name}()`, `\t/opt/hostedtoolcache/go/1.24.0/x64/src/runtime/${name}.go:12 +0x1d`],
    (name) => [`example.com/shop/cart.${name}(0x0)`, `\t/home/runner/work/shop/shop/cart/${name}.go:41 +0x2f`],
  ],
  jvm: [
    "java.lang.IllegalStateException: the cart is closed",
    (name) => [`\tat java.base/java.util.${name}.get(${name}.java:12)`],
    (name) => [`\tat com.shop.${name}.total(${name}.java:41)`],
  ],
  node: [
    "TypeError: Cannot read properties of undefined",
    (name) => [`    at ${name} (/shop/node_modules/${name}/index.js:12:3)`],
    (name) => [`    at ${name} (/shop/src/${name}.ts:41:9)`],
  ],
  rust: [
    "thread 'main' panicked at /rustc/abc/library/core/src/option.rs:9:1:",
    (name) => [`   2: core::${name}`, `             at /rustc/abc/library/core/src/${name}.rs:12:3`],
    (name) => [`  31: shop::${name}`, `             at ./src/${name}.rs:41:9`],
  ],
  ruby: [
    "NoMethodError: undefined method 'price' for nil",
    (name) => [`\tfrom /usr/local/bundle/gems/${name}/lib/${name}.rb:12:in 'call'`],
    (name) => [`\tfrom /shop/app/${name}.rb:41:in 'total'`],
  ],
  dotnet: [
    "System.InvalidOperationException: Sequence contains no elements",
    (name) => [`   at System.Linq.${name}.First()`],
    (name) => [`   at Shop.${name}.Total() in /shop/${name}.cs:line 41`],
  ],
};

describe("a stack trace in an excerpt", () => {
  const framesOf = (frame, count) => times(count, () => frame(word())).flat();

  it.each(Object.entries(TRACES))(
    "keeps the project's first frames, not those between: %s",
    (_, [head, foreign, own]) => {
      const [theirs, first, deep] = [framesOf(foreign, 40), framesOf(own, 3), framesOf(own, 30)];
      const { text } = among([head, ...theirs, ...first, ...deep], { maxChars: 2_000 });
      for (const line of [head, ...first]) expect(text).toContain(line);
      expect(text).not.toContain(theirs.at(-3));
      expect(text).not.toContain(deep.at(-1));
    },
  );

  it("keeps the runtime's first frame when the project has none", () => {
    const [head, foreign] = TRACES.go;
    const frames = framesOf(foreign, 40);
    const { text } = among([head, ...frames], { maxChars: 2_000 });
    for (const line of [head, ...frames.slice(0, 2)]) expect(text).toContain(line);
  });

  it("keeps the project's frames above a Python exception", () => {
    const own = ['  File "/shop/cart.py", line 41, in total', "    return lookup(prices)"];
    const theirs = framesOf((name) => [`  File "/venv/site-packages/${name}.py", line 1, in get`, `    ${name}()`], 30);
    const { text } = among(["Traceback (most recent call last):", ...own, ...theirs, "KeyError: 'price'"]);
    for (const line of own) expect(text).toContain(line);
    expect(text).not.toContain(theirs[20]);
  });
});

const SENTENCE = "the total of the cart with its three items comes to";
const context = times(25, () => `    "${word()}": 1,`);
const COMPARISONS = {
  jest: ["  ● Cart › sums", [`    Expected: "${SENTENCE} 4"`], [], [`    Received: "${SENTENCE} 3"`]],
  "jest diff": [
    "  ● Cart › sums",
    [`    -   "note": "${SENTENCE} 4",`],
    [],
    [`    +   "note": "${SENTENCE} 3",`],
    context,
  ],
  pytest: ["E   AssertionError: assert a == b", [`E     - ${SENTENCE} 4`], ["E     ?   ^"], [`E     + ${SENTENCE} 3`]],
  rust: ["assertion `left == right` failed", [`  left: "${SENTENCE} 4"`], [], [` right: "${SENTENCE} 3"`]],
  go: [
    "--- FAIL: TestSum",
    ["    cart_test.go:9: got:", `        ${SENTENCE} 3`],
    context,
    ["    want:", `        ${SENTENCE} 4`],
  ],
  rspec: ["  1) Cart sums", [`       expected: "${SENTENCE} 4"`], [], [`            got: "${SENTENCE} 3"`]],
};

describe("a comparison in an excerpt", () => {
  it.each(Object.entries(COMPARISONS))("has both halves or neither, at any size: %s", (_, parts) => {
    const [head, first, between, second, lead = []] = parts;
    const lines = step("test", [head, ...lead, ...first, ...between, ...second, ...noise(100), FAILED]);
    for (let maxChars = 100; maxChars <= 1_500; maxChars += 50) {
      const { text } = digestOf(lines, { maxChars });
      expect(text.includes(first.at(-1)), `at ${maxChars}`).toBe(text.includes(second.at(-1)));
    }
    for (const line of [...first, ...second]) expect(among(lines.slice(4, -101)).text).toContain(line);
  });

  it("keeps both halves of one long line", () => {
    const { text } = among([
      `AssertionFailedError: expected: <four ${"a".repeat(400)}> but was: <three ${"a".repeat(400)}>`,
    ]);
    expect(text).toMatch(/expected: <four .*but was: <three /);
  });

  it("gives no room to a list that is far from any failure", () => {
    const { text } = among(["- removed a file", "+ added a file"]);
    expect(text).not.toContain("a file");
  });
});

describe("an excerpt's budget", () => {
  const errors = times(279, (n) => `src/part${n}.ts(${n + 1},5): error TS2322: Type 'string' is not a 'number'.`);
  const typeCheck = step("tsc", [...errors, FAILED]);

  it.each([300, 4_000, 20_000, 100_000])("is used and kept: %i", (maxChars) => {
    const log = step("test", ["panic: no cart", ...noise(5_000), FAILED]);
    for (const numbered of [false, true]) {
      const { length } = digestOf(log, { maxChars, numbered }).text;
      expect(length).toBeLessThanOrEqual(maxChars);
      expect(length).toBeGreaterThan(maxChars * 0.95 - 50);
    }
  });

  it("is not filled from steps that passed", () => {
    expect(digestOf([...step("setup", noise(500)), ...step("gate", [FAILED])]).text).toBe(`Run gate\n${FAILED}`);
  });

  it("gives the count of errors that do not fit", () => {
    const { text, errorLines } = digestOf(typeCheck);
    expect(errorLines).toBe(279);
    expect(text).toContain("279 lines report errors");
    expect(text).toContain(errors[0]);
    expect(text.match(/TS2322/g).length).toBeGreaterThan(45);
  });

  it("gives all the errors, and no count, when they fit", () => {
    const log = step("tsc", [...errors, ...noise(3_000), FAILED]);
    const { text } = digestOf(log, { maxChars: 40_000 });
    expect(text.match(/TS2322/g)).toHaveLength(279);
    expect(text).not.toContain("lines report errors");
  });
});
