import { clip } from "@pullscope/core";

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const shortSha = (sha: string): string => clip(sha, 10);

export const placeInFile = (path: string, line: number | null): string => (line === null ? path : `${path}:${line}`);
