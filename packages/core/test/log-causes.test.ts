import { describe, expect, it } from "vitest";
import { createLogExcerpter } from "../src/logs/index.ts";
import { digestOf, FAILED, feed, githubLogDialect, noise, step } from "./log-samples.ts";

const SHUTDOWN =
  "##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped.";
const CANCELLED = "##[error]The operation was canceled.";
const RESET = [
  "npm error code ECONNRESET",
  "npm error network aborted",
  "npm error A complete log of this run is in x",
];
const DOWNLOAD = "curl -fsSO https://tools.example/lint && ./lint";
const CURL = "curl: (56) Recv failure: Connection reset by peer";
const FAILED_TEST = "FAILED tests/test_cart.py::test_total - assert 3 == 4";
const CLEAN_UP = ["Post job cleanup.", "Cleaning up orphan processes"];

const failureOf = (lines) =>
  digestOf([...step("setup", noise(5)), ...step(DOWNLOAD, [...noise(5), ...lines]), ...CLEAN_UP]).failure;

/** Invented in each tool's format. The first line is the evidence. */
const CAUSES = {
  infrastructure: {
    "a runner that shut down": [SHUTDOWN, CANCELLED],
    "a shutdown that stopped the process": [SHUTDOWN, "##[error]Process completed with exit code 143."],
    "a shutdown without a mark": ["The runner has received a shutdown signal."],
    "a lost runner": ["##[error]The self-hosted runner: big-1 lost communication with the server."],
    "a full disk": [
      "cart.c:9:1: fatal error: error writing to /tmp/a.s: No space left on device",
      "compilation terminated.",
      FAILED,
    ],
    "the runner's own full disk": [
      "System.IO.IOException: No space left on device : '/runner/_diag/Worker.log'",
      "   at System.IO.StreamWriter.Flush()",
    ],
    npm: [...RESET, FAILED],
    yarn: [
      'error Error: https://packages.example/a.tgz: Request failed "500 Internal Server Error"',
      "info Visit the docs",
      FAILED,
    ],
    pip: [
      "ERROR: Could not install packages due to an OSError: HTTPSConnectionPool(host='packages.example'): Read timed out.",
      FAILED,
    ],
    apt: [
      "E: Failed to fetch http://mirror.example/a.deb  503  Service Unavailable",
      "E: Unable to fetch some archives",
      FAILED,
    ],
    go: [
      'main.go:5:2: example.com/a@v1.0.0: Get "https://proxy.example/a.zip": net/http: TLS handshake timeout',
      FAILED,
    ],
    maven: [
      "[ERROR] Failed to execute goal on project shop: Could not transfer artifact a:b: status code: 502",
      "[ERROR] -> [Help 1]",
      FAILED,
    ],
    git: ["fatal: unable to access 'https://github.com/a/b/': Could not resolve host: github.com", FAILED],
    curl: [CURL, FAILED],
    cargo: ["error: failed to download from `https://crates.example/a`, got 502", FAILED],
    "a download within an image's build": [
      "#7 1.061 error: failed to get `a` as a dependency: Failure when receiving data from the peer",
      "ERROR: failed to solve: exit code: 101",
      FAILED,
    ],
    "a reason before the verdict": [
      "Error: Request to https://cdn.example/browser.zip timed out after 30000ms",
      "Error: Failed to download the browser",
      "Error: Download failure, code=1",
      FAILED,
    ],
    "an image's pull limit": [
      "Error response from daemon: toomanyrequests: You have reached your pull rate limit.",
      "##[error]Docker pull failed with exit code 1",
    ],
    "an action's download": ["##[error]Response status code does not indicate success: 429 (Too Many Requests)."],
    "a rate limit": ["##[error]API rate limit exceeded for installation ID 1."],
  },
  needs_permission: {
    "a token's rights": ["gh: Resource not accessible by integration (HTTP 403)", FAILED],
    "an empty secret": ["##[error]Input required and not supplied: github-token"],
    "a registry's login": ["##[error]Username and password required"],
    "a script's own check": ["Error: DEPLOY_TOKEN is not set", FAILED],
  },
  cancelled: { "a cancelled job": [CANCELLED] },
  change: {
    "a test": [FAILED_TEST, FAILED],
    "a type": ["##[error]src/cart.ts(1,5): error TS2322: Type 'string' is not a 'number'.", FAILED],
    "a compiler": ["error[E0425]: cannot find value `price` in this scope", FAILED],
    "a linter": ["  3:7  error  'price' is never used  no-unused-vars", FAILED],
    "a test under a task runner": ["web:test:  FAIL  src/cart.test.ts", FAILED],
    "a compiler within an image's build": ["#9 3.210 cart.go:4:2: undefined: prise", FAILED],
    "a formatter": ["[warn] Code style issues found in 2 files.", FAILED],
    "a test before a shutdown": [FAILED_TEST, SHUTDOWN, CANCELLED],
    "a test before a cancellation": ["--- FAIL: TestTotal (0.00s)", CANCELLED],
    "a test before an outage": [FAILED_TEST, FAILED, ...step(DOWNLOAD, [CURL, FAILED])],
    "a test that met a network error": [
      "FAILED tests/test_get.py::test_get - could not download: 503 Service Unavailable",
      FAILED,
    ],
  },
};

