/** Only these hosts may be reached over plain http. */
export const isLoopback = ({ hostname }: { readonly hostname: string }): boolean =>
  /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/.test(hostname);

/** The proxy that the environment names, which may be no valid URL. Plain http is loopback, and is never proxied. */
export const proxyOf = (env: Readonly<Record<string, string | undefined>>) => {
  const named = env.https_proxy || env.HTTPS_PROXY;
  if (!named) return null;
  return {
    httpProxy: "",
    httpsProxy: named.includes("://") ? named : `http://${named}`,
    noProxy: env.no_proxy || env.NO_PROXY || "",
  };
};

const MAX_CAUSE_DEPTH = 5;

const innermostCode = (error: unknown, depth = 0): string | undefined => {
  if (!(error instanceof Error) || depth > MAX_CAUSE_DEPTH) return undefined;
  const own = "code" in error && typeof error.code === "string" ? error.code : undefined;
  return innermostCode(error.cause, depth + 1) ?? own;
};

/** Only the cause's code is kept: the messages of fetch can quote a header, a signed URL or a proxy's password. */
export const describeNetworkFailure = (host: string, cause: unknown): string =>
  `Network error: the connection to ${host} failed (${innermostCode(cause) ?? "no reply"}). ` +
  "Check the connection, and HTTPS_PROXY if you are behind a proxy, then try again.";
