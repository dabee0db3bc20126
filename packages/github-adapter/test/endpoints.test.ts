import * as Result from "effect/Result";
import { expect, test } from "vitest";
import { resolveEndpoints } from "../src/index.ts";

const resolve = (env) => Result.getOrThrow(resolveEndpoints(env));
const CLOUD = ["GH_TOKEN", "GITHUB_TOKEN"];
const ENTERPRISE = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];

test.each([
  [{}, "github.com", "https://api.github.com", "https://api.github.com/graphql", "https://github.com", CLOUD],
  [
    { GH_HOST: "Acme.ghe.com" },
    "acme.ghe.com",
    "https://api.acme.ghe.com",
    "https://api.acme.ghe.com/graphql",
    "https://acme.ghe.com",
    CLOUD,
  ],
  [
    { GH_HOST: "git.example" },
    "git.example",
    "https://git.example/api/v3",
    "https://git.example/api/graphql",
    "https://git.example",
    ENTERPRISE,
  ],
  [
    { GITHUB_API_URL: "https://git.example/api/v3/", GITHUB_SERVER_URL: "https://git.example" },
    "git.example",
    "https://git.example/api/v3",
    "https://git.example/api/graphql",
    "https://git.example",
    [...ENTERPRISE, ...CLOUD],
  ],
  [
    { GITHUB_API_URL: "http://127.0.0.1:8080" },
    "github.com",
    "http://127.0.0.1:8080",
    "http://127.0.0.1:8080/graphql",
    "http://127.0.0.1:8080",
    CLOUD,
  ],
])("resolves %o", (env, host, api_url, graphql_url, server_url, token_variables) => {
  expect(resolve(env)).toMatchObject({ host, api_url, graphql_url, server_url, token_variables });
});

test("github.com links stay valid when only the API URL is set, and not when another host is named", () => {
  expect(resolve({ GITHUB_API_URL: "https://git.example/api/v3" }).link_hosts).toEqual(["git.example", "github.com"]);
  expect(resolve({ GH_HOST: "git.example" }).link_hosts).toEqual(["git.example"]);
});

test("an Enterprise token is not sent to the github.com endpoints that Actions sets", () => {
  const endpoints = resolve({ GH_HOST: "git.example", GITHUB_API_URL: "https://api.github.com" });
  expect(endpoints.api_url).toBe("https://git.example/api/v3");
});

test.each([
  ["GITHUB_API_URL", "http://git.example/api/v3"],
  ["GITHUB_GRAPHQL_URL", "http://127.0.0.1.example/graphql"],
  ["GITHUB_API_URL", "https://user:secret@git.example"],
  ["GITHUB_SERVER_URL", "secret"],
  ["GH_HOST", "not a host"],
])("refuses %s=%s by name, without echoing it", (name, value) => {
  const { failure } = resolveEndpoints({ [name]: value });
  expect(failure).toMatchObject({ reason: "invalid_configuration", message: expect.stringContaining(name) });
  expect(failure.message).not.toContain("secret");
});
