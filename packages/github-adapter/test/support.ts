import { createServer } from "node:http";
import { startFakeGitHub } from "@pullscope/fake-github";
import { afterAll, beforeEach, onTestFinished } from "vitest";
import { createGitHubClient } from "../src/index.ts";

export const QUICK = { delaysMs: [1, 1], mergeabilityDelayMs: 1 };

/** One fake for a test file, emptied before each test. */
export const useFake = async (options = {}) => {
  const github = await startFakeGitHub(options);
  beforeEach(() => github.reset());
  afterAll(() => github.close());
  return {
    github,
    client: (more = {}) => createGitHubClient({ env: github.env, retry: QUICK, ...more }),
    /** The requests so far, each as an operation's name or a path within the repository. */
    sent: () => github.requests.map((it) => it.operationName ?? it.path.replace(/^\/repos\/[^/]+\/[^/]+/, "")),
  };
};

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const GREEN = { checks: [{ name: "build" }] };

export const failure = (promise) =>
  promise.then(
    () => Promise.reject(new Error("expected a failure")),
    (error) => error,
  );

export const gaps = (snapshot) =>
  Object.fromEntries(
    Object.entries(snapshot)
      .filter(([, facet]) => facet.status === "partial" || facet.status === "unavailable")
      .map(([name, facet]) => [name, `${facet.status}: ${facet.reason}`]),
  );

/** A loopback server that lasts for one test. */
export const serve = async (handler) => {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { server, url: `http://127.0.0.1:${server.address().port}` };
};

export const outcomes = (batch) => batch.items.map((item) => item.reason ?? item.status);
