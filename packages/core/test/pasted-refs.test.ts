import { expect, it } from "vitest";
import { seeded, seeds } from "../../../test-support/world.ts";
import { parseRepositoryRef, parseThreadRef, withoutCredentials, withoutCredentialsInText } from "../src/index.ts";

const LINK = "https://github.com/acme/app/pull/2";
const APP = { host: "github.com", owner: "acme", name: "app" };

it.each([
  ...[".", ",", ";", ":", "!", "?", ").", "...", "。", "\u200b"].map((end) => LINK + end),
  ...["()", "[]", "{}", "<>", "“”", "‘’", "«»", "``", "''"].map(([open, close]) => `${open}${LINK}${close},`),
  `**${LINK}**`,
  `[#2](${LINK})`,
  `- [ ] [Fix [the] crash (again)](${LINK} "Title").`,
  `<${LINK}|the fix>`,
  "https://redirect.github.com/acme/app/issues/2",
  "https://togithub.com/acme/app/pull/2",
])("reads the pasted thread %s", (text) => {
  expect(parseThreadRef(text).success).toEqual({ ...APP, number: 2 });
});

it.each([
  "https://github.com/acme/app.",
  "(git@github.com:acme/app.git).",
  "github.com:acme/app.git",
  "git@github.com:/acme/app.git",
  "ssh+git://git@github.com/acme/app",
  "https://user:pa/ss@w#rd@github.com/acme/app.git",
  "user:password@github.com:acme/app.git",
])("reads the pasted repository %s", (text) => {
  expect(parseRepositoryRef(text).success).toEqual(APP);
});

it("keeps the full stop of a plain name, and takes no host for github.com by its looks", () => {
  expect(parseRepositoryRef("acme/app.").success.name).toBe("app.");
  expect(parseRepositoryRef("git@github.com-work:acme/app.git").success.host).toBe("github.com-work");
});

it.each([
  ["https://x-access-token:hunter2@github.com/acme/app.git", "https://github.com/acme/app.git"],
  ["https://hun/ter2@github.com/acme/app", "https://github.com/acme/app"],
  ["https://me@example.com:12/hun ter2@gitlab.com/a/b/c", "https://gitlab.com/a/b/c"],
  ["https://me:hunter2%40github.com/acme/app", "https://github.com/acme/app"],
  ["https://hunter2@github.com/acme/app@main", "https://github.com/acme/app@main"],
  [`${LINK} https://me:hunter2@h.io/a/b,https://hunter2@h.io/c/d`, `${LINK} https://h.io/a/b,https://h.io/c/d`],
  [`${LINK}, me:hunter2@h.io/a/b`, `${LINK}, h.io/a/b`],
  [`${LINK};private_token=hunter2`, LINK],
  ["https://me:hunter2", "https://me:…"],
  ["ftp://me:hunter2@host", "ftp://host"],
  ["me:hunter2@localhost:8080/acme/app", "localhost:8080/acme/app"],
  ["hunter2@github.com:acme/app.git", "git@github.com:acme/app.git"],
  ["ssh://me:hunter2@work/acme/app.git", "ssh://git@work/acme/app.git"],
  ["https://me:hunter2@github.com/acme/app/tree/main/@scope/a/b", "https://github.com/acme/app/tree/main/@scope/a/b"],
  [`<${LINK}?access_token=hunter2&w=1#top>`, `<${LINK}?w=1#top>`],
  ["acme/app?private_token=hunter2#2", "acme/app#2"],
  [`${LINK}#access_token=hunter2`, LINK],
  [`${LINK}?t=0123456789abcdef0123`, LINK],
  ["[https://a:b@h.io/a/b](https://a:b@h.io/a/b)", "[https://h.io/a/b](https://h.io/a/b)"],
  [`acme/app ghp_${"a1".repeat(18)}`, "acme/app ghp_…"],
  [`https://gitlab.com/glpat-${"a1".repeat(10)}`, "https://gitlab.com/glpat-…"],
  [`me:ATBB${"a1".repeat(16)}`, "me:ATBB…"],
  ["0f".repeat(20), "…"],
])("drops the credential of %s", (text, clean) => {
  expect(withoutCredentials(text)).toBe(clean);
  expect(withoutCredentials(clean)).toBe(clean);
});

it.each([
  "acme/ghp_import#2",
  "acme/app@v1.2",
  "@acme/app",
  "acme/app,git@github.com:acme/lib",
  "/home/me@github.com/acme/app",
  "file:///home/me@github.com/acme/app",
  "git@github.com:acme/app.git",
  "ssh://git@ssh.github.com:443/acme/app.git",
  "https://github.com/acme/app/releases/tag/core@1.2.3",
  "https://github.com/acme/app/blob/main/a@b.io/c/d",
  `${LINK}/files?w=1&notification_referrer_id=NT_kwDOAB12cd34ef56gh#diff-0123456789abcdef0123`,
  "workspace:0123456789abcdef01234567",
])("leaves %s as it is", (text) => expect(withoutCredentials(text)).toBe(text));

it("cleans the links in a text, and nothing else", () => {
  expect(withoutCredentialsInText('Ask me@example.com why "https://a:b@h.io/a/b?token=c" fails?')).toBe(
    'Ask me@example.com why "https://h.io/a/b" fails?',
  );
});

it.each(seeds(1))("drops a password whatever it holds: seed %i", (seed) => {
  const { pick, text } = seeded(seed);
  for (let round = 0; round < 3_000; round++) {
    const password = `ZZ${text([..."@/:#?%&=+ ,;!.Z1", "%40"], 5)}ZZ`;
    const address = pick(["github.com/acme/app.git", "gitlab.com/a/b/c", "ghe:8443/acme/app", "github.com/acme"]);
    const ref = `${pick(["https://", "<git+https://", ""])}${pick(["me", "a.b", ""])}:${password}@${address}`;
    expect(withoutCredentials(ref), ref).not.toContain("Z");
    expect(withoutCredentials(ref), ref).toContain(address);
  }
});
