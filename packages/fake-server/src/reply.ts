/** What a fake service answers. */
export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string | Buffer;
}

/** For an API's replies. */
export const json = (value: unknown, status = 200, headers: Record<string, string> = {}): Reply => ({
  status,
  headers: { "content-type": "application/json", ...headers },
  body: JSON.stringify(value),
});

/** For logs, diffs, redirects and the replies of proxies. */
export const text = (body: string | Buffer, status = 200, headers: Record<string, string> = {}): Reply => ({
  status,
  headers: { "content-type": "text/plain", ...headers },
  body,
});
