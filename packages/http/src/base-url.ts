import { isLoopback } from "@pullscope/core";
import * as Result from "effect/Result";
import type { HttpProblem } from "./errors.ts";
import type { Environment } from "./token.ts";

/** A base URL as text that a path can be appended to. */
export const withoutSlash = (url: URL): string => url.origin + url.pathname.replace(/\/$/, "");

/**
 * The address in a variable, or null if it is unset. It must be https or loopback, and hold no credentials. Give
 * `exampleHost` where a bare host name will do. The value is never echoed, since a URL can hold a password.
 */
export const readBaseUrl = (
  env: Environment,
  variable: string,
  { tokenVariable, exampleHost }: { readonly tokenVariable: string; readonly exampleHost?: string | undefined },
): Result.Result<URL | null, HttpProblem> => {
  const value = env[variable]?.trim();
  if (!value) return Result.succeed(null);
  const invalid = (remedy: string) =>
    Result.fail<HttpProblem>({
      status: "failed",
      reason: "invalid_configuration",
      message: `Invalid configuration: ${variable} ${remedy}.`,
    });
  const text = exampleHost && !value.includes("://") ? `https://${value}` : value;
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url === null || !["http:", "https:"].includes(url.protocol)) {
    return invalid(exampleHost ? `must be a host name, such as ${exampleHost}` : "must be an https:// URL");
  }
  if (url.protocol === "http:" && !isLoopback(url)) return invalid("must use https; plain http is for loopback only");
  if (url.username || url.password) return invalid(`must hold no credentials; put the token in ${tokenVariable}`);
  return Result.succeed(url);
};
