import { startFakeGitHub } from "@pullscope/fake-github";
import { afterAll, beforeEach } from "vitest";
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

export const outcomes = (batch) => batch.items.map((item) => item.reason ?? item.status);