const WITHOUT_EVIDENCE = {
  "a bare exit code": [FAILED],
  "a passing test's network error": ["=== RUN   TestRetry", CURL, FAILED],
  "a passing test's refusal": ["PASS test/api.test.ts", "Resource not accessible by integration", FAILED],
  "a test that prints the runner's words": ["The runner has received a shutdown signal.", FAILED],
  "a download that was retried": [...RESET, "added 120 packages in 3s", FAILED],
  "a silent retry, then another failure": [CURL, "cart.go", FAILED],
  "a warning": ["WARNING: Retrying after failed to download: Connection reset by peer", FAILED],
  "an outage in a step that passed": [CURL, ...step("check", [FAILED])],
  "an outage after an unexplained failure": [FAILED, ...step(DOWNLOAD, [CURL, FAILED])],
  "an outage before an unexplained failure": [CURL, FAILED, ...step("check", [FAILED])],
  "a shutdown after an unexplained failure": [FAILED, SHUTDOWN, CANCELLED],
  "an outage during clean-up": [
    FAILED,
    "Post job cleanup.",
    "##[error]Cache service responded with 503 Service Unavailable",
  ],
  "a version that does not exist": ["npm error code E404", "npm error 404 Not Found", FAILED],
  "an image that does not exist": ["Error response from daemon: manifest unknown", FAILED],
  "a mistyped host": ["curl: (6) Could not resolve host: exmaple.test", FAILED],
  "the job's own server": ["curl: (28) Failed to connect to localhost port 80: Connection timed out", FAILED],
  "a request to the server under test": step("curl -f localhost:3000/health # https://docs.example", [CURL, FAILED]),
  "a request to nobody knows whom": step("./smoke.sh", [CURL, FAILED]),
  "a reporter that quotes a test": ["##[error]expected 200, but got 500 Internal Server Error"],
  "a program's own network error": ["Error: read ECONNRESET", FAILED],
  "a server error that a script marks": step("./smoke.sh", ["##[error]GET /orders: HTTP 500", FAILED]),
  "a program's own failed fetch": ["Error: failed to fetch posts: 500 Internal Server Error", FAILED],
  "an outage before a file that does not exist": ["Connection reset", "Failed to download a.zip: 404", FAILED],
  "a lack of memory": ["FATAL ERROR: Allocation failed - JavaScript heap out of memory", SHUTDOWN],
  "a killed process": ["##[error]Process completed with exit code 137.", SHUTDOWN],
  "a time limit": ["##[error]The job has exceeded the maximum execution time of 6h0m0s", CANCELLED],
  "an input that is no secret": ["##[error]Input required and not supplied: path"],
};

describe("why a job failed", () => {
  for (const [cause, cases] of Object.entries(CAUSES)) {
    it.each(Object.entries(cases))(`is ${cause} for %s`, (_, lines) => {
      expect(failureOf(lines)).toEqual({ cause, evidence: lines[0].replace("##[error]", ""), line: 19 });
    });
  }

  it.each(Object.entries(WITHOUT_EVIDENCE))("is not known from %s", (_, lines) => {
    expect(failureOf(lines)).toBeNull();
  });

  it.each(Object.entries({ ...CAUSES.infrastructure, ...CAUSES.needs_permission }))(
    "is the change when a real failure stands beside %s",
    (_, lines) => {
      expect(failureOf([...lines, FAILED_TEST, FAILED]).cause).toBe("change");
      expect(failureOf([...lines, ...step("test", [FAILED_TEST, FAILED])]).cause).toBe("change");
      expect(failureOf([FAILED_TEST, ...lines]).cause).toBe("change");
    },
  );

  it.each([
    ["error code: 522", "infrastructure"],
    ["no such version", undefined],
  ])("after an action's error %j and its advice is %s", (error, cause) => {
    const lines = step("acme/setup@v4", [`##[error]${error}`, "Check that the runner is online"]);
    expect(digestOf(lines).failure?.cause).toBe(cause);
  });

  it.each([
    ["SCAN_TOKEN: ", ["ERROR Check the value of SCAN_TOKEN"], "needs_permission"],
    ["token: ", ["Error: 401 Unauthorized"], "needs_permission"],
    ["SCAN_TOKEN: ***", ["ERROR Check the value of SCAN_TOKEN"], undefined],
    ["SCAN_TOKEN: ", ["error: no SCAN_TOKEN, skipping the upload"], undefined],
    ["SCAN_TOKEN: ", ["=== RUN   TestLogin", "Error: 401 Unauthorized"], undefined],
  ])("with the setting %j and the output %j is %s", (setting, output, cause) => {
    const lines = ["##[group]Run scan", "scan", "env:", `  ${setting}`, "##[endgroup]", ...output, FAILED];
    expect(digestOf(lines).failure?.cause).toBe(cause);
  });

  it("is not known from an empty log", () => {
    expect(feed(createLogExcerpter(githubLogDialect), "")).toEqual({
      text: "",
      totalLines: 0,
      errorLines: 0,
      moreErrorsFrom: null,
      failure: null,
      doubt: null,
    });
  });
});

it.each([
  ["Error: STRIPE_API_KEY is missing", "needs_permission"],
  ["src/pay.ts(3,7): error TS2741: Property 'STRIPE_API_KEY' is missing in type '{}'.", "change"],
  ["Error: Unauthorized", "needs_permission"],
  ["src/pay.ts(3,7): error TS2304: Cannot find name 'Unauthorized'.", "change"],
])("beside a blank secret, %s is %s", (line, cause) => {
  const header = ["##[group]Run make", "make", "env:", "  NPM_TOKEN: ", "##[endgroup]"];
  expect(digestOf([...header, line, FAILED]).failure?.cause).toBe(cause);
});
