import { createHash } from "node:crypto";
import type { Login, Time } from "../inputs.ts";

export const WEB = "https://github.com";

export const iso = (time: Time | number = Date.now()): string => {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) throw new Error(`"${time}" is not a time. Give a Date or an ISO 8601 string.`);
  return `${date.toISOString().slice(0, 19)}Z`;
};

export const sha1 = (text: string): string => createHash("sha1").update(text).digest("hex");

/** A stable id for something known only by its name. */
export const idOf = (name: string): number => Number.parseInt(sha1(name.toLowerCase()).slice(0, 7), 16);

export const sameName = (a: string | null | undefined, b: string | null | undefined): boolean =>
  typeof a === "string" && a.toLowerCase() === b?.toLowerCase();

/** Like `??`, but keeps `null`, which inputs use for "deleted" and "none". */
export const given = <T>(value: T | undefined, fallback: T): T => (value === undefined ? fallback : value);

export const isBot = (login: Login): boolean => login?.endsWith("[bot]") ?? false;

export const latest = (times: Array<string | null | undefined>): string =>
  times.reduce<string>((max, time) => (time && time > max ? time : max), "");

export const compare = <T extends string | number>(a: T, b: T): number => (a < b ? -1 : a > b ? 1 : 0);
