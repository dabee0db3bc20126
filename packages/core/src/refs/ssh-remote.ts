import { unwrapPasted } from "./pasted-text.ts";

/** What `parseSshRemote` answers. */
export interface SshRemote {
  /** As it was written, so it may be an alias in ssh's configuration. It never starts with a dash. */
  readonly host: string;
  readonly path: string;
}

const URL_FORM = /^(?:git\+ssh|ssh\+git|ssh):\/\/(?:[^\s/@]+@)?(\w[\w.+-]*)(?::\d*)?\/(\S*)$/i;
const SCP_FORM = /^[\w.-]+@(\w[\w.+-]*):\/?(\S+)$/;
/** Not `C:/folder`, `https://…`, `workspace:ID` or `host:8443/owner/name`. */
const SCP_FORM_WITHOUT_USER = /^(\w[\w.+-]+):(?!\d+\/)([\w.~-]+\/\S+)$/;

/** Reads `git@host:path`, `host:path` or `ssh://host/path`. Use it to learn whether a remote's host may be an alias. */
export const parseSshRemote = (pasted: string): SshRemote | null => {
  const text = unwrapPasted(pasted);
  const [, host, path] = URL_FORM.exec(text) ?? SCP_FORM.exec(text) ?? SCP_FORM_WITHOUT_USER.exec(text) ?? [];
  return host === undefined || path === undefined ? null : { host, path };
};
