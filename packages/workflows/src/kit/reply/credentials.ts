export interface Credential {
  readonly kind: string;
  /** For redaction alone. It must never reach a reply. */
  readonly value: string;
}

/** Where a pattern has a group, that is the secret. Every repeat is bounded, since a line can be a whole bundle. */
const SHAPES: ReadonlyArray<readonly [kind: string, pattern: RegExp]> = [
  ["GitHub token", /\b(?:gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{40,255})/g],
  [
    "GitLab token",
    /\b(?:gl(?:pat|oas|dt|rtr?|cbt|ptt|ft|imt|agent|soat|ffct|wt)-|GR1348941)[\w-]{20,255}(?:\.[\w-]{2,255}){0,3}/g,
  ],
  ["Bitbucket token", /\b(?:AT[AC]TT3[\w=-]{40,400}|ATBB[A-Za-z0-9]{28,64})/g],
  ["AWS access key", /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g],
  ["Google API key", /\bAIza[\w-]{35}/g],
  ["Slack token", /\bxox[abeprs]-\d[\w-]{15,255}|hooks\.slack\.com\/services\/T\w{6,20}\/B\w{6,20}\/\w{20,60}/g],
  ["Stripe key", /\b[sr]k_live_[A-Za-z0-9]{16,255}/g],
  ["package registry token", /\bnpm_[A-Za-z0-9]{36}|\bpypi-AgE[\w-]{50,255}/g],
  ["API key", /\bsk-(?:(?:ant|proj|svcacct)-[\w-]{32,255}|[A-Za-z0-9]{32,255})|\bhf_[A-Za-z]{34}\b/g],
  // Code that parses keys names the header too, but then a quote closes it.
  ["private key", /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?=\s{0,8}$|(?:\\r)?\\n| ?[A-Za-z0-9+/]{20})/g],
];

/** These have no telltale prefix, so the value must look random as well. */
const ASSIGNMENTS: typeof SHAPES = [
  ["password in a URL", /:\/\/[^\s:/@]{1,64}:([^\s:/@]{8,128})@(?!localhost|127\.0\.0\.1)/g],
  [
    "assigned secret",
    /(?:secret|token|passw(?:or)?d|(?:api|access|secret|private)[_-]?key)["']?\s{0,8}(?::=|=>|[:=])\s{0,8}["'`]([^\s"'`]{16,255})["'`]/gi,
  ],
  ["assigned secret", /(?:SECRET|TOKEN|PASSWORD|(?:API|ACCESS|SECRET)_KEY)(?:=|: | = )([\w+/=-]{16,255})\s{0,8}$/g],
];

const SHORTEST_MATCH = "://u:password@".length;

const PLACEHOLDER = /example|placeholder|changeme|dummy|redacted|your[_-]|xxxxxx|000000|\*\*\*|\$[{(]|\{\{|^[$<%]/i;

/** Names and words change between letters and digits seldom; random strings do so all the time. */
const looksRandom = (value: string): boolean =>
  (value.match(/\d[A-Za-z]|[A-Za-z]\d/g) ?? []).length >= 2 && new Set(value).size >= 8 && !value.includes("://");

/** `matchAll` copies its pattern at each call, which `search` spares the many lines that hold nothing. */
const matches = (text: string, shapes: typeof SHAPES): Array<Credential> =>
  shapes
    .filter(([, pattern]) => text.search(pattern) !== -1)
    .flatMap(([kind, pattern]) => [...text.matchAll(pattern)].map((it) => ({ kind, value: it[1] ?? it[0] })));

/** The credential-shaped strings in one line, the most certain first. */
export const credentialsIn = (text: string): Array<Credential> => {
  if (text.length < SHORTEST_MATCH) return [];
  const found = [...matches(text, SHAPES), ...matches(text, ASSIGNMENTS).filter(({ value }) => looksRandom(value))];
  return found.filter(({ value }) => !PLACEHOLDER.test(value));
};

/** Blanks what is shaped like a credential, and each of `known`, which a title or a path could repeat. */
export const redact = (text: string, known: Iterable<string>): string =>
  [...known, ...credentialsIn(text).map(({ value }) => value)].reduce(
    (rest, value) => rest.replaceAll(value, "[redacted]"),
    text,
  );

/** What follows a private key's header, on lines that may be numbered or joined by an escaped line break. */
const KEY_BODY =
  /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)(?:(?:\s|\\[rn]|\d{1,9}[:-](?=\s)){1,80}[A-Za-z0-9+/=]{20,4096}){1,200}/g;
/** A line as PEM or OpenSSH wraps it, since an excerpt or a page may start below the header. A hash has one case only. */
const WRAPPED_LINE =
  /^(\d{1,9}[:-] )?[ \t]{0,40}(?=\S{0,69}[a-z])(?=\S{0,69}[A-Z])(?:[A-Za-z0-9+/]{64}|[A-Za-z0-9+/]{70})$/gm;

/** The same for a text of many lines, such as a log. It keeps the number of lines. */
export const redactLines = (text: string): string =>
  text
    .replace(KEY_BODY, (body) => body.replace(/[A-Za-z0-9+/=]{20,}/g, "[redacted]"))
    .replace(WRAPPED_LINE, "$1[redacted]")
    .split("\n")
    .map((line) => redact(line, []))
    .join("\n");
