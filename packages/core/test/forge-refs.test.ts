import * as Result from "effect/Result";
import { describe, expect, it } from "vitest";
import {
  formatRepositoryRef,
  formatThreadRef,
  linkedReferences,
  makeRefParser,
  PUBLIC_HOSTS,
  splitThreadName,
  statedClosings,
  threadName,
} from "../src/index.ts";

const parser = makeRefParser([
  { kind: "github", host: "github.com", aliases: ["127.0.0.1:7000"] },
  ...PUBLIC_HOSTS,
  { kind: "gitlab", host: "git.corp.example:8443/gitlab" },
  { kind: "gitlab", host: "lab" },
]);
const repository = (text) => Result.getOrThrow(parser.repository(text));

it.each([
  ["acme/app#5", "acme/app#5"],
  ["http://127.0.0.1:7000/acme/app/pull/5", "acme/app#5"],
  ["gitlab.com/group/sub/app!5", "gitlab.com/group/sub/app!5"],
  ["gitlab.com/group/sub/app#5", "gitlab.com/group/sub/app#5"],
  ["(https://gitlab.com/my.group/sub/app/-/merge_requests/5/diffs#note_7).", "gitlab.com/my.group/sub/app!5"],
  ["https://gitlab.com/group/app/merge_requests/5.diff", "gitlab.com/group/app!5"],
  ["https://gitlab.com/group/issues/-/work_items/5", "gitlab.com/group/issues#5"],
  ["https://gitlab.com/group/app/-/issues/incident/5", "gitlab.com/group/app#5"],
  ["https://gitlab.com/api/v4/projects/group%2Fsub%2Fapp/merge_requests/5", "gitlab.com/group/sub/app!5"],
  ["https://git.corp.example:8443/gitlab/group/app/-/issues/5", "git.corp.example:8443/gitlab/group/app#5"],
  ["https://lab/group/app/-/merge_requests/5", "lab/group/app!5"],
  ["https://bitbucket.org/team/app/pull-requests/5/_/diff#comment-9", "bitbucket.org/team/app#5"],
  ["https://api.bitbucket.org/2.0/repositories/team/app/pullrequests/5", "bitbucket.org/team/app#5"],
])("names %s as %s, and reads that name back", (text, name) => {
  expect(formatThreadRef(Result.getOrThrow(parser.thread(text)))).toBe(name);
  expect(formatThreadRef(Result.getOrThrow(parser.thread(name)))).toBe(name);
  expect(threadName(splitThreadName(name))).toBe(name);
});

it.each([
  ["git@gitlab.com:group/sub/app.git", "gitlab.com/group/sub/app"],
  ["https://oauth2:secret@gitlab.com/group/sub/app.git", "gitlab.com/group/sub/app"],
  ["https://gitlab.com/group/app/-/jobs/77", "gitlab.com/group/app"],
  ["https://gitlab.com/group/app/tree/main", "gitlab.com/group/app"],
  ["ssh://git@git.corp.example:2222/group/app.git", "git.corp.example:8443/gitlab/group/app"],
  ["https://me@bitbucket.org/team/app.git", "bitbucket.org/team/app"],
  ["lab/app", "lab/app"],
])("names the repository %s as %s", (text, name) => {
  expect(formatRepositoryRef(repository(text))).toBe(name);
});

it.each([
  ["https://git.other.example/a/b/c/-/merge_requests/1", "unconfigured_host", "GITLAB_HOST=git.other.example"],
  ["https://gitlab.other.example/a/b/pull/1", "unconfigured_host", "GH_HOST=gitlab.other.example"],
  ["https://git.corp.example:8443/a/b/-/issues/1", "unconfigured_host", "sub-path"],
  ["https://stash.example/projects/K/repos/r/pull-requests/1", "unconfigured_host", "Data Center"],
  ["https://bitbucket.org/team/app/issues/1", "unsupported", "no issue tracker"],
  ["group/app!12", "invalid_ref", "gitlab.com/group/project!12"],
  ["https://gitlab.com/groups/acme/-/work_items/1", "invalid_ref", "names no repository"],
  ["gitlab.com/group/app", "invalid_ref", "HOST/group/project!12"],
])("refuses %s as %s", (text, reason, remedy) => {
  expect(parser.thread(text).failure).toMatchObject({ reason, message: expect.stringContaining(remedy) });
});

describe("references", () => {
  const linked = (text, home) =>
    linkedReferences(text, repository(home), parser).map(({ name, closes }) => `${closes ? "closes " : ""}${name}`);
  const stated = (text, home = "acme/app") => statedClosings(text, repository(home), parser).map(({ name }) => name);

  it.each(["#1", "acme/app#1", "GH-1", "https://github.com/acme/app/issues/1"])("reads Fixes %s both ways", (form) => {
    expect(linked(`Fixes ${form}.`, "acme/app")).toEqual(["closes acme/app#1"]);
    expect(stated(`Fixes ${form}.`)).toEqual(["acme/app#1"]);
  });

  it("follows each forge's own keywords and short forms", () => {
    const text = "Implements #1, lib#2 and a/b/c#3. See !4. Fixes #5, #6";
    expect(linked(text, "acme/app")).toEqual(["acme/app#1", "closes acme/app#5", "acme/app#6"]);
    expect(linked(text, "gitlab.com/g/app")).toEqual([
      "closes gitlab.com/g/app#1",
      "closes gitlab.com/g/lib#2",
      "closes gitlab.com/a/b/c#3",
      "gitlab.com/g/app!4",
      "closes gitlab.com/g/app#5",
      "closes gitlab.com/g/app#6",
    ]);
    expect(linked(text, "bitbucket.org/team/app")).toEqual([]);
  });

  it("links nothing in code, in a comment, or on a host that is not configured", () => {
    const text = "`#1` <!-- Fixes #2 --> &#3; https://else.example/acme/app/issues/4 #0";
    expect(linked(text, "acme/app")).toEqual([]);
  });

  it.each([
    ["Fixes #1, #2 and #3", [1, 2, 3]],
    ["This fixes issue [#1](https://github.com/acme/app/issues/1)", [1]],
    ["Closes [the crash](https://github.com/acme/app/issues/1)", [1]],
    ["This does not fix #1 and #2, but fixes #3", [3]],
    ["> Fixes #1", []],
    ["Related to #1", []],
  ])("hears what the author says in %j", (text, numbers) => {
    expect([...new Set(stated(text))]).toEqual(numbers.map((number) => `acme/app#${number}`));
  });
});
