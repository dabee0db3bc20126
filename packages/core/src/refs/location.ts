import { unwrapPasted } from "./pasted-text.ts";
import { withoutCredentials } from "./ref-credentials.ts";
import { parseSshRemote } from "./ssh-remote.ts";

/** The parts of a link, remote or name, before any forge's grammar is applied. */
export interface Location {
  readonly host: string | null;
  /** An SSH or git address has neither the port nor the sub-path of its host's web pages. */
  readonly overWeb: boolean;
  readonly segments: ReadonlyArray<string>;
  readonly fragment: string;
}

const MAX_REF_LENGTH = 2_000;

/** For SSH over port 443, and for the links that bots write to avoid a back-reference. */
const OTHER_NAMES = new Map([
  ["ssh.github.com", "github.com"],
  ["redirect.github.com", "github.com"],
  ["togithub.com", "github.com"],
  ["altssh.gitlab.com", "gitlab.com"],
  ["altssh.bitbucket.org", "bitbucket.org"],
]);

const API_PREFIXES = [
  { api: "api.github.com/repos/", web: "github.com/" },
  { api: "api.bitbucket.org/2.0/repositories/", web: "bitbucket.org/" },
];

const fromUrl = (text: string): Location | null => {
  if (!URL.canParse(text)) return null;
  const url = new URL(text);
  if (!["http:", "https:", "ssh:", "git:", "git+https:"].includes(url.protocol)) return null;
  const overWeb = url.protocol.includes("http");
  const address = (overWeb ? url.host : url.hostname).toLowerCase().replace(/^www\./, "") + url.pathname;
  const prefix = API_PREFIXES.find(({ api }) => address.startsWith(api));
  const [host = "", ...segments] = (prefix ? address.replace(prefix.api, prefix.web) : address).split("/");
  const fragment = prefix ? "" : url.hash.slice(1);
  return { host: OTHER_NAMES.get(host) ?? host, overWeb, segments: segments.filter(Boolean), fragment };
};

export const locate = (input: string): Location | null => {
  if (input.length > MAX_REF_LENGTH) return null;
  const text = unwrapPasted(withoutCredentials(input));
  if (/\s/.test(text)) return null;
  const remote = parseSshRemote(text);
  if (remote) return fromUrl(`ssh://${remote.host}/${remote.path}`);
  if (/^[a-z+]+:\/\//i.test(text)) return fromUrl(text);
  // A GitHub owner holds no dot and no colon, so a first segment with either is a host.
  if (/^[^/#.:]*[.:][^/#]*\//.test(text)) return fromUrl(`https://${text}`);
  const [path = "", ...fragments] = text.split("#");
  if (path.startsWith("/")) return null;
  const segments = path.replace(/\?.*/, "").split("/").filter(Boolean);
  return { host: null, overWeb: true, segments, fragment: fragments.join("#") };
};
